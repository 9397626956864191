// Measures the mutations beside Stryker, on bowling's solution and unit tests, and prints the table in
// docs/speed.md. Stryker is installed in a temporary folder, and is no dependency of the workbook.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CHECKOUT, npm } from './installation.js';
import { paired, type Sample, timed } from './measure.js';

/** The last release that runs on Node 20. */
const STRYKER = '9.6.1';
const TARGET = 0.25;
const PAIRS = Number(process.argv[2] ?? 3);

interface StrykerReport {
  readonly files: Record<string, { readonly mutants: readonly { readonly status: string }[] }>;
}

const folder = mkdtempSync(join(tmpdir(), 'workbook-bench-'));
try {
  install();
  const outcomes = { ours: [] as string[], theirs: [] as string[] };
  const ours = (): Sample => {
    const script = fileURLToPath(new URL('try-every-fault.js', import.meta.url));
    const sample = timed([process.execPath, script, 'solution', join('tests', 'unit'), 'ours.json'], folder);
    outcomes.ours = readJson('ours.json');
    return { seconds: sample.seconds / outcomes.ours.length };
  };
  const theirs = (): Sample => {
    const sample = timed([process.execPath, 'node_modules/@stryker-mutator/core/bin/stryker.js', 'run'], folder);
    const { files } = readJson<StrykerReport>('theirs.json');
    outcomes.theirs = Object.values(files).flatMap(({ mutants }) => mutants.map(({ status }) => status));
    return { seconds: sample.seconds / outcomes.theirs.length };
  };
  const result = await paired(ours, theirs, PAIRS);

  console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log('| | Faults | What became of them | Time for each |\n| --- | --- | --- | --- |');
  row('The workbook', outcomes.ours, result.ours);
  row(`Stryker ${STRYKER}`, outcomes.theirs, result.theirs);
  const spread = result.spread.map((each) => each.toFixed(2)).join('–');
  console.log(
    `\n${result.ratio.toFixed(2)}× (${spread}); target ≤ ${TARGET}×, ${result.ratio <= TARGET ? 'met' : '**missed**'}`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}

/** Both sides get the same copy of the code and the tests, and the same Vitest. */
function install(): void {
  for (const part of ['solution', join('tests', 'unit')])
    cpSync(join(CHECKOUT, 'iterations', 'bowling', part), join(folder, part), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const settings = {
    testRunner: 'vitest',
    mutate: ['solution/*.ts'],
    reporters: ['json'],
    jsonReporter: { fileName: 'theirs.json' },
  };
  writeFileSync(join(folder, 'stryker.config.json'), JSON.stringify(settings));
  const { dependencies } = readJson<{ dependencies: Record<string, string> }>(join(CHECKOUT, 'package.json'));
  const shared = ['vitest', 'fast-check', 'typescript'].map((name) => `${name}@${dependencies[name]}`);
  const stryker = ['core', 'vitest-runner'].map((name) => `@stryker-mutator/${name}@${STRYKER}`);
  npm(['install', '--ignore-scripts', ...shared, ...stryker], folder);
}

function readJson<Data>(file: string): Data {
  return JSON.parse(readFileSync(resolve(folder, file), 'utf8')) as Data;
}

function row(name: string, outcomes: readonly string[], { seconds }: Sample): void {
  const counts = [...new Set(outcomes)]
    .sort()
    .map((kind) => `${outcomes.filter((each) => each === kind).length} ${kind}`);
  console.log(`| ${name} | ${outcomes.length} | ${counts.join(', ')} | ${Math.round(seconds * 1000)} ms |`);
}
