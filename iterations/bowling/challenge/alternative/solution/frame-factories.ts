import { DuckpinFrame, DuckpinLastFrame } from './duckpin-frames.js';
import { Frame } from './frame.js';
import { LastFrame } from './last-frame.js';

/** Makes the frames of one kind of bowling. */
export interface FrameFactory {
  /** One player's empty frames, in order. */
  createFrames(count: number): Frame[];
}

/** Makes frames of two rolls. */
export class TenpinFactory implements FrameFactory {
  createFrames(count: number): Frame[] {
    return [...Array.from({ length: count - 1 }, () => new Frame()), new LastFrame()];
  }
}

/** Makes frames of three rolls. */
export class DuckpinFactory implements FrameFactory {
  createFrames(count: number): Frame[] {
    return [...Array.from({ length: count - 1 }, () => new DuckpinFrame()), new DuckpinLastFrame()];
  }
}
