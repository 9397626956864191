// The sheet that a lecturer downloaded, or keeps by hand. A grade goes to its own student, or to nobody.
import { InputError } from '../../model/input-error.js';
import { listed } from '../../model/words.js';
import { asText, type Csv, isBlank, numberIn, readCsv, type Row, withCell } from './csv.js';
import { rounded } from './marks.js';
import type { Result, Signed } from './result.js';
import { canvasGradeColumns, canvasSheet } from './sources/canvas.js';
import { moodleGradeColumn, moodleSheet } from './sources/moodle.js';
import { People, plainGradeColumns, plainSheet } from './sources/plain.js';
import type { SheetReader, Table } from './sources/source.js';

const COMMENT = /^(feedback( comments?)?|comments?)$/i;
const NO_GRADE = /^\s*-?\s*$/;
const SETTLE = 'Fill it in by hand, or make the name or the id the same in both.';

export class GradeSheet {
  private readonly csv: Csv;
  private readonly table: Table;
  private readonly reader: SheetReader;

  /** @param heading The heading of the column to fill, where it cannot be told. */
  constructor(file: string, chapter: string, heading?: string) {
    const columnsIn = (row: Row, below: readonly Row[]): number[] =>
      heading === undefined
        ? ([plainGradeColumns(row), canvasGradeColumns(row, chapter), moodleGradeColumn(row, below)].find(
            ({ length }) => length > 0,
          ) ?? [])
        : row.flatMap((cell, at) => (cell.trim().toLowerCase() === heading.trim().toLowerCase() ? at : []));
    this.csv = readCsv(file, (row, below) => columnsIn(row, below).length > 0);
    const top = Math.max(0, this.csv.top);
    const [headings = [], ...below] = this.csv.rows.slice(top);
    const [column, ...others] = columnsIn(headings, below);
    if (column === undefined || others.length > 0 || this.csv.top < 0) {
      const message =
        heading === undefined
          ? 'It is not clear which column is for the grade.'
          : `No one column is headed "${heading}".`;
      const choices = listed(
        headings.filter(Boolean).map((each) => `"${each}"`),
        'or',
      );
      const fix = `Name it with --column: ${choices || 'the sheet needs a row of headings'}.`;
      throw new InputError(message, fix, { file, line: top + 1 });
    }
    this.table = { headings, body: below.filter((row) => !isBlank(row)), column };
    this.reader = moodleSheet(this.table) ?? canvasSheet(this.table) ?? plainSheet(this.table);
  }

  /** The results, with a flag on each that the sheet has as late. */
  withLateness(results: readonly Result[]): Result[] {
    return results.map((result) => {
      const [words] = (this.reader.rowsOf(result) ?? []).flatMap((row) => this.reader.latenessOf?.(row) ?? []);
      if (!words) return result;
      const flags = result.flags.filter(({ flag }) => flag !== 'late');
      return { ...result, flags: [{ flag: 'late', detail: `Moodle says "${words.trim()}"` }, ...flags] };
    });
  }

  /** The sheet with the marks in it, in its own encoding, and a word on each thing that a person must see to. */
  filledWith(results: readonly Signed[]): { content: string | Uint8Array; filled: number; remarks: string[] } {
    const { claims, remarks } = this.claimsOf(results);
    let filled = 0;
    const rows = this.csv.rows.map((row, index) => {
      const [result, ...rivals] = claims.get(row) ?? [];
      if (!result) return row;
      const outcome = rivals[0]
        ? { why: `it fits ${listed([result, ...rivals].map(({ student }) => student))}. ${SETTLE}` }
        : this.gradeFor(row, result);
      const commented = rivals[0] ? row : this.withComment(row, result.adjustment.comment);
      if ('why' in outcome) {
        remarks.push(`Row ${index + 1} keeps its grade: ${outcome.why}`);
        return commented;
      }
      filled++;
      return withCell(commented, this.table.column, outcome.grade);
    });
    return { content: this.csv.save(rows.map((row) => row.map(asText))), filled, remarks };
  }

  private claimsOf(results: readonly Signed[]): { claims: Map<Row, Set<Signed>>; remarks: string[] } {
    const people = new People(this.table, results, this.reader.idColumn);
    const [claims, remarks] = [new Map<Row, Set<Signed>>(), new Array<string>()];
    const claim = (row: Row, result: Signed): unknown => claims.set(row, new Set(claims.get(row)).add(result));
    const found = results.map((result) => {
      const own = this.reader.rowsOf(result);
      return { result, owners: own ? [{ name: result.student, rows: own }] : people.rowsOf(result) };
    });
    for (const { result, owners } of found) for (const row of owners.flatMap(({ rows }) => rows)) claim(row, result);

    const senders = new Set(claims.keys());
    for (const { result, owners } of found) {
      // Students write these names themselves. So they count for nothing against the system's own groups, or against
      // someone who handed in.
      const named =
        owners.flatMap(({ rows }) => rows).length > 1
          ? []
          : result.names.map((name) => ({ name, rows: people.rowOf(name) }));
      for (const { name, rows } of named) {
        if (!rows[0]) remarks.push(`${result.student} names ${name}, who has no one row in the sheet.`);
        else if (!senders.has(rows[0])) claim(rows[0], result);
      }
      if (named.some(({ rows }) => rows[0]) && !result.members) continue;
      for (const { name } of owners.filter(({ rows }) => !rows[0]))
        remarks.push(`${name} has no one row in the sheet, and gets no grade there. ${SETTLE}`);
    }
    return { claims, remarks };
  }

  private gradeFor(row: Row, { student, total, unmarked, adjustment }: Signed): { grade: string } | { why: string } {
    const most = this.reader.maximumOf(row)?.trim();
    const maximum = most === undefined ? total.outOf : numberIn(most);
    if (most?.includes('\n'))
      return { why: `the assignment is graded on a scale. Choose the grade of ${student} by hand.` };
    if (maximum === undefined) return { why: `its maximum grade, "${most}", is not a number.` };
    if (unmarked[0]) return { why: `${student} has no mark yet for ${listed(unmarked)}. Give it in adjustments.csv.` };
    const grade = rounded((total.mark / total.outOf) * maximum);
    const given = row[this.table.column] ?? '';
    if (numberIn(given) === grade) return { grade: given };
    if (!NO_GRADE.test(given) && adjustment.mark === undefined)
      return {
        why: `it has ${given} already, and ${student} would get ${grade}. To change it, empty that cell, or give the mark in adjustments.csv.`,
      };
    const hasComma = most && /[.,]/.test(most) ? most.includes(',') : this.csv.delimiter === ';';
    return { grade: hasComma ? String(grade).replace('.', ',') : String(grade) };
  }

  /** A comment that is there already stays, above the new one. */
  private withComment(row: Row, comment: string): Row {
    const column = this.reader.commentColumn ?? this.table.headings.findIndex((each) => COMMENT.test(each.trim()));
    const before = row[column] ?? '';
    return column < 0 || before.includes(comment) ? row : withCell(row, column, `${before}\n${comment}`.trim());
  }
}
