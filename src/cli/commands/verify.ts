import { pipelineFor } from '../../judge/stored-verdict.js';
import { counted } from '../../model/words.js';
import { verify } from '../../teaching/authoring/verify.js';
import { type ChapterFlags, theCourse, wholeChapters } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { findingsText } from '../print/findings.js';
import { colour, indented, say } from '../print/terminal.js';
import { STATUS_SIGNS } from '../print/verdict.js';

export async function run(
  typed: string | undefined,
  flags: ChapterFlags & { readonly timeout?: number },
): Promise<number> {
  const course = theCourse();
  const pipeline = pipelineFor(course, flags);
  let failures = 0;
  for (const chapter of wholeChapters(course, typed, flags)) {
    say(colour.bold(chapter.name));
    for await (const { claim, against } of verify(course, chapter, pipeline)) {
      const holds = against.length === 0;
      if (!holds) failures++;
      const line = holds ? `${STATUS_SIGNS.passed} ${claim}` : `${STATUS_SIGNS.failing} not shown: ${claim}`;
      say(`  ${line}`, ...findingsText(against).map((text) => indented(text, 4)));
    }
  }
  const unfinished = typed === undefined ? course.unfinished.length : 0;
  if (unfinished > 0) {
    say('', `Not sound: ${counted(unfinished, 'chapter')} could not be read.`);
    return EXIT.notUnderstood;
  }
  say('', failures === 0 ? 'Sound.' : `Not sound: ${counted(failures, 'claim')} failed.`);
  return failures === 0 ? EXIT.fine : EXIT.failed;
}
