import { basename, resolve } from 'node:path';
import { readText } from '../files/read.js';
import { InputError } from '../model/input-error.js';
import type { Place } from '../model/place.js';
import { emptyRun, isPastLimit, type Run } from '../model/run.js';
import { withChild } from './child-pool.js';
import type { Segment } from './child-process.js';
import { eventsOf } from './child/events.js';
import type { RecordJob } from './child/record-main.js';
import type { Catalogue } from './instrument/catalogue.js';
import { assembleRun } from './record/assemble-run.js';
import { Enums } from './record/enums.js';
import type { RecordOptions, RunLimits } from './run-options.js';
import { Runtime } from './runtime.js';

/**
 * Runs scripts in a child process and records what the code under study does. A script that exports `scenarios`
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
  return withChild('record', runtime.confinement, async (child) => {
    const { bundle } = await import('./load/bundle.js');
    const { text, faults, isSelfContained } = await bundle(files, options, runtime);
    const loadable = files.filter((file) => !faults.has(file));
    const segments: Segment[] = [];
    // A fault may end the process. Another then takes up what is left, unless the fault may be an endless loop.
    for (let isOver = loadable.length === 0; !isOver;) {
      const job: RecordJob = {
        bundle: text,
        scripts: workLeft(loadable, segments, catalogue),
        drivers: catalogue.drivers,
        stateGetters,
        only: only.toLowerCase(),
      };
      segments.push(...(await child.run(job, options, { isSelfContained })).segments);
      segments.forEach(refuseMalformed);
      const last = segments.at(-1)?.events.at(-1);
      isOver = last?.type !== 'fault' || isPastLimit(last) || workLeft(loadable, segments, catalogue).length === 0;
    }
    const enums = new Enums(
      catalogue,
      segments.flatMap(({ events }) => eventsOf('enum', events)),
    );
    return files.flatMap((file) => {
      const fault = faults.get(file);
      return fault ? [emptyRun({ ...headingOf(file), fault })] : runsOf(file, segments, catalogue, enums);
    });
  });
}

function workLeft(files: readonly string[], segments: readonly Segment[], catalogue: Catalogue): RecordJob['scripts'] {
  const scripts = files.map((file, rank) => {
    const loading = loadingOf(file, segments);
    const scenarios = loading && eventsOf('scenarios', loading.events)[0]?.scenarios;
    const done = segments.flatMap((segment) =>
      segment.file === file && segment.part !== undefined ? [segment.part] : [],
    );
    const hasReaders = catalogue.scriptsWithReaders.has(file);
    const hasWork = !loading || (scenarios ?? []).length > done.length;
    const isSound = loading?.events.every(({ type }) => type !== 'fault');
    return { file, rank, done, hasReaders, hasWork, isNeeded: hasWork || (hasReaders && isSound) };
  });
  if (!scripts.some(({ hasWork }) => hasWork)) return [];
  // Readers load first, since they apply to the runs of every script.
  return scripts
    .filter(({ isNeeded }) => isNeeded)
    .sort((one, other) => Number(other.hasReaders) - Number(one.hasReaders));
}

function loadingOf(file: string, segments: readonly Segment[]): Segment | undefined {
  return segments.findLast((segment) => segment.file === file && segment.part === undefined);
}

function runsOf(file: string, segments: readonly Segment[], catalogue: Catalogue, enums: Enums): Run[] {
  const loading = loadingOf(file, segments)?.events;
  if (!loading) return [emptyRun({ ...headingOf(file), isSkipped: true })];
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
