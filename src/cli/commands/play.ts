import { failureFinding } from '../../compare/run-findings.js';
import { layersOf, partOf } from '../../course/chapter.js';
import { shortName } from '../../course/course.js';
import { referenceSubmission, runOptionsOf } from '../../course/submission.js';
import { hasBegun, workOn } from '../../course/work/work-folder.js';
import { exists } from '../../files/paths.js';
import { InputError } from '../../model/input-error.js';
import { toDo } from '../../model/stage.js';
import { play } from '../../run/play.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { refuseSwallowedFlags } from '../npm.js';
import { findingText } from '../print/findings.js';
import { warn } from '../print/terminal.js';

interface Flags extends ChapterFlags {
  readonly reference?: boolean;
  readonly timeout?: number;
}

export async function run(first: string | undefined, rest: readonly string[], flags: Flags): Promise<number> {
  const course = theCourse();
  const withValues = new Set(course.chapters.flatMap((each) => each.playFlags));
  const names = new Set([...withValues, ...course.chapters.flatMap((each) => each.playSwitches)]);
  const playFlags = [...names].map((name) => ({ name, takesValue: withValues.has(name) }));
  const words = first === undefined ? [] : [first, ...rest];
  refuseSwallowedFlags('play', words, playFlags);
  const [typed, args] = words[0]?.startsWith('-') ? [undefined, words] : [words[0], words.slice(1)];
  const chapter = oneChapter(course, typed, flags);
  const name = shortName(course, chapter);
  const script = layersOf(chapter)
    .map((layer) => partOf(layer, 'play'))
    .findLast((file) => exists(file));
  if (!script)
    throw new InputError('This chapter has no program to play.', 'It needs a play.ts.', { file: chapter.folder });

  const submission =
    flags.reference || !hasBegun(course, chapter) ? referenceSubmission(course, chapter) : workOn(course, chapter);
  const { exitCode, failure, stub } = await play(script, args, { ...runOptionsOf(submission), seconds: flags.timeout });

  if (stub) {
    const fix = `Write its body. To see the finished program: node workbook play ${name} --reference`;
    warn(
      '',
      findingText(toDo(stub, stub.subject, `The program got as far as ${stub.subject}, which is still a stub.`, fix)),
    );
  } else if (failure) {
    warn('', findingText(failureFinding(failure, 'play')));
  }
  return stub || failure ? EXIT.failed : exitCode;
}
