import { challenged, type Chapter } from './chapter/chapter.js';
import { type Course, shortName } from './chapter/course.js';
import type { Verdict } from './check/judge.js';
import type { Patience } from './examine.js';
import { Memory } from './memory.js';
import { hasBegun, lastBegun, workOn } from './work/work-folder.js';

export interface ChapterProgress {
  readonly chapter: Chapter;
  /** Absent until the student has begun it. */
  readonly verdict?: Verdict;
}

export interface Step {
  readonly what: string;
  readonly command: string;
}

export interface Steps {
  /** The one next thing to do. Absent when nothing is left. */
  readonly next?: Step;
  /** What to do instead, for one who passes over a challenge. */
  readonly otherwise?: Step;
}

export interface Progress extends Steps {
  /** In order, each followed by its challenge. */
  readonly chapters: readonly ChapterProgress[];
}

interface JudgingOptions extends Patience {
  /** Told of each chapter whose work has changed since it was last judged, which takes a moment. */
  readonly onJudging?: (chapter: Chapter) => void;
}

export async function progressIn(course: Course, options: JudgingOptions): Promise<Progress> {
  const chapters: ChapterProgress[] = [];
  for (const chapter of course.chapters) {
    chapters.push({
      chapter,
      verdict: hasBegun(course, chapter) ? await verdictOn(course, chapter, options) : undefined,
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
  return { chapters, ...stepsTowards(course, ahead) };
}

/** What to begin after a chapter that has just passed. */
export function stepsAfter(course: Course, chapter: Chapter): Steps {
  return stepsTowards(
    course,
    course.chapters.slice(course.chapters.indexOf(chapter) + 1).filter((each) => !hasBegun(course, each)),
  );
}

function stepsTowards(course: Course, ahead: readonly Chapter[]): Steps {
  const [next] = ahead;
  const otherwise = next && challenged(next) ? ahead.find((chapter) => !challenged(chapter)) : undefined;
  return { next: next && stepFor(course, next), otherwise: otherwise && stepFor(course, otherwise) };
}

/** The verdict on the student's work as it now stands. */
export async function verdictOn(
  course: Course,
  chapter: Chapter,
  { onJudging, ...patience }: JudgingOptions,
): Promise<Verdict> {
  const answer = workOn(course, chapter);
  const remembered = new Memory<Verdict>(course, answer, 'verdicts').recall();
  if (remembered) return remembered;
  onJudging?.(chapter);
  const { judgeAndRemember } = await import('./check/judge.js');
  return (await judgeAndRemember(course, answer, patience)).verdict;
}

function stepFor(course: Course, chapter: Chapter): Step {
  const name = shortName(course, chapter);
  const base = challenged(chapter);
  if (hasBegun(course, chapter)) return { what: `Go on with ${chapter.title}`, command: `npm run check ${name}` };
  if (base)
    return { what: `Take on ${chapter.title}`, command: `node workbook begin ${shortName(course, base)} --challenge` };
  return { what: `Begin ${chapter.title}`, command: `npm run begin ${name}` };
}
