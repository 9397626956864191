// Measures the installed tool beside its peers, and prints the table in docs/speed.md. It needs Java and Graphviz.
// Name `drawing`, `judging` or `editing` to measure that part alone.
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Editing } from './editing.js';
import { FinishedWork } from './finished-work.js';
import { Installation } from './installation.js';
import { writeLargeProject, writeLongRun } from './large-project.js';
import { paired, type Result, type Sample, usageOf, type Work } from './measure.js';
import { VitestWatching, Watching } from './watching.js';

const CHAPTER = 'monopoly-3-property-and-rent';
const PAIRS = 9;
const PAIRS_WITH_BASELINE = 5;
const PAIRS_OF_LONG_WORK = 3;
const EDITS = 500;
const BASELINE = '`tsc` and `vitest`';

const folder = mkdtempSync(join(tmpdir(), 'workbook-bench-'));
try {
  const installed = new Installation(folder);
  console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log(
    '| Work | Against | Target | Ratio (least–most) | Ours | Theirs |\n| --- | --- | --- | --- | --- | --- |',
  );
  const solution = join(folder, 'solution');
  cpSync(join(installed.course, 'iterations', CHAPTER, 'solution'), solution, { recursive: true });
  const part = process.argv[2];
  if ((part ?? 'drawing') === 'drawing') await measureDrawing(installed, solution);
  if ((part ?? 'judging') === 'judging') await measureJudging(installed, solution);
  if ((part ?? 'editing') === 'editing') await measureEditing(installed);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

async function measureDrawing(installed: Installation, solution: string): Promise<void> {
  const pipeline = (): Sample => installed.pipeline(solution);
  const draw = (code: string, format: string) => (): Sample => installed.workbook('draw', code, '--format', format);

  row(
    '`draw --format puml`, iteration 3',
    'tplant',
    0.9,
    await paired(draw(solution, 'puml'), () => installed.tplant(solution), PAIRS),
  );
  row('`draw` to SVG, iteration 3', 'the pipeline', 0.8, await paired(draw(solution, 'svg'), pipeline, PAIRS));
  row(
    '`diagrams`, nothing changed',
    'the pipeline',
    0.5,
    await paired(() => installed.workbook('diagrams'), pipeline, PAIRS),
  );

  const [large = '', small = ''] = [3000, 300].map((classes) => writeLargeProject(join(folder, `${classes}`), classes));
  row(
    '`draw --format puml`, 3,000 classes',
    '300 classes',
    12,
    await paired(draw(large, 'puml'), draw(small, 'puml'), PAIRS_OF_LONG_WORK),
  );

  const pictures = readdirSync(join(installed.course, 'diagrams'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.puml'))
    .map((name) => join('diagrams', name));
  const forced = await paired(
    () => installed.workbook('diagrams', '--force'),
    () => installed.java(pictures),
    PAIRS_OF_LONG_WORK,
  );
  row(`\`diagrams --force\`, ${pictures.length} pictures`, 'Java PlantUML', undefined, forced);
}

async function measureJudging(installed: Installation, solution: string): Promise<void> {
  const [long = '', short = ''] = [100_000, 10_000].map((calls) => writeLongRun(join(folder, `run-${calls}`), calls));
  const comparing = (at: string): string[] => [
    'compare',
    join(at, 'design.puml'),
    join(at, 'code'),
    '--run',
    join(at, 'run.ts'),
  ];
  const compare = (at: string) => (): Sample => installed.workbook(...comparing(at));
  row(
    '`compare` with a run of 100,000 calls',
    '10,000 calls',
    12,
    await paired(compare(long), compare(short), PAIRS_OF_LONG_WORK),
  );
  await memoryRow('The same, over all its processes', 1000, installed, comparing(long));

  const work = new FinishedWork(installed, CHAPTER);
  const baseline = (): Sample => work.compileAndTest();
  await memoryRow('The very first `check`, over all its processes', undefined, installed, ['check']);
  const check = (peer: Work, ...flags: readonly string[]): Promise<Result> => {
    const afterEdit = (): Sample => {
      work.editBody();
      return installed.workbook('check', ...flags);
    };
    return paired(afterEdit, peer, PAIRS_WITH_BASELINE);
  };
  row('`check` from cold, after an edit of a body, to the verdict', BASELINE, 0.45, await check(baseline, '--json'));
  const fastest = await check(() => work.compileAndTestFastest(), '--json');
  row('The same', "TypeScript 7's `tsc` and `vitest --no-isolate`", undefined, fastest);
  row("The same, with the tutor's report that follows a pass", BASELINE, undefined, await check(baseline));
  work.editBody();
  await memoryRow('The same, over all its processes', 500, installed, ['check']);

  installed.workbook('diagrams');
  const watching = new Watching(installed, work);
  const toVerdict = (save: () => void): Promise<Result> =>
    paired(() => watching.toVerdict(save), baseline, PAIRS_WITH_BASELINE);
  try {
    await watching.settled();
    row('`watch`: a save of a body, to the whole verdict', BASELINE, 0.14, await toVerdict(() => work.editBody()));
    const vitest = new VitestWatching(installed, work);
    const besideVitest = await vitest
      .settled()
      .then(() =>
        paired(
          () => watching.toVerdict(() => work.editBody()),
          () => vitest.toVerdict(),
          PAIRS,
        ),
      )
      .finally(() => vitest.stop());
    row('The same', '`vitest --watch --no-isolate`', 1.25, besideVitest);
    row(
      '`watch`: a save of a `.puml`, to the whole verdict',
      BASELINE,
      0.06,
      await toVerdict(() => work.editDiagram()),
    );
    const toPicture = await paired(
      () => watching.toClassDiagram(),
      () => installed.pipeline(solution),
      PAIRS,
    );
    row('`watch`: a save to the structure verdict and class diagram', 'the pipeline', 0.4, toPicture);
  } finally {
    await watching.stop();
  }
}

async function measureEditing(installed: Installation): Promise<void> {
  const work = new FinishedWork(installed, CHAPTER);
  const editing = await Editing.start(installed, CHAPTER);
  const vitest = new VitestWatching(installed, work);
  try {
    await vitest.settled();
    const beside = (ours: Work): Promise<Result> => paired(ours, () => vitest.toVerdict(), PAIRS);
    const peer = '`vitest --watch --no-isolate`';
    row('`lsp`: a keystroke in a class diagram, to its findings', peer, 0.25, await beside(() => editing.toFindings()));
    row('The same, to its picture', peer, 1, await beside(() => editing.toPicture()));
    for (let count = 0; count < EDITS; count++) await (count % 10 === 0 ? editing.toPicture() : editing.toFindings());
    console.log(`| \`lsp\` after ${EDITS} edits | | ≤ 600 MB | | ${editing.megabytes.toFixed(0)} MB | |`);
  } finally {
    editing.stop();
    await vitest.stop();
  }
}

async function memoryRow(
  work: string,
  target: number | undefined,
  { binary, course }: Installation,
  args: readonly string[],
): Promise<void> {
  if (process.platform !== 'linux') return;
  const megabytes = Math.round((await usageOf([...binary, ...args], course)).megabytes);
  const verdict = target === undefined ? 'none' : `≤ ${target} MB, ${megabytes <= target ? 'met' : '**missed**'}`;
  console.log(`| ${work} | | ${verdict} | | ${megabytes} MB | |`);
}

function row(work: string, against: string, target: number | undefined, { ours, theirs, ratio, spread }: Result): void {
  const verdict = target === undefined ? 'none' : `≤ ${target}×, ${ratio <= target ? 'met' : '**missed**'}`;
  const ratios = `${ratio.toFixed(2)}× (${spread.map((each) => each.toFixed(2)).join('–')})`;
  console.log(`| ${[work, against, verdict, ratios, cell(ours), cell(theirs)].join(' | ')} |`);
}

function cell({ seconds, megabytes }: Sample): string {
  return `${seconds.toFixed(2)} s${megabytes ? `, ${Math.round(megabytes)} MB` : ''}`;
}
