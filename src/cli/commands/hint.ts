import { isDeepStrictEqual } from 'node:util';
import { type HintPart, nextHintPart } from '../../course/hints.js';
import { workOn } from '../../course/work/work-folder.js';
import { pipelineFor, verdictOn } from '../../judge/stored-verdict.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { findingText } from '../print/findings.js';
import { clearProgress, colour, harmless, indented, say, showWaiting, wrapped } from '../print/terminal.js';

const WORDS: Readonly<Record<HintPart['level'], readonly [heading: string, after: string]>> = {
  question: ['Hint 1 of 3: a question', 'Ask again for the principle.'],
  principle: ['Hint 2 of 3: the principle', 'Ask again for a sketch.'],
  sketch: ['Hint 3 of 3: a sketch', 'That is the last hint for this.'],
};

export async function run(
  typed: string | undefined,
  flags: ChapterFlags & { readonly timeout?: number },
): Promise<number> {
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  const { stages, next } = await verdictOn(pipelineFor(course, flags), workOn(course, chapter), {
    onJudging: () => showWaiting('Finding what fails now…'),
  });
  clearProgress();
  const stage = stages.find(
    ({ status, findings }) => status !== 'passed' && findings.some((each) => isDeepStrictEqual(each, next)),
  );
  if (!stage || !next) {
    say('Nothing fails. See what comes next: npm start');
    return EXIT.fine;
  }
  const { level, text } = nextHintPart(course, chapter, stage.name, next);
  const [heading, after] = WORDS[level];
  const body = harmless(level === 'sketch' ? text : wrapped(text));
  say(findingText(next), '', colour.bold(heading), indented(body, 2), '', colour.dim(after));
  return EXIT.fine;
}
