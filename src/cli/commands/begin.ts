import { verdictOn } from '../../workbook/progress.js';
import { begin } from '../../workbook/work/begin.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { openingText } from '../print/opening.js';
import { say, warn } from '../print/terminal.js';

interface Flags extends ChapterFlags {
  readonly blank?: boolean;
  readonly stubs?: boolean;
}

export async function run(typed: string, flags: Flags): Promise<number> {
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  const choice = flags.blank ? 'blank' : flags.stubs ? 'stubs' : undefined;
  say(...openingText(course, chapter, begin(course, chapter, choice)));

  const { follows, start } = chapter;
  const buildsOnWork = choice === undefined && (start === 'carry' || start === 'challenge');
  if (follows && buildsOnWork && !(await verdictOn(course, follows)).passed) {
    warn('', `! Your work in ${follows.name} does not pass yet, and what is unfinished there came along.`);
  }
  return EXIT.fine;
}
