import type { Submission } from '../../course/submission.js';
import type { Pipeline } from '../../judge/gather/pipeline.js';
import { pipelineFor } from '../../judge/stored-verdict.js';
import { isError } from '../../model/finding.js';
import { counted } from '../../model/words.js';
import { drawHome, drawSubmission, submissionsTo } from '../../site/draw-course.js';
import type { Drawn } from '../../site/draw-submission.js';
import type { RenderOptions } from '../../site/pictures/render-pictures.js';
import { type ChapterFlags, someChapters, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { agreementText, findingsText } from '../print/findings.js';
import { clearProgress, colour, indented, say, shown, showWaiting, warn } from '../print/terminal.js';
import { STATUS_SIGNS } from '../print/verdict.js';

interface Flags extends ChapterFlags {
  readonly force?: boolean;
  readonly check?: boolean;
  readonly timeout?: number;
}

const DIFFERENCES_SHOWN = 10;

export async function run(typed: string | undefined, flags: Flags): Promise<number> {
  const course = theCourse();
  const submissions = submissionsTo(course, someChapters(course, typed, flags));
  const pipeline = pipelineFor(course, flags);
  if (flags.check)
    return checkFresh(
      pipeline,
      submissions.filter(({ side }) => side === 'reference'),
      flags,
    );

  let isAllDrawn = true;
  for (const submission of submissions) {
    const drawn = await drawSubmission(pipeline, course, submission, optionsFor(submission, flags));
    report(submission, drawn);
    isAllDrawn &&= !drawn.problems.some(isError);
  }
  say('', `Open ${colour.bold(shown(await drawHome(pipeline, course)))} in a browser.`);
  return isAllDrawn ? EXIT.fine : EXIT.notUnderstood;
}

async function checkFresh(pipeline: Pipeline, submissions: readonly Submission[], flags: Flags): Promise<number> {
  const { findStale } = await import('../../site/draw-submission.js');
  let isAllFresh = true;
  for (const submission of submissions) {
    const { stale, ...drawn } = await findStale(pipeline, submission, optionsFor(submission, flags));
    report(submission, drawn);
    for (const file of stale) say(`    stale: ${shown(file)}`);
    isAllFresh &&= stale.length === 0 && !drawn.problems.some(isError);
  }
  say('', isAllFresh ? 'The diagrams are fresh.' : 'The diagrams are not fresh. Draw them again: npm run diagrams');
  return isAllFresh ? EXIT.fine : EXIT.failed;
}

function optionsFor({ pictures }: Submission, { force }: Flags): RenderOptions {
  showWaiting(`${shown(pictures)}: reading and running the code…`);
  const onRendering = (done: number, total: number): void =>
    showWaiting(`${shown(pictures)}: drawing ${done + 1} of ${total}…`);
  return { force, onRendering };
}

function report(submission: Submission, { pictures, counts, problems, differences, reachesStubs }: Drawn): void {
  clearProgress();
  const sign =
    STATUS_SIGNS[[...problems, ...differences].some(isError) ? 'failing' : reachesStubs ? 'not-started' : 'passed'];
  const stubs = reachesStubs ? '; runs stop at stubs' : '';
  say(
    `${sign} ${shown(submission.pictures)}  ${colour.dim(`${counted(pictures, 'diagram')}; ${agreementText(counts)}${stubs}`)}`,
  );
  if (problems.length > 0) warn(...findingsText(problems).map((text) => indented(text, 2)));

  const texts = findingsText(differences.filter(({ severity }) => severity !== 'note'));
  const more = texts.length > DIFFERENCES_SHOWN ? [`And ${texts.length - DIFFERENCES_SHOWN} more.`] : [];
  for (const text of [...texts.slice(0, DIFFERENCES_SHOWN), ...more]) say(indented(text, 2));
}
