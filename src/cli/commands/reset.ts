import { forgetHints } from '../../course/hints.js';
import { reset } from '../../course/work/begin.js';
import { type BeginFlags, choiceOf, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { openingText } from '../print/actions.js';
import { say, shown } from '../print/terminal.js';

export function run(typed: string, flags: BeginFlags): number {
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  const opening = reset(course, chapter, choiceOf(flags));
  forgetHints(course, chapter);
  say(`Your earlier work is kept in ${shown(opening.backup)}`, '', ...openingText(course, chapter, opening));
  return EXIT.fine;
}
