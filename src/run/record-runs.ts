import { basename, resolve } from 'node:path';
import { readText } from '../files/read.js';
import { InputError } from '../model/input-error.js';
import type { Place } from '../model/place.js';
import { emptyRun, isPastLimit, type Run } from '../model/run.js';
import { eventsOf, type Segment } from './child/events.js';
import type { ScriptJob } from './child/script-thread.js';
import { type Host, withHost } from './host.js';
import type { Catalogue } from './instrument/catalogue.js';
import { assembleRun } from './record/assemble-run.js';
import { Enums } from './record/enums.js';
import type { RecordOptions, RunLimits } from './run-options.js';
import { Runtime } from './runtime.js';

/**
 * Runs each script in a thread of its own, and records what the code under study does. A script that exports `scenarios`
 * gives a run for each, and any other gives one run of its top level. Throws InputError for a malformed export.
 */
export function recordRuns(
  scripts: readonly string[],
  options: RecordOptions & RunLimits,
  runtime: Runtime = new Runtime(),
): Promise<Run[]> {
  const files = [...new Set(scripts.map((script) => resolve(script)))];
  const { catalogue } = runtime;
  const { stateGetters = [], only = '' } = options;
  return withHost('script', runtime.confinement, async (host) => {
    const { bundle } = await import('./load/bundle.js');
    const alone = await Promise.all(files.map((file) => bundle([file], options, runtime)));
    const withReaders = files.filter((file, index) => alone[index]?.url && catalogue.scriptsWithReaders.has(file));
    const record = async (file: string, lenders: readonly string[]): Promise<Run[]> => {
      const loaded = [...lenders, file];
      const { url, failure } = (!lenders[0] && alone[files.indexOf(file)]) || (await bundle(loaded, options, runtime));
      if (failure) return [emptyRun({ ...headingOf(file), failure })];
      const scripts = loaded.map((each) => ({ file: each, rank: files.indexOf(each) }));
      const job = { bundle: url, scripts, file, drivers: catalogue.drivers, stateGetters, only: only.toLowerCase() };
      const segments = await journalOf(host, job, options);
      const last = segments.at(-1)?.file;
      // A script that stops as it loads lends nothing, and keeps no other from running.
      if (last !== file)
        return record(
          file,
          lenders.filter((each) => each !== last),
        );
      const runs = runsOf(file, segments, catalogue);
      for (const { name, failure: why } of runs) if (why && isPastLimit(why)) options.onPastLimit?.(why, name);
      return runs;
    };
    const runs: Run[] = [];
    // State readers apply to the runs of every script, so a script that has any is loaded beside the others.
    for (const file of files)
      runs.push(
        ...(await record(
          file,
          withReaders.filter((each) => each !== file),
        )),
      );
    return runs;
  });
}

/** A failure may end the thread. Another then takes up the scenarios that are left, unless it may be an endless loop. */
async function journalOf(
  host: Host,
  job: Omit<ScriptJob, 'done'>,
  limits: RunLimits,
  earlier: readonly Segment[] = [],
): Promise<Segment[]> {
  const done = earlier.flatMap(({ part }) => part ?? []);
  const segments = [...earlier, ...(await host.run<ScriptJob>({ ...job, done }, limits))];
  segments.forEach(refuseMalformed);
  const last = segments.at(-1);
  const event = last?.events.at(-1);
  const hasMore = last?.part !== undefined && event?.type === 'failure' && !isPastLimit(event);
  return hasMore ? journalOf(host, job, limits, segments) : segments;
}

function runsOf(file: string, segments: readonly Segment[], catalogue: Catalogue): Run[] {
  const declared = segments.flatMap(({ events }) => eventsOf('enum', events));
  const enums = new Enums(catalogue, declared);
  const loading = segments.findLast((segment) => segment.file === file && segment.part === undefined)?.events ?? [];
  const scenarios = eventsOf('scenarios', loading)[0]?.scenarios;
  if (!scenarios) return [assembleRun(headingOf(file), loading, catalogue, enums)];
  const stubsWhileLoading = eventsOf('stub', loading).map((stub) => ({ ...stub, call: undefined }));
  return scenarios.map(({ name, view }) => {
    const events = segments.find((segment) => segment.file === file && segment.part === name)?.events;
    const heading = { name, ...(view && { view }), ...placeOfKey(name, file) };
    return events
      ? assembleRun(heading, [...stubsWhileLoading, ...events], catalogue, enums)
      : emptyRun({ ...heading, isSkipped: true });
  });
}

/** For a script that is one run. */
function headingOf(file: string): Pick<Run, 'name' | 'view' | 'file' | 'line'> {
  return { name: basename(file), file, line: 1, view: {} };
}

function refuseMalformed({ file, events }: Segment): void {
  const [malformed] = eventsOf('malformed', events);
  if (malformed) throw new InputError(malformed.message, malformed.fix, placeOfKey(malformed.word, file));
}

/** The line on which a script gives something this name. A name that it computes is put at the export. */
function placeOfKey(name: string, file: string): Place {
  const lines = readText(file)
    .split('\n')
    .map((line) => line.replace(/['"`\\]/g, ''));
  const bare = name.replace(/['"`\\]/g, '');
  const tests = [
    (line: string): boolean => line.trimStart().startsWith(`${bare}:`),
    (line: string): boolean => line.includes(`${bare}:`) || line.includes(`${bare} =`),
    (line: string): boolean => line.includes('const scenarios'),
  ];
  return { file, line: (tests.map((test) => lines.findIndex(test)).find((index) => index >= 0) ?? 0) + 1 };
}
