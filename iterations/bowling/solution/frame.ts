import { Rack } from './rack.js';

/** What a frame still needs before its score is known. */
export type FrameState =
  'ready' | 'awaiting second roll' | 'awaiting two bonus rolls' | 'awaiting one bonus roll' | 'scored';

/** One turn at ten pins. A strike or a spare goes on collecting rolls, as its bonus, after the turn is over. */
export class Frame {
  protected readonly rolls: number[] = [];
  protected readonly bonusRolls: number[] = [];

  /** Where the frame stands. It is worked out from the rolls, so it can never disagree with them. */
  get state(): FrameState {
    if (this.rolls.length === 0) return 'ready';
    if (!this.earnsBonus()) return this.rolls.length === 1 ? 'awaiting second roll' : 'scored';

    // A strike and a spare both score three rolls: one and two more, or two and one more.
    const missing = 3 - this.rolls.length - this.bonusRolls.length;
    if (missing === 2) return 'awaiting two bonus rolls';
    return missing === 1 ? 'awaiting one bonus roll' : 'scored';
  }

  /** Records one of the frame's own rolls. Call it only while {@link isAwaitingRoll}. */
  addRoll(pins: number): void {
    this.rolls.push(pins);
  }

  /** Counts a later roll towards this frame's score. Call it only while {@link isAwaitingBonus}. */
  addBonus(pins: number): void {
    this.bonusRolls.push(pins);
  }

  /** Whether it has had no roll yet, or one that left pins standing. */
  isAwaitingRoll(): boolean {
    return this.state === 'ready' || this.state === 'awaiting second roll';
  }

  /** Whether it is a strike or a spare that still lacks a bonus roll. */
  isAwaitingBonus(): boolean {
    return this.earnsBonus() && this.state !== 'scored';
  }

  /** Whether the player's turn is over: after a strike or two rolls, even if a bonus is still to come. */
  isFinished(): boolean {
    return !this.isAwaitingRoll();
  }

  /** The frame's pins plus its bonus, or undefined while any roll that counts is still to come. */
  getScore(): number | undefined {
    return this.state === 'scored' ? pinsOf(this.rolls) + pinsOf(this.bonusRolls) : undefined;
  }

  /** The rolls bowled during this frame's turn. */
  getRolls(): readonly number[] {
    return this.rolls;
  }

  /** How many rolls the frame has room for: two, even if a strike leaves one unused. */
  getBoxCount(): number {
    return 2;
  }

  /** Whether the frame's own rolls knocked all ten pins down. */
  protected earnsBonus(): boolean {
    return pinsOf(this.rolls) === Rack.PINS;
  }
}

/** The pins of all these rolls together. */
function pinsOf(rolls: readonly number[]): number {
  return rolls.reduce((total, pins) => total + pins, 0);
}
