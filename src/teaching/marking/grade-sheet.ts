// The sheet that a lecturer downloaded from Moodle or Canvas, or keeps by hand. Only its column of grades changes.
import Papa from 'papaparse';
import type { Chapter } from '../../course/chapter.js';
import { savedTextOf } from '../../files/encoding.js';
import { readBytes, readText } from '../../files/read.js';
import { InputError } from '../../model/input-error.js';
import { listed } from '../../model/words.js';
import { rounded } from './marks.js';
import type { Result } from './result.js';

type Row = readonly string[];

/** What a spreadsheet would run. A lone dash, which Moodle writes for "never", and a negative number are no formulas. */
export const FORMULA: RegExp = /^(?:[=+@\t\r]|-(?![\d.,]*$))/;

const GRADE_HEADING = /^(grade|mark|score)s?$/i;
const CANVAS_HEADING = /\(\d+\)$/;
const ID_HEADING = /^id(entifier)?$/i;
const GROUP_HEADING = /group|team/i;
const MAXIMUM = /m[aá]x|massim|höchst|bestwert/i;
const MAXIMUM_GRADE = /^max(imum)? (grade|mark|score)s?$/i;
const NUMBER = /^\d+([.,]\d+)?$/;
/** `Participant 12`, in any language, or the number alone. */
const ID = /^\D*(\d+)$/;
const DELIMITERS = [',', ';', '\t'];

export class GradeSheet {
  private readonly rows: readonly Row[];
  private readonly delimiter: string;
  /** The row of headings, which may have a title above it. */
  private readonly top: number;
  private readonly column: number;

  /** @param heading The heading of the column to fill, where it cannot be told. */
  constructor(
    private readonly file: string,
    chapter: Chapter,
    heading?: string,
  ) {
    if (/\.(xlsx?|ods)$/i.test(file))
      throw new InputError('This is not a CSV file.', 'Save the sheet as CSV.', { file });
    const text = readText(file).replace(/\n+$/, '');
    // Papa Parse's own guess goes by the first rows, and so is misled by a title or by decimal commas.
    const readings = DELIMITERS.map((delimiter) => Papa.parse<string[]>(text, { delimiter, newline: '\n' }));
    const found = readings
      .map((reading) => ({
        reading,
        top: reading.data.findIndex((row) => row.length > 1 && columnsIn(row, chapter, heading).length > 0),
      }))
      .filter(({ top }) => top >= 0)
      .sort((one, other) => one.reading.errors.length - other.reading.errors.length)[0];
    const [widest = []] = readings.map(({ data }) => data[0] ?? []).sort((one, other) => other.length - one.length);
    const headings = found?.reading.data[found.top] ?? widest;
    const [column, ...others] = found ? columnsIn(headings, chapter, heading) : [];
    if (!found || column === undefined || others.length > 0) {
      const message =
        heading === undefined
          ? 'It is not clear which column is for the grade.'
          : `No one column is headed "${heading}".`;
      const choices = listed(
        headings.filter(Boolean).map((each) => `"${each}"`),
        'or',
      );
      throw new InputError(message, `Name it with --column: ${choices || 'the sheet needs a row of headings'}.`, {
        file,
        line: (found?.top ?? 0) + 1,
      });
    }
    const [error] = found.reading.errors;
    if (error)
      throw new InputError(`This is not CSV: ${error.message}.`, 'Download the sheet again.', {
        file,
        line: (error.row ?? 0) + 1,
      });
    this.rows = found.reading.data;
    this.delimiter = found.reading.meta.delimiter;
    this.top = found.top;
    this.column = column;
  }

