import { Frame } from './frame.js';

/** Scores like any frame. But no frame follows it, so the player stays on to bowl its bonus rolls. */
export class LastFrame extends Frame {
  /** Whether the player's turn is over: only once the frame is scored. */
  override isFinished(): boolean {
    return this.state === 'scored';
  }

  /** The rolls bowled during this frame's turn, which include its bonus rolls. */
  override getRolls(): readonly number[] {
    return [...this.rolls, ...this.bonusRolls];
  }

  /** How many rolls the frame has room for: three after a strike or a spare, and otherwise as in any frame. */
  override getBoxCount(): number {
    return this.earnsBonus() ? 3 : super.getBoxCount();
  }
}
