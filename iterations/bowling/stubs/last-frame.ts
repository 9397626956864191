import { Frame } from './frame.js';

/** Scores like any frame. But no frame follows it, so the player stays on to bowl its bonus rolls. */
export class LastFrame extends Frame {
  /** Whether the player's turn is over: only once the frame is scored. */
  override isFinished(): boolean {
    throw new Error('not implemented: LastFrame.isFinished');
  }

  /** The rolls bowled during this frame's turn, which include its bonus rolls. */
  override getRolls(): readonly number[] {
    throw new Error('not implemented: LastFrame.getRolls');
  }

  /** How many rolls the frame has room for: three after a strike or a spare, and otherwise two. */
  override getBoxCount(): number {
    throw new Error('not implemented: LastFrame.getBoxCount');
  }
}
