import type { Frame } from './frame.js';

/** How a function of the code under study was entered. */
export interface Entry {
  readonly values: readonly unknown[];
  readonly receiver?: unknown;
  /** For a callback that runs later: the frame that scheduled it. */
  readonly scheduler?: Frame;
}

/** Whoever wants to know of each call. */
export interface Listener {
  entered(frame: Frame, entry: Entry): void;
  born(frame: Frame, object: object): void;
  paused(frame: Frame): void;
  resumed(frame: Frame): void;
  left(frame: Frame): void;
  /** The id of the recorded call that a frame is, or lies in. */
  callOf(frame: Frame): number | undefined;
}
