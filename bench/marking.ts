// Times `mark` on a class, beside one `check --work` after another by release 0.1.0, and prints the table in
// docs/speed.md. It needs Linux, git and the npm registry. Give a multiple of 20 to try a smaller class than 200.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { extract } from 'tar';
import { createFolder, writeWhole } from '../src/files/write.js';
import { inside, zipped } from '../test/support/hand-ins.js';
import { bowlingClass, type HandIn } from './bowling-class.js';
import { CHECKOUT, installCourse, npm } from './installation.js';
import { type Usage, usageOf } from './measure.js';

const RELEASE = 'de34833';
/** The hand-ins repeat in kind after this many, so the release is timed on these alone. */
const SMALL = 20;
const size = Number(process.argv[2] ?? 200);
if (!Number.isInteger(size / SMALL) || size < SMALL) throw new Error(`The size must be a multiple of ${SMALL}.`);

const folder = mkdtempSync(join(tmpdir(), 'workbook-bench-'));
try {
  const course = installCourse(folder);
  const release = installRelease();
  const handIns = bowlingClass(course, size);
  const few = handIns.slice(0, SMALL);
  // Each side's first command fills its cache of compiled code, and is not counted.
  await mark(course, handIns.slice(0, 2));
  await checkEach(release, handIns.slice(0, 1));

  console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log('| Work | Time | Processor time | Memory | Load |\n| --- | --- | --- | --- | --- |');
  const whole = row(`\`mark\`, ${size} hand-ins`, await mark(course, handIns));
  const small = size === SMALL ? whole : row(`\`mark\`, ${SMALL} hand-ins`, await mark(course, few));
  const theirs = row(`The release's \`check --work\`, on ${SMALL} in turn`, await checkEach(release, few));

  const times = size / SMALL;
  const ratios = (to: Usage, scale: number): string =>
    `${(whole.seconds / to.seconds / scale).toFixed(2)}× in time, ` +
    `${(whole.processorSeconds / to.processorSeconds / scale).toFixed(2)}× in processor time`;
  console.log(`\nAgainst the release, for ${size}: ${ratios(theirs, times)}. The target is 0.5× in time.`);
  console.log(`${size} against ${SMALL}: ${ratios(small, 1)}. The target is ${(1.1 * times).toFixed(1)}× in time.`);
  console.log(`Memory: ${Math.round(whole.megabytes)} MB. The target is 1,500 MB.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

function installRelease(): string {
  const [release, archive] = [join(folder, 'release'), join(folder, 'release.tar')];
  mkdirSync(release);
  execFileSync('git', ['archive', '--output', archive, RELEASE], { cwd: CHECKOUT });
  extract({ file: archive, cwd: release, sync: true });
  npm(['ci'], release);
  return release;
}

/** From a zip such as Moodle's. A wrong mark fails the benchmark, since work that is judged badly may be judged quickly. */
async function mark(course: string, handIns: readonly HandIn[]): Promise<Usage> {
  const at = mkdtempSync(join(folder, 'class-'));
  const uploads = handIns.map(async ({ files }, index) => [
    `Student ${index}_${index}_assignsubmission_file/bowling.zip`,
    await zipped(inside('bowling', files)),
  ]);
  const [zip, out] = [join(at, 'class.zip'), join(at, 'marks')];
  writeWhole(zip, await zipped(Object.fromEntries(await Promise.all(uploads))));
  const usage = await usageOf([process.execPath, 'workbook.js', 'mark', 'bowling', zip, '--out', out], course);
  const rows: { id: string; mark: number }[] = JSON.parse(readFileSync(join(out, 'marks.json'), 'utf8')).handIns;
  const wrong = rows.filter((each) => each.mark === 0 || (each.mark === 100) !== handIns[Number(each.id)]?.isFinished);
  if (rows.length !== handIns.length || wrong[0]) {
    console.error(`Of ${handIns.length} hand-ins, ${rows.length} have a row. Wrong marks: ${JSON.stringify(wrong)}`);
    process.exitCode = 1;
  }
  return usage;
}

/** The work lies unzipped inside the release's folder, since elsewhere the release finds no packages. */
async function checkEach(release: string, handIns: readonly HandIn[]): Promise<Usage> {
  const each: Usage[] = [];
  for (const { files, isFinished } of handIns) {
    const work = join(mkdtempSync(join(release, 'hand-in-')), 'bowling');
    createFolder(work, new Map(Object.entries(files)));
    const command = [process.execPath, 'workbook.js', 'check', 'bowling', '--work', work];
    each.push(await usageOf(command, release, isFinished ? 0 : 1));
  }
  const sum = (field: keyof Usage): number => each.reduce((total, usage) => total + usage[field], 0);
  return {
    seconds: sum('seconds'),
    processorSeconds: sum('processorSeconds'),
    megabytes: Math.max(...each.map(({ megabytes }) => megabytes)),
    load: sum('load') / each.length,
  };
}

function row(work: string, usage: Usage): Usage {
  const { seconds, processorSeconds, megabytes, load } = usage;
  const cells = [`${seconds.toFixed(0)} s`, `${processorSeconds.toFixed(0)} s`, `${megabytes.toFixed(0)} MB`];
  console.log(`| ${[work, ...cells, load.toFixed(1)].join(' | ')} |`);
  return usage;
}
