// Marks some hand-ins into a folder, and writes the whole class's marks and pages again.
import { join } from 'node:path';
import { inTemporaryFolder } from '../../files/temporary.js';
import { InputError } from '../../model/input-error.js';
import { Html, html } from '../../site/html.js';
import { classReport } from '../reports/class-report.js';
import { feedbackPage } from '../reports/feedback.js';
import { standalonePage } from '../reports/standalone.js';
import { ADJUSTMENTS, Adjustments } from './adjustments.js';
import type { HandIn } from './class-list.js';
import { type ClassRecord, enrol, type Enrolled } from './class-record.js';
import type { GradeSheet } from './grade-sheet.js';
import { markHandIn, type Marking } from './mark-hand-in.js';
import { marksCsv, marksJson } from './marks-files.js';
import type { MarksFolder } from './marks-folder.js';
import { marksFor } from './marks.js';
import { type Result, type Shapes, type Signed, vivaOf, withLikenesses } from './result.js';
import { Worker } from './worker.js';

export interface ClassMarking extends Marking {
  readonly out: MarksFolder;
  readonly sheet?: GradeSheet;
  /** How many to mark at once. */
  readonly jobs: number;
  readonly onMarked: (result: Result, remark: string) => void;
}

export interface MarkedClass {
  readonly results: readonly Signed[];
  /** How many grades the sheet was given. */
  readonly filled?: number;
  /** What a person must see to. */
  readonly remarks: readonly string[];
}

export function markClass(marking: ClassMarking, handIns: readonly HandIn[]): Promise<MarkedClass> {
  const { chapter, setting, version, out, sheet } = marking;
  const { outOf } = marksFor(chapter, setting.isDesignOnly);
  const readAdjustments = (): Adjustments => new Adjustments(join(out.path, ADJUSTMENTS), chapter.rubric, outOf);
  return out.open(async (record = { chapter: chapter.name, results: [] }) => {
    const enrolled = enrol(handIns, record.results);
    demandSameKind(marking, record, enrolled, outOf);
    // A mistake in it is refused before the long part. It is read again afterwards, since it may be edited meanwhile.
    readAdjustments().sign(record.results);
    const { results: marked, known } = await markAll(marking, enrolled);
    const inOrder = [...new Map([...record.results, ...marked].map((each) => [each.student, each])).values()];
    const all = sheet?.withLateness(inOrder) ?? inOrder;
    out.keep({ chapter: chapter.name, results: all });

    const adjustments = readAdjustments();
    const { signed, remarks } = adjustments.sign(withLikenesses(all, known));
    for (const each of signed)
      out.write(each.feedback, await feedbackPage(chapter, each, out.detailsOf(each.feedback)));
    for (const each of signed) {
      const viva =
        out.detailsOf(vivaOf(each)) ||
        html`<p>There is no sheet: the work was not judged, or an earlier version judged it.</p>`.markup;
      out.write(vivaOf(each), await standalonePage(`Viva: ${each.student}`, new Html(viva)));
    }
    out.write('marks.csv', marksCsv(chapter, signed));
    out.write('marks.json', marksJson(chapter, version, signed));
    out.write('index.html', await classReport(chapter, version, signed));
    const grades = sheet?.filledWith(signed);
    if (grades) out.write('grades.csv', grades.content);
    adjustments.addRowsFor(all);

    const stale = all.filter((each) => each.version?.tool !== version.tool || each.version.chapter !== version.chapter);
    const older =
      stale[0] &&
      `Another version of the workbook or the chapter marked ${stale.length} of this class. To treat all alike, mark them again.`;
    const unfilled =
      !sheet && out.has('grades.csv') && 'grades.csv is from an earlier run. To renew it, give --grades again.';
    return {
      results: signed,
      filled: grades?.filled,
      remarks: [...remarks, ...(grades?.remarks ?? []), older || [], unfilled || []].flat(),
    };
  });
}

function demandSameKind(
  { chapter, out }: ClassMarking,
  record: ClassRecord,
  enrolled: readonly Enrolled[],
  outOf: number,
): void {
  const at = { file: out.path };
  if (record.chapter !== chapter.name)
    throw new InputError(`This folder holds the marks for ${record.chapter}.`, 'Name another folder with --out.', at);
  const other = record.results.find(
    (each) => each.marks.outOf !== outOf && !enrolled.some(({ earlier }) => earlier === each),
  );
  if (!other) return;
  const message = `The marks in this folder are out of ${other.marks.outOf}, and these would be out of ${outOf}.`;
  throw new InputError(
    message,
    'Give --design-only as before, mark the whole class again, or name another folder.',
    at,
  );
}

function markAll(
  marking: ClassMarking,
  handIns: readonly Enrolled[],
): Promise<{ results: Result[]; known: { reference: Shapes; start: Shapes } }> {
  const waiting = [...handIns.entries()];
  const results: Result[] = [];
  const work = async (worker: Worker): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [index, handIn] = next;
      const { isResumed, ...result } = await markHandIn(marking, handIn, worker);
      results[index] = result;
      const before = handIn.earlier?.marks.mark ?? result.marks.mark;
      const change = before === result.marks.mark ? '' : `in place of ${before}`;
      marking.onMarked(result, isResumed ? 'as in the last run' : `${change} ${result.problem ?? ''}`.trim());
    }
  };
  return inTemporaryFolder(async (scratch) => {
    const first = new Worker(marking.setting, scratch);
    const workers = [first, ...Array.from({ length: marking.jobs - 1 }, () => new Worker(marking.setting, scratch))];
    try {
      await Promise.all(workers.map(work));
      return { results, known: await first.knownShapes() };
    } finally {
      for (const worker of workers) worker.stop();
    }
  });
}
