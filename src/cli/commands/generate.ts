import { findChapter } from '../../course/course.js';
import { referenceSubmission } from '../../course/submission.js';
import { pipelineFor } from '../../judge/stored-verdict.js';
import { InputError } from '../../model/input-error.js';
import { drawSubmission } from '../../site/draw-course.js';
import { apply, updatesFor } from '../../teaching/authoring/generated-files.js';
import { startChapter } from '../../teaching/authoring/new-chapter.js';
import { type ChapterFlags, theCourse, wholeChapters } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { clearProgress, colour, say, shown, showWaiting } from '../print/terminal.js';

interface Flags extends ChapterFlags {
  readonly new?: string;
  readonly blank?: boolean;
}

export async function run(typed: string | undefined, flags: Flags): Promise<number> {
  if (flags.new !== undefined) {
    if (typed !== undefined)
      throw new InputError('--new takes one name, with no spaces in it.', 'Join the words with hyphens.');
    return startNew(flags.new, flags.blank);
  }
  if (flags.blank) throw new InputError('--blank is for a new chapter.', 'Name it with --new.');
  const updates = wholeChapters(theCourse(), typed, flags).flatMap(updatesFor);
  for (const update of updates) {
    apply(update);
    say(`${update.content === undefined ? 'Removed' : 'Wrote'} ${shown(update.file)}`);
  }
  if (updates.length === 0) say('The stubs and lessons are fresh.');
  return EXIT.fine;
}

async function startNew(name: string, isBlank?: boolean): Promise<number> {
  startChapter(theCourse(), name, isBlank);
  const course = theCourse();
  const chapter = findChapter(course, name);
  showWaiting('Writing its stubs, and drawing it…');
  updatesFor(chapter).forEach(apply);
  await drawSubmission(pipelineFor(course, {}), course, referenceSubmission(course, chapter));
  clearProgress();
  say(
    `Started ${shown(chapter.folder)}: a small chapter about a turnstile, to turn into your own.`,
    'docs/authoring.md says what each file is for. After each change:',
    ...['generate', 'diagrams', 'verify'].map((command) => `    ${colour.bold(`node workbook ${command} ${name}`)}`),
  );
  return EXIT.fine;
}
