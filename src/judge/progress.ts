import { challenged, type Chapter } from '../course/chapter.js';
import { type Course, shortName } from '../course/course.js';
import { hasBegun, lastBegun, workOn } from '../course/work/work-folder.js';
import type { Pipeline } from './gather/pipeline.js';
import type { Verdict } from './stages/verdict.js';
import { verdictOn, type VerdictOptions } from './stored-verdict.js';

export interface ChapterProgress {
  readonly chapter: Chapter;
  /** Absent until the student has begun it. */
  readonly verdict?: Verdict;
}

export interface NextAction {
  /** The name of the chapter that it is in. */
  readonly chapter: string;
  readonly what: string;
  readonly command: string;
}

export interface NextActions {
  /** The one next thing to do. Absent when nothing is left. */
  readonly next?: NextAction;
  /** What to do instead, for one who passes over a challenge. */
  readonly otherwise?: NextAction;
}

export interface Progress extends NextActions {
  /** In order, each followed by its challenges. */
  readonly chapters: readonly ChapterProgress[];
}

export async function progressIn(pipeline: Pipeline, course: Course, options?: VerdictOptions): Promise<Progress> {
  const chapters: ChapterProgress[] = [];
  for (const chapter of course.chapters) {
    chapters.push({
      chapter,
      verdict: hasBegun(course, chapter) ? await verdictOn(pipeline, workOn(course, chapter), options) : undefined,
    });
  }
  const isUnfinished = (chapter: Chapter): boolean =>
    !chapters.find((each) => each.chapter === chapter)?.verdict?.passed;
  // A challenge that was begun too early waits for its chapter.
  const last = lastBegun(course);
  const base = last && challenged(last);
  const current = base && hasBegun(course, base) && isUnfinished(base) ? base : last;
  const position = current ? course.chapters.indexOf(current) : 0;
  const ahead = [...course.chapters.slice(position), ...course.chapters.slice(0, position)].filter(isUnfinished);
  return { chapters, ...actionsTowards(course, ahead) };
}

/** What to begin after a chapter that has just passed. */
export function actionsAfter(course: Course, chapter: Chapter): NextActions {
  return actionsTowards(
    course,
    course.chapters.slice(course.chapters.indexOf(chapter) + 1).filter((each) => !hasBegun(course, each)),
  );
}

function actionsTowards(course: Course, ahead: readonly Chapter[]): NextActions {
  const [next] = ahead;
  const otherwise = next && challenged(next) ? ahead.find((chapter) => !challenged(chapter)) : undefined;
  return { next: next && actionFor(course, next), otherwise: otherwise && actionFor(course, otherwise) };
}

function actionFor(course: Course, chapter: Chapter): NextAction {
  return { chapter: chapter.name, ...wordsFor(course, chapter) };
}

function wordsFor(course: Course, chapter: Chapter): Omit<NextAction, 'chapter'> {
  const name = shortName(course, chapter);
  const base = challenged(chapter);
  if (hasBegun(course, chapter)) return { what: `Go on with ${chapter.title}`, command: `npm run check ${name}` };
  if (base && !challenged(base))
    return { what: `Take on ${chapter.title}`, command: `node workbook begin ${shortName(course, base)} --challenge` };
  return { what: `Begin ${chapter.title}`, command: `npm run begin ${name}` };
}
