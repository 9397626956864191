import { basename, resolve } from 'node:path';
import { readText } from '../files/read.js';
import { InputError } from '../model/input-error.js';
import type { Place } from '../model/place.js';
import type { Fault, Run } from '../model/run.js';
import { eventsOf } from './child/events.js';
import type { RecordJob } from './child/record-main.js';
import type { Catalogue } from './instrument/catalogue.js';
import { Program } from './load/program.js';
import { assembleRun } from './record/assemble-run.js';
import { EnumNames } from './record/enum-names.js';
import type { RunOptions } from './run-options.js';
import { Sandbox, type Stretch } from './sandbox.js';

/**
 * Runs scripts in a child process and records what the code under study does. A script that exports `scenarios`
 * gives a run for each, and any other gives one run of its top level. Throws InputError for a malformed export.
 */
export async function recordRuns(
  scripts: readonly string[],
  options: RunOptions & { readonly fields?: boolean },
): Promise<Run[]> {
  const files = [...new Set(scripts.map((script) => resolve(script)))];
  const program = new Program(files, options);
  const { catalogue } = program;
  const { text, faults } = await program.bundle();
  const loadable = files.filter((file) => !faults.has(file));

  const stretches = await Sandbox.use(options, async (sandbox) => {
    const job = { bundle: sandbox.addModule(text), drivers: catalogue.drivers, withFields: options.fields ?? false };
    const done: Stretch[] = [];
    // A fault may end the process. Another then takes up what is left.
    for (let left = workLeft(loadable, done, catalogue); left.length > 0; left = workLeft(loadable, done, catalogue)) {
      done.push(...(await sandbox.run<RecordJob>('record-main.js', { ...job, scripts: left })).stretches);
      done.forEach(refuseMalformed);
    }
    return done;
  });

  const enumNames = new EnumNames(
    catalogue,
    stretches.flatMap(({ events }) => eventsOf('enum', events)),
  );
  return files.flatMap((file) => {
    const fault = faults.get(file);
    return fault ? [unloadedRun(file, fault)] : runsOf(file, stretches, catalogue, enumNames);
  });
}

function workLeft(files: readonly string[], stretches: readonly Stretch[], catalogue: Catalogue): RecordJob['scripts'] {
  const scripts = files.map((file, rank) => {
    const loading = loadingOf(file, stretches);
    const scenarios = loading && eventsOf('scenarios', loading.events)[0]?.scenarios;
    const done = stretches.flatMap((stretch) =>
      stretch.file === file && stretch.part !== undefined ? [stretch.part] : [],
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

function loadingOf(file: string, stretches: readonly Stretch[]): Stretch | undefined {
  return stretches.findLast((stretch) => stretch.file === file && stretch.part === undefined);
}

function runsOf(file: string, stretches: readonly Stretch[], catalogue: Catalogue, enumNames: EnumNames): Run[] {
  const loading = loadingOf(file, stretches)?.events ?? [];
  const scenarios = eventsOf('scenarios', loading)[0]?.scenarios;
  if (!scenarios)
    return [assembleRun({ name: basename(file), file, line: 1, view: {} }, loading, catalogue, enumNames)];
  const stubsWhileLoading = eventsOf('stub', loading).map((stub) => ({ ...stub, call: undefined }));
  return scenarios.map(({ name, view }) => {
    const events = stretches.find((stretch) => stretch.file === file && stretch.part === name)?.events ?? [];
    const heading = { name, ...(view && { view }), ...placeOfKey(name, file) };
    return assembleRun(heading, [...stubsWhileLoading, ...events], catalogue, enumNames);
  });
}

function unloadedRun(file: string, fault: Fault): Run {
  return { name: basename(file), file, line: 1, view: {}, objects: [], calls: [], states: [], stubs: [], fault };
}

function refuseMalformed({ file, events }: Stretch): void {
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
