// adjustments.csv, where the lecturer has the last word. `mark` adds rows and columns to it, and never changes a cell.
import { existsSync } from 'node:fs';
import type { Chapter } from '../../course/chapter.js';
import { rewrite } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { asText, BYTE_ORDER_MARK, type Csv, fromText, isBlank, lineOfRow, numberIn, readCsv, type Row } from './csv.js';
import { rounded } from './marks.js';
import type { Adjustment, Result, Signed } from './result.js';
import { plainName } from './sources/source.js';

export const ADJUSTMENTS = 'adjustments.csv';

const COLUMNS = ['student', 'id', 'mark', 'comment'];
const NONE: Adjustment = { comment: '', rubric: {} };

interface Line extends Adjustment {
  readonly student: string;
  readonly id: string;
  readonly line: number;
}

export class Adjustments {
  private readonly csv: Csv;
  private readonly headings: Row;
  private readonly lines: readonly Line[];

  /** Throws for any cell that cannot be understood. @param outOf What the stages are worth. */
  constructor(
    private readonly file: string,
    private readonly rubric: Chapter['rubric'],
    outOf: number,
  ) {
    // Excel needs the byte order mark to read accents.
    const fresh = existsSync(file) ? undefined : Buffer.from(BYTE_ORDER_MARK + COLUMNS.join());
    this.csv = readCsv(file, (row) => row.map(plainName).includes('student'), fresh);
    const { rows, top } = this.csv;
    if (top < 0)
      throw new InputError('This has no row of headings.', `Make its first row: ${COLUMNS.join()}`, { file, line: 1 });
    this.headings = rows[top]?.map(plainName) ?? [];
    const most = rubric.reduce((sum, each) => sum + each.outOf, outOf);
    this.lines = rows.flatMap((row, at) =>
      at > top && !isBlank(row) ? this.lineIn(row, lineOfRow(rows, at), most) : [],
    );
  }

  /** Each result with what the lecturer has said of it, and a word on each row that fits nobody. */
  sign(results: readonly Result[]): { signed: Signed[]; remarks: string[] } {
    const filled = this.lines.filter(
      ({ mark, comment, rubric }) => mark !== undefined || comment || Object.keys(rubric)[0],
    );
    const owners = new Map(filled.map((line) => [line, ownerOf(line, results)]));
    const signed = results.map((result) => {
      const [own = NONE, second] = filled.filter((line) => owners.get(line) === result);
      if (second)
        throw new InputError(`${result.student} has two rows.`, 'Keep one of them.', {
          file: this.file,
          line: second.line,
        });
      return this.signed(result, { mark: own.mark, comment: own.comment, rubric: own.rubric });
    });
    const remarks = filled
      .filter((line) => !owners.get(line))
      .map(
        ({ student, line }) =>
          `${ADJUSTMENTS}:${line} is not used: no hand-in has that student, "${student}", with that id. Copy both from marks.csv.`,
      );
    return { signed, remarks };
  }

  addRowsFor(results: readonly Result[]): void {
    const { rows, top, save } = this.csv;
    const known = new Set(this.lines.map((line) => ownerOf(line, results)));
    const added = [...COLUMNS, ...this.rubric.map(({ name }) => name)].filter(
      (name) => !this.headings.includes(plainName(name)),
    );
    const width = Math.max(...rows.map(({ length }) => length));
    const padded = (row: Row): string[] => Array.from({ length: width }, (_, at) => row[at] ?? '');
    const headings = [...padded(this.headings), ...added];
    const fresh = results
      .filter((each) => !known.has(each))
      .map(({ student, id = '' }) =>
        headings.map((name) => asText(name === 'student' ? student : name === 'id' ? id : '')),
      );
    if (fresh.length + added.length === 0) return;
    const widened = rows.map((row, at) =>
      at < top || !added[0] ? row : [...padded(row), ...added.map((name) => (at === top ? asText(name) : ''))],
    );
    rewrite(this.file, save([...widened, ...fresh]));
  }

  private lineIn(row: Row, line: number, most: number): Line {
    const at = { file: this.file, line };
    if (!isBlank(row.slice(this.headings.length)))
      throw new InputError(
        'This row has more cells than there are headings.',
        `Put "quotes" round a cell that has "${this.csv.delimiter}" in it.`,
        at,
      );
    const cell = (name: string): string => fromText(row[this.headings.indexOf(plainName(name))] ?? '').trim();
    const markIn = (name: string, outOf: number): number | undefined => {
      const mark = numberIn(cell(name));
      if (cell(name) === '' || (mark !== undefined && mark <= outOf)) return mark;
      throw new InputError(
        `"${cell(name)}", under ${name}, is not a number from 0 to ${outOf}.`,
        'Correct that cell, or empty it.',
        at,
      );
    };
    const rubric = this.rubric
      .map(({ name, outOf }) => [name, markIn(name, outOf)])
      .filter(([, mark]) => mark !== undefined);
    return {
      student: cell('student'),
      id: cell('id'),
      mark: markIn('mark', most),
      comment: cell('comment'),
      rubric: Object.fromEntries(rubric),
      line,
    };
  }

  private signed(result: Result, adjustment: Adjustment): Signed {
    const sum = (start: number, each: (line: Chapter['rubric'][number]) => number): number =>
      rounded(this.rubric.reduce((total, line) => total + each(line), start));
    const mark = adjustment.mark ?? sum(result.marks.mark, ({ name }) => adjustment.rubric[name] ?? 0);
    const open =
      adjustment.mark === undefined ? this.rubric.filter(({ name }) => adjustment.rubric[name] === undefined) : [];
    const total = { mark, outOf: sum(result.marks.outOf, ({ outOf }) => outOf) };
    return { ...result, adjustment, total, unmarked: open.map(({ name }) => name) };
  }
}

/** A spreadsheet drops a number's leading zeros, and saves `?` for a letter that its encoding lacks. */
function ownerOf({ student, id }: Line, results: readonly Result[]): Result | undefined {
  const isSame = (cell: string, text: string = ''): boolean =>
    cell.normalize() === text.trim().normalize() || (numberIn(cell) !== undefined && numberIn(cell) === numberIn(text));
  const mayBe = (name: string): boolean =>
    name.length === student.length && [...student].every((letter, at) => letter === '?' || letter === name[at]);
  const withId = results.filter((each) => id === '' || isSame(id, each.id));
  const fits = [
    withId.filter((each) => each.student === student),
    withId.filter((each) => isSame(student, each.student) || student === each.name),
    withId.filter((each) =>
      student === '' ? id !== '' : mayBe(each.student) || plainName(student) === plainName(each.student),
    ),
  ].find(({ length }) => length > 0);
  return fits?.length === 1 ? fits[0] : undefined;
}
