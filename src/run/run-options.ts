import type { Failure } from '../model/run.js';

/** How long each run may take, and when to give up on them all. */
export interface RunLimits {
  /** The time limit for one scenario or one test. The limit on steps grows with it. */
  readonly seconds?: number;
  /** Whether to wait longer before taking a loop to be endless, as marks need. It is so whenever `seconds` is given. */
  readonly isThorough?: boolean;
  /** Told as soon as a test or a scenario is known to have gone past a limit, since the rest may then be slow. */
  readonly onPastLimit?: (failure: Failure, name: string) => void;
  /** Aborting it ends the child process, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Which code to run. */
export interface RunOptions {
  /** The folder under study. */
  readonly code: string;
  /** Imports that lead into one of the folders `from` load from the folder `to`. */
  readonly redirect?: { readonly from: readonly string[]; readonly to: string };
  /** For tests that judge someone else's code: the folders that they lie in. No other file may tamper with Vitest. */
  readonly trusted?: readonly string[];
  /** Whether mutations are put into it, each behind a switch that is off. */
  readonly hasMutations?: boolean;
}

export interface RecordOptions extends RunOptions {
  /** The classes whose `state` getter may be run, since a state diagram needs it. */
  readonly stateGetters?: readonly string[] | 'all';
  /** Only the scenarios whose names hold this text are run. */
  readonly only?: string;
}

export const TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$/;
