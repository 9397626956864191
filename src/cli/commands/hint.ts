import { type Nudge, nextNudge } from '../../workbook/hints.js';
import { verdictOn } from '../../workbook/progress.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { findingText } from '../print/findings.js';
import { clearProgress, colour, harmless, indented, say, showWaiting, wrapped } from '../print/terminal.js';

const WORDS: Readonly<Record<Nudge['level'], readonly [heading: string, after: string]>> = {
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
  const { stages, next } = await verdictOn(course, chapter, {
    seconds: flags.timeout,
    onJudging: () => showWaiting('Finding what fails now…'),
  });
  clearProgress();
  const stage = stages.find(({ status }) => status !== 'passed');
  if (!stage || !next) {
    say('Nothing fails. See what comes next: npm start');
    return EXIT.fine;
  }
  const { level, text } = nextNudge(course, chapter, stage.name, next);
  const [heading, after] = WORDS[level];
  const body = harmless(level === 'sketch' ? text : wrapped(text));
  say(findingText(next), '', colour.bold(heading), indented(body, 2), '', colour.dim(after));
  return EXIT.fine;
}
