// The thread of one script: loads it, and then runs its scenarios.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { LocationId } from '../instrument/catalogue.js';
import type { RawFailure } from './events.js';
import { exited, neverSettles, onUncaught, thrown } from './failures.js';
import { Recorder } from './recorder.js';
import { MalformedExport, readersIn, type Scenario, scenariosIn } from './script-exports.js';
import { StateReaders } from './state-readers.js';
import { StateWatcher } from './state-watcher.js';
import { end, journal, probe, theJob } from './thread.js';

export interface ScriptJob {
  /** The URL of a bundle, which has all of `scripts`. */
  readonly bundle: string;
  /** Those that have state readers for it, and the script to run. Of two readers for one class, the higher rank wins. */
  readonly scripts: readonly { readonly file: string; readonly rank: number }[];
  /** The one to run, which is loaded last. */
  readonly file: string;
  /** The scenarios that an earlier thread has run. */
  readonly done: readonly string[];
  readonly drivers: readonly LocationId[];
  /** The classes whose `state` getter may be run. */
  readonly stateGetters: readonly string[] | 'all';
  /** Only the scenarios whose names hold this text, in any case, are run. */
  readonly only: string;
}

type Exports = { readonly scenarios?: unknown; readonly states?: unknown; readonly default?: Exports };
type Loader = () => Promise<Exports>;

const stop = (failure: RawFailure): never => end({ type: 'failure', ...failure });
const job = await theJob<ScriptJob>();
const readers = new StateReaders(job.stateGetters);
const drivers = new Set(job.drivers);
probe.onLimit = stop;
onUncaught((error) => stop(thrown(error, probe)));
process.exit = (code) => stop(exited(code, probe));
// Node gives up on a top-level `await` once nothing else is left to do, and `record` waits for just that moment.
void recordAll().then(() => end({ type: 'end' }));

async function recordAll(): Promise<void> {
  probe.begin(job.file);
  const loaders: Record<string, Loader> = (await import(job.bundle)).default;
  let scenarios: Scenario[] = [];
  for (const { file, rank } of job.scripts) scenarios = await load(file, rank, loaders[file]);
  for (const { name, run } of scenarios)
    if (name.toLowerCase().includes(job.only) && !job.done.includes(name)) await record(job.file, name, run);
}

async function load(file: string, rank: number, loader?: Loader): Promise<Scenario[]> {
  process.argv = [process.execPath, file];
  probe.onReaders = (early) => addEarlyReaders(early, rank);
  const loaded = await record(file, undefined, () => loader?.());
  // A CommonJS script's exports arrive as the default.
  const { states, scenarios: exported } = { ...loaded?.default, ...loaded };
  try {
    if (states !== undefined) readers.add(readersIn(states), rank);
    if (exported === undefined) return [];
    const scenarios = scenariosIn(exported);
    journal.write({ type: 'scenarios', scenarios });
    return scenarios;
  } catch (error) {
    if (!(error instanceof MalformedExport)) throw error;
    journal.write({ type: 'malformed', message: error.message, fix: error.fix, word: error.word });
    return [];
  }
}

function addEarlyReaders(early: () => unknown, rank: number): void {
  try {
    readers.add(readersIn(probe.quietly(new Set(), early)), rank);
  } catch {
    // They need something that is defined further down, or are malformed. Both are seen to once the script has loaded.
  }
}

/** A run lasts until nothing is left for it to do, as a program does, so that its timers are part of it. */
async function record<Result>(
  file: string,
  name: string | undefined,
  action: () => Result,
): Promise<Awaited<Result> | undefined> {
  probe.begin(file, name);
  const recorder = new Recorder(journal, probe, new StateWatcher(journal, probe, readers), drivers);
  probe.recorder = recorder;
  let outcome: { readonly result?: Awaited<Result> } | undefined;
  void (async () => {
    try {
      outcome = { result: await action() };
    } catch (error) {
      outcome = {};
      journal.write({ type: 'failure', ...thrown(error, probe) });
    }
  })();
  await setImmediate();
  await once(process, 'beforeExit');
  if (!outcome) journal.write({ type: 'failure', ...neverSettles(probe) });
  probe.statement(0);
  await recorder.finish();
  journal.write({ type: 'end' });
  return outcome?.result;
}
