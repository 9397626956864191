/** How to run somebody's code. */
export interface RunOptions {
  /** The folder under study. */
  readonly code: string;
  /** Imports that lead into one of the folders `from` load from the folder `to`. */
  readonly redirect?: { readonly from: readonly string[]; readonly to: string };
  /** The time limit for one scenario or one test. */
  readonly seconds?: number;
  /** Aborting it ends the child process, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Told of each source file that is loaded. */
  readonly onLoaded?: (file: string) => void;
}

export const TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$/;
