import type { Chapter } from '../course/chapter.js';
import type { Course } from '../course/course.js';
import { entryAt } from '../files/entries.js';
import { inTemporaryFolder } from '../files/temporary.js';
import { judge } from '../judge/judge.js';
import type { Verdict } from '../judge/stages/verdict.js';
import { InputError } from '../model/input-error.js';
import { listed } from '../model/words.js';
import { CleanRoom, relocated } from '../teaching/hand-in/clean-copy.js';
import { findWork } from '../teaching/hand-in/find-work.js';
import { type Costs, costsOf } from './check-report.js';
import { inputErrorText } from './print/findings.js';
import { harmless, shown, warn } from './print/terminal.js';

export interface Checked {
  /** Where the work was found. */
  readonly folder: string;
  readonly verdict: Verdict;
  readonly cost?: Costs;
}

/** Finds and judges the work in a folder or a zip, just as `mark` does. */
export async function checkHandIn(course: Course, chapter: Chapter, path: string, seconds?: number): Promise<Checked> {
  const { path: folder, files, otherCopies, unopened } = await findWork([entryAt(path)], course, chapter);
  if (otherCopies.length > 0)
    warn(`! This is the latest copy. Not judged: ${harmless(listed(otherCopies.map(shown)))}`);
  for (const error of unopened) warn(inputErrorText(error));
  return inTemporaryFolder(async (scratch) => {
    const { pipeline, submission } = await new CleanRoom(course.root, scratch)
      .admit(files, chapter, { seconds })
      .catch((error: unknown) => Promise.reject(error instanceof InputError ? error.placedAt(folder) : error));
    const { verdict } = await judge(pipeline, submission, { isForMarks: true });
    const cost = await costsOf(pipeline, course, submission, verdict);
    return { folder, verdict: relocated(verdict, submission.folder, folder), cost };
  });
}
