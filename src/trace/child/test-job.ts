import type { TestName } from '../../model/planted-fault.js';
import { reachableFrom } from '../../model/reachable.js';

/** One source file, in the form that Vitest's module runner takes. */
export interface TestModule {
  readonly file: string;
  readonly code: string;
  /** The id of the module, or the URL of the package, that each of its specifiers names. */
  readonly imports: Readonly<Record<string, string>>;
  readonly isSelfContained: boolean;
}

export interface TestJob {
  /** `collect` finds the tests of each file, and runs none. */
  readonly method: 'run' | 'collect';
  readonly files: readonly string[];
  readonly modules: readonly TestModule[];
  readonly environment: string;
  /** Set for tests that judge someone else's code. It says what the tests themselves need to be left open. */
  readonly guard?: { readonly needsGlobals: boolean; readonly changesProcess: boolean };
  /** With this, the tests are run against planted faults. */
  readonly trials?: TrialPlan;
}

export interface TrialPlan {
  /** In the order in which they are tried, each with the test to try first. */
  readonly faults: readonly { readonly id: number; readonly likely?: TestName }[];
  /** Whether only a failed assertion settles a fault. Otherwise a crash does too. */
  readonly needsAssertion?: boolean;
  /** The names of the tests that take part, if not all do. */
  readonly only?: readonly string[];
  /** No more faults are tried once this many different tests have caught one. */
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

/** The URL of a package, if a file imports it at any remove. */
export function packageUsedBy(file: string, name: string, modules: readonly TestModule[]): string | undefined {
  const byId = new Map(modules.map((module) => [moduleIdOf(module.file), module]));
  const ids = reachableFrom([moduleIdOf(file)], (id) => Object.values(byId.get(id)?.imports ?? {}));
  return [...ids].map((id) => byId.get(id)?.imports[name]).find(Boolean);
}
