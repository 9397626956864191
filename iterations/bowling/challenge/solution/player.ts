import { Frame } from './frame.js';
import { LastFrame } from './last-frame.js';
import type { Rules } from './rules.js';

/** A bowler, who keeps their own frames and hands each roll to those that it counts for. */
export class Player {
  private readonly frames: readonly Frame[];

  /** Makes `frameCount` empty frames, the last of them a {@link LastFrame}. */
  constructor(
    /** What the sheet calls this player. */
    readonly name: string,
    frameCount: number,
    rules: Rules,
  ) {
    const ordinaryFrames = Array.from({ length: frameCount - 1 }, () => new Frame(rules));
    this.frames = [...ordinaryFrames, new LastFrame(rules)];
  }

  /** Records the player's next roll. It counts in the frame being bowled, and in each that still awaits a bonus. */
  roll(pins: number): void {
    for (const frame of this.frames) {
      if (frame.isAwaitingBonus()) frame.addBonus(pins);
    }
    const current = this.frames.find((frame) => frame.isAwaitingRoll());
    current?.addRoll(pins);
  }

  /** Whether the player has no more to bowl in this frame. The first frame's index is 0. */
  hasFinishedFrame(index: number): boolean {
    return this.frames[index].isFinished();
  }

  /** All the player's frames in order, bowled or not. */
  getFrames(): readonly Frame[] {
    return this.frames;
  }

  /** The total after each frame. The list stops short at the first frame whose score is not known. */
  getRunningTotals(): number[] {
    const totals: number[] = [];
    let total = 0;
    for (const frame of this.frames) {
      const score = frame.getScore();
      if (score === undefined) break;
      total += score;
      totals.push(total);
    }
    return totals;
  }

  /** The latest running total, or 0 while there is none. */
  getTotal(): number {
    return this.getRunningTotals().at(-1) ?? 0;
  }
}
