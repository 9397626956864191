// Measures the installed tool beside its peers, and prints the table in docs/speed.md. It needs Java and Graphviz.
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Installation } from './installation.js';
import { writeLargeProject } from './large-project.js';
import { paired, type Result, type Sample } from './measure.js';
import { Watching } from './watching.js';

const CHAPTER = 'monopoly-3-property-and-rent';
const PAIRS = 9;
const PAIRS_OF_LONG_WORK = 3;

const folder = mkdtempSync(join(tmpdir(), 'workbook-bench-'));
try {
  await measureAll(new Installation(folder));
} finally {
  rmSync(folder, { recursive: true, force: true });
}

async function measureAll(installed: Installation): Promise<void> {
  const solution = join(folder, 'solution');
  cpSync(join(installed.course, 'iterations', CHAPTER, 'solution'), solution, { recursive: true });
  const pipeline = (): Sample => installed.pipeline(solution);
  const draw = (code: string, format: string) => (): Sample => installed.workbook('draw', code, '--format', format);
  console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log(
    '| Work | Against | Target | Ratio (least–most) | Ours | Theirs |\n| --- | --- | --- | --- | --- | --- |',
  );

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

  const watching = new Watching(installed, CHAPTER);
  try {
    await watching.settled();
    row(
      '`watch`: a save to the structure verdict and class diagram',
      'the pipeline',
      0.4,
      await paired(() => watching.save(), pipeline, PAIRS),
    );
  } finally {
    await watching.stop();
  }
}

function row(work: string, against: string, target: number | undefined, { ours, theirs, ratio, spread }: Result): void {
  const verdict = target === undefined ? 'none' : `≤ ${target}×, ${ratio <= target ? 'met' : '**missed**'}`;
  const ratios = `${ratio.toFixed(2)}× (${spread.map((each) => each.toFixed(2)).join('–')})`;
  console.log(`| ${[work, against, verdict, ratios, cell(ours), cell(theirs)].join(' | ')} |`);
}

function cell({ seconds, megabytes }: Sample): string {
  return `${seconds.toFixed(2)} s${megabytes ? `, ${Math.round(megabytes)} MB` : ''}`;
}
