import { join } from 'node:path';
import type { Chapter } from '../../course/chapter.js';
import { type Course, shortName } from '../../course/course.js';
import type { Submission } from '../../course/submission.js';
import { workOn } from '../../course/work/work-folder.js';
import { entryAt } from '../../files/entries.js';
import { under } from '../../files/file-sets.js';
import { exists } from '../../files/paths.js';
import { inTemporaryFolder } from '../../files/temporary.js';
import { createFolder, type FileSet, rewrite } from '../../files/write.js';
import { judge } from '../../judge/judge.js';
import type { Verdict } from '../../judge/stages/verdict.js';
import { InputError } from '../../model/input-error.js';
import { counted, listed } from '../../model/words.js';
import { planDiagrams } from '../../site/pictures/plan-diagrams.js';
import { renderPictures } from '../../site/pictures/render-pictures.js';
import { CleanRoom, relocated } from '../../teaching/hand-in/clean-copy.js';
import { findWork } from '../../teaching/hand-in/find-work.js';
import { NAMES, namesIn, ownFilesIn, PRINTABLE } from '../../teaching/hand-in/work-files.js';
import { workReport } from '../../teaching/reports/work-report.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { clearProgress, colour, harmless, say, shown, showWaiting, warn } from '../print/terminal.js';
import { verdictText } from '../print/verdict.js';
import { demandReplaceable, writeZip } from '../zip-output.js';

interface Flags extends ChapterFlags {
  readonly out?: string;
  readonly name?: readonly string[];
  readonly timeout?: number;
}

export async function run(typed: string | undefined, flags: Flags): Promise<number> {
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  const own = workOn(course, chapter);
  const out = flags.out ?? join(course.root, 'work', `${chapter.name}.zip`);
  await demandReplaceable(out, PRINTABLE);
  if (flags.name) keepNames(own, flags.name);

  showWaiting(`Checking and drawing ${shown(own.folder)}…`);
  const { verdict, files } = await inTemporaryFolder((scratch) => prepare(course, chapter, own, scratch, flags));
  clearProgress();
  say(`${colour.bold(harmless(chapter.title))}  ${colour.dim(shown(own.folder))}`, '', ...verdictText(verdict, false));

  await writeZip(out, under(chapter.name, files));
  const names = namesIn(files);
  const failing = verdict.stages.filter(({ status }) => status !== 'passed').map(({ name }) => name);
  say(
    failing.length === 0
      ? colour.green('Every stage passes.')
      : `Not passed yet: ${listed(failing)}. You can hand it in all the same.`,
    `Wrote ${colour.bold(shown(out))}: ${counted(files.size, 'file')}${names.length > 0 ? `, by ${harmless(listed(names))}` : ''}.`,
    `Upload that zip. To print your work, open ${PRINTABLE} inside it.`,
  );
  if (names.length === 0)
    warn(
      '',
      `! It has no names in it. Give each of your group: node workbook hand-in ${shortName(course, chapter)} --name "Ada Lovelace"`,
    );
  return EXIT.fine;
}

/** They are kept with the work, so that they need be typed only once. */
function keepNames({ folder }: Submission, names: readonly string[]): void {
  const file = join(folder, NAMES);
  const text = `${names.join('\n')}\n`;
  const before = exists(file) ? namesIn(ownFilesIn(folder)) : [];
  if (before.every((name) => names.includes(name))) return rewrite(file, text);
  throw new InputError(`Your group is already given as ${listed(before)}.`, 'To change it, edit this file.', { file });
}

/** The work is found and judged just as it will be by the marker, so what it needs from elsewhere shows up now. */
async function prepare(
  course: Course,
  chapter: Chapter,
  own: Submission,
  scratch: string,
  { timeout }: Flags,
): Promise<{ verdict: Verdict; files: FileSet }> {
  const sent = join(scratch, 'sent');
  createFolder(sent, ownFilesIn(own.folder));
  const { files } = await findWork([entryAt(sent)], course, chapter).catch((error: unknown) =>
    Promise.reject(error instanceof InputError ? error.placedAt(own.folder) : error),
  );
  const { pipeline, submission } = await new CleanRoom(course.root, scratch).admit(files, chapter, {
    seconds: timeout,
  });
  const { verdict, evidence: examination } = await judge(pipeline, submission, { isForMarks: true });
  const plan = await planDiagrams(pipeline, examination);
  // The pictures that the student has drawn already are used again where they are up to date.
  const { svgs, files: pictures } = await renderPictures(plan, own.pictures, {});
  const page = await workReport({ examination, stages: verdict.stages }, { ...plan, svgs }, namesIn(files));
  return {
    verdict: relocated(verdict, submission.folder, own.folder),
    files: new Map([...files, ...under('diagrams', pictures), [PRINTABLE, page]]),
  };
}
