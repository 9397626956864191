import { Frame } from './frame.js';

/** A bowler, who keeps their own frames and hands each roll to those that it counts for. */
export class Player {
  private readonly frames: readonly Frame[];

  /** Makes `frameCount` empty frames, the last of them a {@link LastFrame}. */
  constructor(
    /** What the sheet calls this player. */
    readonly name: string,
    frameCount: number,
  ) {
    throw new Error('not implemented: Player.constructor');
  }

  /** Records the player's next roll. It counts in the frame being bowled, and in each that still awaits a bonus. */
  roll(pins: number): void {
    throw new Error('not implemented: Player.roll');
  }

  /** Whether the player has no more to bowl in this frame. The first frame's index is 0. */
  hasFinishedFrame(index: number): boolean {
    throw new Error('not implemented: Player.hasFinishedFrame');
  }

  /** All the player's frames in order, bowled or not. */
  getFrames(): readonly Frame[] {
    throw new Error('not implemented: Player.getFrames');
  }

  /** The total after each frame. The list stops short at the first frame whose score is not known. */
  getRunningTotals(): number[] {
    throw new Error('not implemented: Player.getRunningTotals');
  }

  /** The latest running total, or 0 while there is none. */
  getTotal(): number {
    throw new Error('not implemented: Player.getTotal');
  }
}
