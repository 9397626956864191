// Times `mark` on a class, and prints the table in docs/speed.md. It needs Linux and the npm registry.
// Give a multiple of 20 to try a smaller class than 200.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeWhole } from '../src/files/write.js';
import { inside, zipped } from '../test/support/hand-ins.js';
import { bowlingClass, type HandIn } from './bowling-class.js';
import { installCourse } from './installation.js';
import { type Usage, usageOf } from './measure.js';

/** The hand-ins repeat in kind after this many, so a class of this size is a fair sample. */
const SMALL = 20;
const size = Number(process.argv[2] ?? 200);
if (!Number.isInteger(size / SMALL) || size < SMALL) throw new Error(`The size must be a multiple of ${SMALL}.`);

const folder = mkdtempSync(join(tmpdir(), 'workbook-bench-'));
try {
  const course = installCourse(folder);
  const handIns = bowlingClass(course, size);
  const few = handIns.slice(0, SMALL);
  // The first command fills the cache of compiled code, and is not counted.
  await mark(course, handIns.slice(0, 2));

  console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log('| Work | Time | Memory | Load |\n| --- | --- | --- | --- |');
  const whole = row(`\`mark\`, ${size} hand-ins`, await mark(course, handIns));
  const small = size === SMALL ? whole : row(`\`mark\`, ${SMALL} hand-ins`, await mark(course, few));
  console.log(`\n${size} take ${(whole.seconds / small.seconds).toFixed(1)} times as long as ${SMALL}.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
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

function row(work: string, usage: Usage): Usage {
  const { seconds, megabytes, load } = usage;
  const cells = [`${seconds.toFixed(0)} s`, `${megabytes.toFixed(0)} MB`];
  console.log(`| ${[work, ...cells, load.toFixed(1)].join(' | ')} |`);
  return usage;
}
