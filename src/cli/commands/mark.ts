import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { demandAnswers } from '../../course/chapter.js';
import { inTemporaryFolder } from '../../files/temporary.js';
import { writeWhole } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { counted } from '../../model/words.js';
import { type HandIn, handInsAt } from '../../teaching/marking/class-list.js';
import { GradeSheet } from '../../teaching/marking/grade-sheet.js';
import { markHandIn, type Marking } from '../../teaching/marking/mark-hand-in.js';
import { marksCsv, MarksFolder, marksJson } from '../../teaching/marking/marks-folder.js';
import { marksFor } from '../../teaching/marking/marks.js';
import { type Result, withLikenesses } from '../../teaching/marking/result.js';
import { Worker } from '../../teaching/marking/worker.js';
import { classReport } from '../../teaching/reports/class-report.js';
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
  const sheet = flags.grades === undefined ? undefined : new GradeSheet(flags.grades, chapter, flags.column);
  const handIns = await handInsAt(source, [flags.out, flags.grades ?? flags.out]);
  const out = new MarksFolder(flags.out);
  out.open();

  const setting = { root: course.root, chapter: chapter.name, isDesignOnly, seconds: flags.timeout };
  const jobs = flags.jobs ?? Math.min(availableParallelism(), MOST_JOBS_UNASKED);
  const results = await markAll({ course, chapter, setting, source, out }, handIns, jobs);
  out.writeSheet('marks.csv', marksCsv(results));
  out.writeSheet('marks.json', marksJson(chapter.name, results));
  writeWhole(join(out.path, 'index.html'), await classReport(chapter, results));
  const grades = sheet?.filledWith(results);
  if (grades) out.writeSheet('grades.csv', grades.content);

  for (const remark of grades?.remarks ?? []) warn(`! ${harmless(remark)}`);
  for (const file of out.setAside) warn(`! You had edited a sheet. Your version is kept as ${shown(file)}`);
  const [troubled, flagged] = [
    results.filter(({ problem }) => problem),
    results.filter((each) => each.flags.length > 0),
  ];
  const at = (name: string): string => colour.bold(shown(join(out.path, name)));
  say(
    `Marked ${counted(results.length, 'hand-in')}: ${troubled.length} with a problem, ${flagged.length} with a flag to look at.`,
    `  ${at('index.html')}  the class, with a link to each student's feedback`,
    `  ${at('marks.csv')}   the marks, which marks.json has in full`,
    ...(grades ? [`  ${at('grades.csv')}  your sheet, with ${counted(grades.filled, 'grade')} filled in`] : []),
  );
  return EXIT.fine;
}

function markAll(marking: Marking & { out: MarksFolder }, handIns: readonly HandIn[], jobs: number): Promise<Result[]> {
  const waiting = handIns.map((handIn, index) => ({
    handIn,
    index,
    fileName: marking.out.fileNameFor(handIn.student),
  }));
  const results: Result[] = [];
  let done = 0;
  const work = async (worker: Worker): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { isResumed, ...result } = await markHandIn(marking, next.handIn, next.fileName, worker);
      results[next.index] = result;
      const remark = result.problem ?? (isResumed ? 'as in the last run' : '');
      const count = `${String(++done).padStart(String(handIns.length).length)}/${handIns.length}`;
      warn(`${count}  ${harmless(result.student)}  ${result.marks.mark}  ${colour.dim(harmless(remark))}`.trimEnd());
    }
  };
  return inTemporaryFolder(async (scratch) => {
    const first = new Worker(marking.setting, scratch);
    const workers = [first, ...Array.from({ length: jobs - 1 }, () => new Worker(marking.setting, scratch))];
    try {
      await Promise.all(workers.map(work));
      return withLikenesses(results, await first.knownShapes());
    } finally {
      for (const worker of workers) worker.stop();
    }
  });
}