  /** The sheet with the marks in it, in its own encoding, and a word on each thing that a person must see to. */
  filledWith(results: readonly Result[]): { content: string | Uint8Array; filled: number; remarks: string[] } {
    const remarks: string[] = [];
    const claims = new Map<Row, Result[]>();
    const claim = (row: Row, result: Result): unknown =>
      claims.set(row, [...new Set([...(claims.get(row) ?? []), result])]);
    for (const result of results) for (const row of this.rowsOf(result)) claim(row, result);
    // Students write these names themselves, so they never replace the mark of someone who handed in.
    const senders = new Set(claims.keys());
    for (const result of results) {
      for (const name of result.names) {
        const [row, ...others] = this.rowsNaming(name);
        if (!row || others.length > 0)
          remarks.push(`${result.student} names ${name}, who has no one row in the sheet.`);
        else if (!senders.has(row)) claim(row, result);
      }
      if (![...claims.values()].flat().includes(result)) remarks.push(`${result.student} has no one row in the sheet.`);
    }
    let filled = 0;
    const rows = this.rows.map((row, index) => {
      const [result, ...rivals] = claims.get(row) ?? [];
      if (!result) return row;
      if (rivals.length > 0) {
        remarks.push(
          `Row ${index + 1} is left as it was: it fits ${listed([result, ...rivals].map(({ student }) => student))}.`,
        );
        return row;
      }
      const most = this.maximumFor(row);
      if (most !== undefined && !NUMBER.test(most)) {
        remarks.push(`Row ${index + 1} is left as it was: its maximum grade, "${most}", is not a number.`);
        return row;
      }
      filled++;
      const whole = Array.from({ length: Math.max(row.length, this.column + 1) }, (_, at) => row[at] ?? '');
      return whole.with(this.column, this.gradeOf(result, most));
    });
    const { text, encode } = savedTextOf(readBytes(this.file));
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    const csv = Papa.unparse(
      rows.map((row) => [...row]),
      { delimiter: this.delimiter, newline, escapeFormulae: FORMULA },
    );
    return { content: encode(`${text.startsWith('\uFEFF') ? '\uFEFF' : ''}${csv}${newline}`), filled, remarks };
  }

  private get headings(): Row {
    return this.rows[this.top] ?? [];
  }

  private get body(): Row[] {
    return this.rows.slice(this.top + 1).filter((row) => row.some((cell) => cell.trim()));
  }

  /** Moodle numbers a group apart from its participants, so a number counts only where no name speaks against it. */
  private rowsOf({ name, id }: Result): Row[] {
    const idColumn = Math.max(
      0,
      this.headings.findIndex((each) => ID_HEADING.test(each.trim())),
    );
    const numbered = this.body.filter((row) => id !== undefined && ID.exec(row[idColumn]?.trim() ?? '')?.[1] === id);
    const named = this.rowsNaming(name);
    const both = numbered.filter((row) => named.includes(row));
    const isGroup = this.headings.some(
      (each, at) => GROUP_HEADING.test(each) && named.some((row) => keyOf(row[at]) === keyOf(name)),
    );
    if (isGroup) return named;
    if (both.length > 0) return both;
    if (named.length === 0) return numbered;
    return named.length === 1 && numbered.length === 0 ? named : [];
  }

  /** A name may fill one cell, or two that stand side by side. */
  private rowsNaming(name: string): Row[] {
    const key = keyOf(name);
    const fits = (row: Row): boolean =>
      row.some((cell, at) => at !== this.column && [cell, `${cell} ${row[at + 1] ?? ''}`].map(keyOf).includes(key));
    return key === '' ? [] : this.body.filter(fits);
  }

  /** What a row's grade is out of, if the sheet says: Canvas has a row for that, and Moodle a column. */
  private maximumFor(row: Row): string | undefined {
    const { body, column, headings } = this;
    const ofCanvas = body.find(([first = '']) => /^\s*points possible/i.test(first));
    if (ofCanvas) return ofCanvas[column]?.trim() || undefined;
    const at = MAXIMUM.test(headings[column + 1] ?? '')
      ? column + 1
      : headings.findIndex((each) => MAXIMUM_GRADE.test(each.trim()));
    return at < 0 ? undefined : (row[at] ?? '').trim();
  }

  private gradeOf({ marks: { mark, outOf } }: Result, most: string | undefined): string {
    const grade = String(most === undefined ? mark : rounded((mark / outOf) * Number(most.replace(',', '.'))));
    return (most?.includes(',') ?? this.delimiter === ';') ? grade.replace('.', ',') : grade;
  }
}

function columnsIn(row: Row, chapter: Chapter, heading: string | undefined): number[] {
  const where = (test: (cell: string) => boolean): number[] =>
    row.flatMap((cell, at) => (test(cell.trim()) ? [at] : []));
  if (heading !== undefined) return where((cell) => cell.toLowerCase() === heading.trim().toLowerCase());
  const assignments = where((cell) => CANVAS_HEADING.test(cell));
  const ours = assignments.filter((at) => row[at]?.toLowerCase().includes(chapter.name.toLowerCase()));
  return [where((cell) => GRADE_HEADING.test(cell)), ours, assignments].find(({ length }) => length > 0) ?? [];
}

/** `Lovelace, Ada` is `ada lovelace`, with or without accents. */
function keyOf(name: string = ''): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).sort().join(' ');
}
