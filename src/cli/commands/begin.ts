import { begin } from '../../course/work/begin.js';
import { recordOf, workOn } from '../../course/work/work-folder.js';
import { pipelineFor, verdictOn } from '../../judge/stored-verdict.js';
import { type BeginFlags, choiceOf, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { openingText } from '../print/actions.js';
import { say, warn } from '../print/terminal.js';

export async function run(typed: string, flags: BeginFlags): Promise<number> {
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  const choice = choiceOf(flags);
  say(...openingText(course, chapter, begin(course, chapter, choice)));

  const { follows } = chapter;
  const buildsOnWork = recordOf(course, chapter)?.fromReference === false;
  if (follows && buildsOnWork && !(await verdictOn(pipelineFor(course, {}), workOn(course, follows))).passed) {
    warn('', `! Your work in ${follows.name} does not pass yet, and what is unfinished there came along.`);
  }
  return EXIT.fine;
}
