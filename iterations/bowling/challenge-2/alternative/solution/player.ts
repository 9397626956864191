import type { Frame } from './frame.js';
import type { FrameFactory } from './frame-factories.js';

/** A bowler, who keeps their own frames and hands each roll to those that it counts for. */
export class Player {
  private readonly frames: readonly Frame[];
  /** For each roll, the indexes of the frames that were given it. */
  private readonly given: number[][] = [];

  /** Makes a player who has `frameCount` empty frames from the factory. */
  constructor(
    /** What the sheet calls this player. */
    readonly name: string,
    frameCount: number,
    factory: FrameFactory,
  ) {
    this.frames = factory.createFrames(frameCount);
  }

  /** Records the player's next roll. It counts in the frame being bowled, and in each that still awaits a bonus. */
  roll(pins: number): void {
    const awaiting = this.frames.filter((frame) => frame.isAwaitingBonus());
    for (const frame of awaiting) frame.addBonus(pins);
    const current = this.frames.find((frame) => frame.isAwaitingRoll());
    current?.addRoll(pins);
    this.given.push([...awaiting, ...(current ? [current] : [])].map((frame) => this.frames.indexOf(frame)));
  }

  /** Takes the player's latest roll out of every frame that it counted for. */
  undo(): void {
    for (const index of this.given.pop() ?? []) this.frames[index].takeBack();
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
