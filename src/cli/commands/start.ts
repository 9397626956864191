import { challenged } from '../../course/chapter.js';
import { type ChapterProgress, progressIn } from '../../judge/progress.js';
import { pipelineFor } from '../../judge/stored-verdict.js';
import { allChapters, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { actionLines } from '../print/actions.js';
import { clearProgress, colour, harmless, say, showWaiting } from '../print/terminal.js';
import { STATUS_SIGNS } from '../print/verdict.js';

export async function run(flags: { readonly timeout?: number }): Promise<number> {
  const course = theCourse();
  const progress = await progressIn(
    pipelineFor(course, flags),
    { ...course, chapters: allChapters(course) },
    {
      onJudging: ({ chapter }) => showWaiting(`Checking ${chapter.name}…`),
    },
  );
  clearProgress();
  const width = Math.max(...progress.chapters.map((each) => titleOf(each).length));
  const lines = progress.chapters.map(
    (each) => `  ${signOf(each)} ${titleOf(each).padEnd(width)}  ${colour.dim(standingOf(each))}`,
  );
  const next = progress.next ? actionLines(progress) : ['You have finished every chapter and every challenge.'];
  say(colour.bold('Object-oriented design, a chapter at a time'), '', ...lines, '', ...next);
  return EXIT.fine;
}

function titleOf({ chapter }: ChapterProgress): string {
  return harmless(challenged(chapter) ? `  ${chapter.title}` : chapter.title);
}

function signOf({ verdict }: ChapterProgress): string {
  if (!verdict) return STATUS_SIGNS['not-started'];
  return verdict.passed ? STATUS_SIGNS.passed : colour.yellow('▸');
}

function standingOf({ verdict }: ChapterProgress): string {
  if (!verdict) return 'not begun';
  const open = verdict.stages.filter(({ status }) => status !== 'passed');
  const [first] = open;
  if (!first) return 'finished';
  return `${verdict.stages.length - open.length} of ${verdict.stages.length} stages passed; next: ${first.name}`;
}
