import { Rack } from './rack.js';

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

  /** Where the frame stands. It is worked out from the rolls, so it can never disagree with them. */
  get state(): FrameState {
    if (this.rolls.length === 0) return 'ready';
    if (this.isAwaitingRoll()) return this.rolls.length === 1 ? 'awaiting second roll' : 'awaiting third roll';
    if (!this.earnsBonus()) return 'scored';

    // A strike and a spare both score three rolls: one and two more, or two and one more.
    const missing = 3 - this.rolls.length - this.bonusRolls.length;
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

  /** Forgets the latest roll that it was given, its own or a bonus. */
  takeBack(): void {
    if (this.bonusRolls.length > 0) this.bonusRolls.pop();
    else this.rolls.pop();
  }

  /** Whether pins are standing, and another roll at them is allowed. */
  isAwaitingRoll(): boolean {
    return this.rolls.length < this.getRollLimit() && pinsOf(this.rolls) < Rack.PINS;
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
    return this.getRollLimit();
  }

  /** The most rolls that a player has at one rack. */
  protected getRollLimit(): number {
    return 2;
  }

  /** Whether it is a strike or a spare. */
  protected earnsBonus(): boolean {
    return this.rolls.length <= 2 && pinsOf(this.rolls) === Rack.PINS;
  }
}

/** The pins of all these rolls together. */
export function pinsOf(rolls: readonly number[]): number {
  return rolls.reduce((total, pins) => total + pins, 0);
}
