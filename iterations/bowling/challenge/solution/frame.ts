import { pinsOf, type Rules } from './rules.js';

/** What a frame still needs before its score is known. */
export type FrameState =
  | 'ready'
  | 'awaiting second roll'
  | 'awaiting third roll'
  | 'awaiting two bonus rolls'
  | 'awaiting one bonus roll'
  | 'scored';

/** One turn at ten pins. A strike or a spare goes on collecting rolls, as its bonus, after the turn is over. */
export class Frame {
  protected readonly rolls: number[] = [];
  protected readonly bonusRolls: number[] = [];

  /** Makes an empty frame, which goes by these rules. */
  constructor(private readonly rules: Rules) {}

  /** Where the frame stands. It is worked out from the rolls, so it can never disagree with them. */
  get state(): FrameState {
    if (this.rolls.length === 0) return 'ready';
    if (this.isAwaitingRoll()) return this.rolls.length === 1 ? 'awaiting second roll' : 'awaiting third roll';

    const missing = this.rules.bonusRollsFor(this.rolls) - this.bonusRolls.length;
    if (missing === 2) return 'awaiting two bonus rolls';
    return missing === 1 ? 'awaiting one bonus roll' : 'scored';
  }

  /**
   * Records one of the frame's own rolls.
   *
   * @throws Error unless the frame {@link isAwaitingRoll}. Nothing changes.
   */
  addRoll(pins: number): void {
    if (!this.isAwaitingRoll()) throw new Error(`A frame that is ${this.state} takes no roll of its own.`);
    this.rolls.push(pins);
  }

  /**
   * Counts a later roll towards this frame's score.
   *
   * @throws Error unless the frame {@link isAwaitingBonus}. Nothing changes.
   */
  addBonus(pins: number): void {
    if (!this.isAwaitingBonus()) throw new Error(`A frame that is ${this.state} takes no bonus.`);
    this.bonusRolls.push(pins);
  }

  /** Whether pins are standing, and the rules allow another roll at them. */
  isAwaitingRoll(): boolean {
    return !this.rules.endsFrame(this.rolls);
  }

  /** Whether it is a strike or a spare that still lacks a bonus roll. */
  isAwaitingBonus(): boolean {
    return this.earnsBonus() && this.state !== 'scored';
  }

  /** Whether the player's turn is over: when the frame has had its own rolls, even if a bonus is still to come. */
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

  /** How many rolls the frame has room for, even if a strike leaves some unused. */
  getBoxCount(): number {
    return this.rules.rollsPerFrame;
  }

  /** Whether it is a strike or a spare. */
  protected earnsBonus(): boolean {
    return this.rules.bonusRollsFor(this.rolls) > 0;
  }
}
