// The child process of recordRuns: loads the scripts, and then runs their scenarios.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { LocationId } from '../instrument/catalogue.js';
import { ChildContext } from './context.js';
import { discardOutput } from './output.js';
import { Probe } from './probe.js';
import { ProcessState } from './process-state.js';
import { Recorder } from './recorder.js';
import { MalformedExport, readersIn, type Scenario, scenariosIn } from './script-exports.js';
import { StateReaders } from './state-readers.js';
import { StateWatcher } from './state-watcher.js';
import { exited, neverSettles, onUncaught, thrown } from './faults.js';
import { reportFileReads } from './file-reads.js';

export interface RecordJob {
  /** The text of a module. */
  readonly bundle: string;
  /** In the order of loading. `done` names the scenarios that an earlier process has run. */
  readonly scripts: readonly { readonly file: string; readonly rank: number; readonly done: readonly string[] }[];
  readonly drivers: readonly LocationId[];
  /** The classes whose `state` getter may be run. */
  readonly stateGetters: readonly string[] | 'all';
  /** Only the scenarios whose names hold this text, in any case, are run. */
  readonly only: string;
}

type Exports = { readonly scenarios?: unknown; readonly states?: unknown; readonly default?: Exports };
type Loader = () => Promise<Exports>;

const context = ChildContext.open();
const probe = new Probe(context);

discardOutput(context, probe);
reportFileReads(context.journal);
onUncaught((error) => context.stop(thrown(error, probe)));
process.exit = ((code) => context.stop(exited(code, probe))) as typeof process.exit;

const atFirst = new ProcessState();
let readers: StateReaders;
let drivers: ReadonlySet<LocationId>;
for (;;) {
  await recordAll(await context.nextJob<RecordJob>());
  context.finish(atFirst);
}

async function recordAll(job: RecordJob): Promise<void> {
  readers = new StateReaders(job.stateGetters);
  drivers = new Set(job.drivers);
  const loaders: Record<string, Loader> = (await import(context.addModule(job.bundle))).default;
  const waiting: (Scenario & { readonly file: string })[] = [];
  for (const { file, rank, done } of job.scripts) {
    const scenarios = await load(file, rank, loaders[file]);
    waiting.push(...scenarios.filter(({ name }) => !done.includes(name)).map((scenario) => ({ ...scenario, file })));
  }
  for (const { file, name, run } of waiting) if (name.toLowerCase().includes(job.only)) await record(file, name, run);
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
    context.journal.write({ type: 'scenarios', scenarios });
    return scenarios;
  } catch (error) {
    if (!(error instanceof MalformedExport)) throw error;
    context.journal.write({ type: 'malformed', message: error.message, fix: error.fix, word: error.word });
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
  const recorder = new Recorder(context, new StateWatcher(context.journal, probe, readers), drivers);
  probe.recorder = recorder;
  let outcome: { readonly result?: Awaited<Result> } | undefined;
  void (async () => {
    try {
      outcome = { result: await action() };
    } catch (error) {
      outcome = {};
      context.journal.write({ type: 'fault', ...thrown(error, probe) });
    }
  })();
  await setImmediate();
  await once(process, 'beforeExit');
  if (!outcome) context.journal.write({ type: 'fault', ...neverSettles(probe) });
  probe.statement(0);
  await recorder.finish();
  context.journal.write({ type: 'end' });
  return outcome?.result;
}
