import { once } from 'node:events';
import { asInputError } from '../../files/system-error.js';
import { warmUp } from '../../render/renderer.js';
import { serve, type Server } from '../../site/serve.js';
import type { Chapter } from '../../workbook/chapter/chapter.js';
import type { Course } from '../../workbook/chapter/course.js';
import { type Judgement, judgeAndRemember } from '../../workbook/check/judge.js';
import { structureStage } from '../../workbook/check/structure-stage.js';
import type { Reading } from '../../workbook/examine.js';
import { publishClassPicture } from '../../workbook/gallery/draw-answer.js';
import { Saves } from '../../workbook/saves.js';
import { workOn } from '../../workbook/work/work-folder.js';
import { closingLines } from '../check-report.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { answersTo, drawAnswer, drawHome, isDrawn } from '../draw-course.js';
import { findingsText, inputErrorText } from '../print/findings.js';
import { colour, harmless, say, shown, warn } from '../print/terminal.js';
import { stageLine, verdictText } from '../print/verdict.js';

interface Flags extends ChapterFlags {
  readonly port?: number;
  readonly poll?: boolean;
  readonly timeout?: number;
}

interface Watch {
  readonly course: Course;
  readonly chapter: Chapter;
  readonly server: Server;
  readonly saves: Saves;
  readonly seconds?: number;
}

/** Runs until it is interrupted. A save cuts short the answer to the save before it. */
export async function run(typed: string | undefined, flags: Flags): Promise<never> {
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  const saves = new Saves(workOn(course, chapter), flags.poll ?? false, warnOfWatching);
  warmUp();
  const [server] = await Promise.all([serve(course, flags.port ?? 0), saves.ready()]);
  const watch = { course, chapter, server, saves, seconds: flags.timeout };
  for (;;) {
    const signal = saves.untilNext();
    try {
      await answerSave(watch, signal);
      await drawOtherChapters(watch, signal);
    } catch (error) {
      const inputError = asInputError(error);
      if (!signal.aborted && !inputError) throw error;
      if (!signal.aborted && inputError) warn(inputErrorText(inputError));
    }
    if (!signal.aborted) await once(signal, 'abort');
  }
}

async function answerSave({ course, chapter, server, saves, seconds }: Watch, signal: AbortSignal): Promise<void> {
  const answer = workOn(course, chapter);
  const heading = `${colour.bold(harmless(chapter.title))}  ${colour.dim(new Date().toLocaleTimeString())}`;
  const showStructure = async (reading: Reading): Promise<void> => {
    saves.alsoWatch([...reading.design.files, ...reading.code.files]);
    console.clear();
    say(heading, '', stageLine(structureStage(reading)));
    say(
      ...findingsText(await publishClassPicture(reading)),
      colour.dim('  The class diagram is drawn. Running the code…'),
      '',
    );
  };
  const showVerdict = async (): Promise<Judgement> => {
    const judgement = await judgeAndRemember(course, answer, { seconds, signal }, showStructure);
    const closing = await closingLines(course, answer, judgement.verdict);
    signal.throwIfAborted();
    console.clear();
    say(heading, '', ...verdictText(judgement.verdict, false), ...closing);
    return judgement;
  };
  const { problems } = await drawAnswer(course, answer, { seconds, signal }, showVerdict);
  await drawHome(course, { seconds, signal });
  server.reload();
  const unsaid = problems.filter(({ rule }) => rule === 'not-drawn' || rule === 'edited-picture');
  say(
    '',
    ...findingsText(unsaid),
    `Your pages: ${colour.bold(server.url)}`,
    `Watching ${shown(answer.folder)}. Ctrl-C stops.`,
    '',
  );
}

/** The pages link to every chapter, so the time between saves goes to those that are not drawn yet. */
async function drawOtherChapters({ course, chapter, server, seconds }: Watch, signal: AbortSignal): Promise<void> {
  const answers = answersTo(course, [...new Set([chapter, ...course.chapters])]);
  for (const answer of answers.filter((each) => !isDrawn(course, each))) {
    signal.throwIfAborted();
    await drawAnswer(course, answer, { seconds, signal });
    // An open page learns that there is now a reference to switch to.
    if (answer.chapter === chapter) server.reload();
  }
}

function warnOfWatching(error: unknown): void {
  warn(`! Saves may be missed: ${String(error)}`, '  Try: node workbook watch --poll');
}
