import { existsSync } from 'node:fs';
import { faultFinding } from '../../compare/run-findings.js';
import { InputError } from '../../model/input-error.js';
import { play } from '../../trace/play.js';
import { referenceAnswer, runOptionsOf } from '../../workbook/answer.js';
import { layersOf, partOf } from '../../workbook/chapter/chapter.js';
import { shortName } from '../../workbook/chapter/course.js';
import { toDo } from '../../workbook/check/stage.js';
import { hasBegun, workOn } from '../../workbook/work/work-folder.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { withSwallowedFlags } from '../npm.js';
import { findingText } from '../print/findings.js';
import { warn } from '../print/terminal.js';

interface Flags extends ChapterFlags {
  readonly reference?: boolean;
  readonly timeout?: number;
}

export async function run(first: string | undefined, rest: readonly string[], flags: Flags): Promise<number> {
  const course = theCourse();
  const playFlags = [...new Set(course.chapters.flatMap((each) => each.playFlags))].map((name) => ({
    name,
    takesValue: true,
  }));
  const words = withSwallowedFlags(['play'], first === undefined ? [] : [first, ...rest], playFlags);
  const [typed, args] = words[0]?.startsWith('-') ? [undefined, words] : [words[0], words.slice(1)];
  const chapter = oneChapter(course, typed, flags);
  const name = shortName(course, chapter);
  const script = layersOf(chapter)
    .map((layer) => partOf(layer, 'play'))
    .findLast((file) => existsSync(file));
  if (!script)
    throw new InputError('This chapter has no program to play.', 'It needs a play.ts.', { file: chapter.folder });

  const answer =
    flags.reference || !hasBegun(course, chapter) ? referenceAnswer(course, chapter) : workOn(course, chapter);
  const options = { ...runOptionsOf(answer), seconds: flags.timeout };
  const { exitCode, fault, stub } = await play(script, args, options);

  if (stub) {
    const fix = `Write its body. To see the finished program: node workbook play ${name} --reference`;
    warn(
      '',
      findingText(toDo(stub, stub.subject, `The program got as far as ${stub.subject}, which is still a stub.`, fix)),
    );
  } else if (fault) {
    warn('', findingText(faultFinding(fault, 'play')));
  }
  return stub || fault ? EXIT.failed : exitCode;
}
