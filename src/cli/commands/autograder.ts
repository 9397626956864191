import { demandAnswers } from '../../course/chapter.js';
import { LIMITS } from '../../model/limits.js';
import { autograderFiles, SCRIPTS } from '../../teaching/marking/gradescope.js';
import { marksFor } from '../../teaching/marking/marks.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { colour, say, shown } from '../print/terminal.js';
import { demandReplaceable, writeZip } from '../zip-output.js';

interface Flags extends ChapterFlags {
  readonly out: string;
  readonly designOnly?: boolean;
  readonly timeout?: number;
}

export async function run(typed: string, flags: Flags): Promise<number> {
  const { out, designOnly: isDesignOnly = false, timeout: seconds = LIMITS.autograderSeconds } = flags;
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  demandAnswers(chapter);
  const { outOf } = marksFor(chapter, isDesignOnly);
  await demandReplaceable(out, 'setting.json');
  await writeZip(out, await autograderFiles(course, { chapter: chapter.name, isDesignOnly, seconds }), SCRIPTS);
  say(
    `Wrote ${colour.bold(shown(out))}. It holds the answers, so keep it from your students.`,
    `In Gradescope, make a programming assignment with ${outOf} autograder points, and upload it under Configure Autograder.`,
  );
  return EXIT.fine;
}
