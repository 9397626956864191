import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { failureFinding } from '../../compare/run-findings.js';
import type { Chapter } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import type { Submission } from '../../course/submission.js';
import { Saves } from '../../course/work/saves.js';
import { lastBegun, workOn } from '../../course/work/work-folder.js';
import { Inputs } from '../../files/inputs.js';
import { asInputError } from '../../files/system-error.js';
import { read } from '../../judge/gather/gather.js';
import type { Pipeline } from '../../judge/gather/pipeline.js';
import { structureStage } from '../../judge/stages/structure-stage.js';
import { pipelineFor, verdictOn, warmUpHosts } from '../../judge/stored-verdict.js';
import type { Failure } from '../../model/run.js';
import { warmUp } from '../../render/renderer.js';
import { drawHome, drawSubmission, submissionsTo } from '../../site/draw-course.js';
import { publishClassPicture } from '../../site/draw-submission.js';
import { serve, type Server } from '../../site/serve.js';
import { closingLines } from '../check-report.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { findingsText, inputErrorText } from '../print/findings.js';
import { problemLines } from '../print/problem-lines.js';
import { colour, harmless, say, shown, warn } from '../print/terminal.js';
import { allFindings, stageLine, verdictText } from '../print/verdict.js';

/** Enough for a chapter's test files. Each takes about 15 MB. */
const THREADS_READY = 11;

interface Flags extends ChapterFlags {
  readonly port?: number;
  readonly poll?: boolean;
  readonly problems?: boolean;
  readonly timeout?: number;
}

interface Watch {
  readonly course: Course;
  readonly chapter: Chapter;
  readonly server: Server;
  readonly saves: Saves;
  readonly flags: Flags;
}

/**
 * Runs until it is interrupted. A save cuts short the answer to the save before it. Unless a chapter is named, it
 * moves on to each one that the student begins.
 */
export async function run(typed: string | undefined, flags: Flags): Promise<never> {
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  const savesIn = (one: Chapter): Saves => new Saves(workOn(course, one), flags.poll ?? false, warnOfWatching);
  const saves = savesIn(chapter);
  warmUp();
  const [server] = await Promise.all([serve(course, flags.port), saves.ready()]);
  let watch = { course, chapter, server, saves, flags };
  const pipeline = pipelineFor(course, flags);
  for (;;) {
    const latest = typed === undefined && !flags.challenge ? lastBegun(course) : undefined;
    if (latest && latest !== watch.chapter) {
      await watch.saves.close();
      watch = { ...watch, chapter: latest, saves: savesIn(latest) };
      await watch.saves.ready();
    }
    const signal = watch.saves.untilNext();
    server.startChecking(watch.chapter.name);
    try {
      await judgeSave(watch, pipeline.with({ signal }));
      await drawOtherChapters(watch, pipeline.with({ signal }));
    } catch (error) {
      const inputError = asInputError(error);
      if (!signal.aborted && !inputError) throw error;
      if (!signal.aborted && inputError) {
        warn(inputErrorText(inputError));
        // The page then says that it is out of date.
        server.reload();
      }
    }
    warmUpHosts(THREADS_READY);
    if (!signal.aborted) await once(signal, 'abort');
  }
}

async function judgeSave({ course, chapter, server, saves, flags }: Watch, pipeline: Pipeline): Promise<void> {
  const submission = workOn(course, chapter);
  const heading = `${colour.bold(harmless(chapter.title))}  ${colour.dim(new Date().toLocaleTimeString())}`;
  const inputs = new Inputs();
  await inputs.collect(async () => {
    const reading = await read(pipeline, submission);
    saves.alsoWatch(reading.design.files);
    console.clear();
    say(heading, '', stageLine(structureStage(reading)));
    say(
      ...findingsText(await publishClassPicture(reading)),
      colour.dim('  The class diagram is drawn. Running the code…'),
      '',
    );

    let hasWarned = false;
    const onPastLimit = (failure: Failure, name: string): void => {
      if (!hasWarned) say(...findingsText([failureFinding(failure, name)]));
      hasWarned = true;
    };
    const verdict = await verdictOn(pipeline.with({ onPastLimit }), submission, { isFresh: true });
    pipeline.limits.signal?.throwIfAborted();
    console.clear();
    // These come first, so that the verdict is what stays on the screen.
    if (flags.problems) say(...problemLines(allFindings(verdict)), '');
    say(heading, '', ...verdictText(verdict, false));
    for await (const lines of closingLines(pipeline, course, submission, verdict)) say(...lines);
  });
  saves.alsoWatch(inputs.files);
  warmUpHosts(THREADS_READY);

  const { problems } = await drawSubmission(pipeline, course, submission);
  await drawHome(pipeline, course);
  server.reload();
  const unsaid = problems.filter(({ rule }) => rule === 'not-drawn' || rule === 'edited-picture');
  say(
    '',
    ...findingsText(unsaid),
    `Your pages: ${colour.bold(server.url)}`,
    `Watching ${shown(submission.folder)}. Ctrl-C stops.`,
    '',
  );
}

/** The pages link to every chapter, so the time between saves goes to those that are not drawn yet. */
async function drawOtherChapters({ course, chapter, server }: Watch, pipeline: Pipeline): Promise<void> {
  const submissions = submissionsTo(course, [...new Set([chapter, ...course.chapters])]);
  const isUrgent = (each: Submission): boolean => each.chapter === chapter || each.side === 'work';
  for (const submission of new Set([...submissions.filter(isUrgent), ...submissions])) {
    let isNew = false;
    await setImmediate();
    pipeline.limits.signal?.throwIfAborted();
    await drawSubmission(pipeline, course, submission, { onRendering: () => (isNew = true) });
    // An open page learns that there is now a reference, or work just begun, to switch to.
    if (isNew && isUrgent(submission)) server.reload();
  }
}

function warnOfWatching(error: unknown): void {
  warn(`! Saves may be missed: ${String(error)}`, '  Try: node workbook watch --poll');
}
