import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { demandAnswers } from '../../course/chapter.js';
import { InputError } from '../../model/input-error.js';
import { counted } from '../../model/words.js';
import { ADJUSTMENTS } from '../../teaching/marking/adjustments.js';
import { handInsAt } from '../../teaching/marking/class-list.js';
import { GradeSheet } from '../../teaching/marking/grade-sheet.js';
import { markClass } from '../../teaching/marking/mark-class.js';
import { versionOf } from '../../teaching/marking/mark-hand-in.js';
import { flagsOf } from '../../teaching/marking/marks-files.js';
import { MarksFolder } from '../../teaching/marking/marks-folder.js';
import { marksFor } from '../../teaching/marking/marks.js';
import type { Result } from '../../teaching/marking/result.js';
import { type ChapterFlags, oneChapter, theCourse } from '../choose.js';
import { EXIT } from '../exit-codes.js';
import { colour, harmless, say, shown, warn } from '../print/terminal.js';

interface Flags extends ChapterFlags {
  readonly out: string;
  readonly designOnly?: boolean;
  readonly grades?: string;
  readonly column?: string;
  readonly jobs?: number;
  readonly timeout?: number;
}

/** Each takes about 700 MB with its children, which a machine with many cores may not have. */
const MOST_JOBS_UNASKED = 4;

export async function run(typed: string, source: string, flags: Flags): Promise<number> {
  const course = theCourse();
  const chapter = oneChapter(course, typed, flags);
  const isDesignOnly = flags.designOnly ?? false;
  // All that can be refused is refused before the long part.
  demandAnswers(chapter);
  marksFor(chapter, isDesignOnly);
  if (flags.column !== undefined && flags.grades === undefined)
    throw new InputError('--column names a column of the sheet of grades.', 'Name that sheet with --grades.');
  const sheet = flags.grades === undefined ? undefined : new GradeSheet(flags.grades, chapter.name, flags.column);
  const handIns = await handInsAt(source, { ...flags, chapter: chapter.name });
  const out = new MarksFolder(flags.out);

  let done = 0;
  const onMarked = ({ student, marks }: Result, remark: string): void => {
    const count = `${String(++done).padStart(String(handIns.length).length)}/${handIns.length}`;
    warn(`${count}  ${harmless(student)}  ${marks.mark}  ${colour.dim(harmless(remark))}`.trimEnd());
  };
  const setting = { root: course.root, chapter: chapter.name, isDesignOnly, seconds: flags.timeout };
  const jobs = flags.jobs ?? Math.min(availableParallelism(), MOST_JOBS_UNASKED);
  const marking = { course, chapter, setting, version: versionOf(chapter), source, out, sheet, jobs, onMarked };
  const { results, filled, remarks } = await markClass(marking, handIns);

  for (const remark of remarks) warn(`! ${harmless(remark)}`);
  for (const file of out.setAside)
    warn(`! You had edited a file. Your version is kept as ${shown(file)}. Marks and comments go in ${ADJUSTMENTS}.`);
  const troubled = results.filter(({ problem }) => problem).length;
  const flagged = results.filter((each) => flagsOf(each).length > 0).length;
  const whole = results.length > handIns.length ? `. The class now has ${results.length}` : '';
  const line = (name: string, what: string): string =>
    `  ${colour.bold(shown(join(out.path, name)))}${' '.repeat(ADJUSTMENTS.length - name.length)}  ${what}`;
  say(
    `Marked ${counted(handIns.length, 'hand-in')}${whole}: ${troubled} with a problem, ${flagged} with a flag to look at.`,
    line('index.html', "the class, with a link to each student's feedback"),
    line('marks.csv', 'the marks, which marks.json has in full'),
    line(ADJUSTMENTS, 'for your own marks and comments; then run this again'),
    ...(filled === undefined ? [] : [line('grades.csv', `your sheet, with ${counted(filled, 'grade')} filled in`)]),
  );
  return EXIT.fine;
}
