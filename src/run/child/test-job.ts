import type { LocationId } from '../instrument/catalogue.js';

/** What an import of `vitest` is turned into. The tests must use the very copy that runs them. */
export const VITEST_ID = 'data:vitest';

/** One source file, in the form that Vitest's module runner takes. */
export interface TestModule {
  readonly file: string;
  readonly code: string;
  /** The id of the module, or the URL of the package, that each of its specifiers names. */
  readonly imports: Readonly<Record<string, string>>;
}

/** One test file to run. */
export interface TestJob {
  readonly file: string;
  /** The file itself, and all that it imports at any remove. */
  readonly modules: readonly TestModule[];
  readonly environment: string;
  /** Set for tests that judge someone else's code. */
  readonly guard?: { readonly needsGlobals: boolean };
  /** The ids of the tests and groups that an earlier thread has run. With `all`, the tests are only counted. */
  readonly done?: readonly string[] | 'all';
  /** For each test of an earlier file that went past a limit, the loop that it was in. */
  readonly endlessLoops?: readonly LocationId[];
  /** With this, each test is recorded as a scenario is. It names the classes whose `state` getter may be run. */
  readonly stateGetters?: readonly string[] | 'all';
  /** With this, the tests are run against mutations. */
  readonly trials?: TrialPlan;
}

export interface TrialPlan {
  /** In the order in which they are tried, each with the name of the test to try first. */
  readonly mutations: readonly { readonly id: number; readonly likely?: string }[];
  /** Whether only a failed assertion settles a mutation. Otherwise a crash does too. */
  readonly needsAssertion?: boolean;
  /** The names of the tests that take part, if not all do. */
  readonly only?: readonly string[];
  /** No more mutations are tried once this many different tests have caught one. */
  readonly enoughCatchers?: number;
  /** The ids of those that have caught one already. */
  readonly catchers: readonly string[];
}

/** Vite reads an id as a URL, so its slashes go forward and its `#`, `?` and `%` are escaped. */
export function moduleIdOf(file: string): string {
  return (process.platform === 'win32' ? file.replaceAll('\\', '/') : file).replace(/[#?%]/g, encodeURIComponent);
}

export function fileOfModule(id: string): string {
  return id.replace(/^\/@id\//, '').replace(/%(23|3F|25)/g, decodeURIComponent);
}
