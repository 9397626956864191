// A CSV file as a spreadsheet saves it, and the way to save it again in the same form.
import Papa from 'papaparse';
import { savedTextOf } from '../../files/encoding.js';
import { readBytes } from '../../files/read.js';
import { InputError } from '../../model/input-error.js';

export type Row = readonly string[];

export interface Csv {
  readonly rows: readonly Row[];
  /** The row of headings, which may have a title above it. It is -1 if there is none. */
  readonly top: number;
  readonly delimiter: string;
  readonly save: (rows: readonly Row[]) => string | Uint8Array;
}

/** What a spreadsheet would run. A lone dash, which Moodle writes for "never", and a negative number are no formulas. */
const FORMULA = /^(?:[=+@\t\r]|-(?![\d.,]*$))/;
const NUMBER = /^\d+([.,]\d+)?$/;
const DELIMITERS = [',', ';', '\t'];
export const BYTE_ORDER_MARK = '\uFEFF';

/** @param isHeadings Tells the row of headings, which then tells the delimiter. */
export function readCsv(
  file: string,
  isHeadings: (row: Row, below: readonly Row[]) => boolean,
  bytes: Uint8Array = readBytes(file),
): Csv {
  if (/\.(xlsx?|ods)$/i.test(file)) throw new InputError('This is not a CSV file.', 'Save the sheet as CSV.', { file });
  const { text, encode } = savedTextOf(bytes);
  const plain = text.replace(/\r\n?/g, '\n').replace(/\n+$/, '');
  // Papa Parse's own guess goes by the first rows, and so is misled by a title or by decimal commas.
  const readings = DELIMITERS.map((delimiter) => {
    const { data: rows, errors } = Papa.parse<string[]>(plain, { delimiter, newline: '\n' });
    const top = rows.slice(0, 10).findIndex((row, at) => row.length > 1 && isHeadings(row, rows.slice(at + 1)));
    return { rows, errors, top, delimiter, width: rows[Math.max(0, top)]?.length ?? 0 };
  });
  const { rows, errors, top, delimiter } = readings.reduce((best, each) =>
    (Number(each.top >= 0) - Number(best.top >= 0) ||
      best.errors.length - each.errors.length ||
      each.width - best.width) > 0
      ? each
      : best,
  );
  const [error] = errors;
  if (error && top >= 0) {
    const at = { file, line: lineOfRow(rows, error.row ?? 0) };
    throw new InputError(`This is not CSV: ${error.message}.`, 'Save or download the sheet again.', at);
  }
  const save = (changed: readonly Row[]): string | Uint8Array => {
    const csv = csvOf(changed, delimiter, text.includes('\r\n') ? '\r\n' : '\n');
    try {
      return encode(text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + csv : csv);
    } catch {
      // The file's own encoding has no letter for a name or a comment.
      return BYTE_ORDER_MARK + csv;
    }
  };
  return { rows, top, delimiter, save };
}

export function csvOf(rows: readonly Row[], delimiter: string = ',', newline: string = '\n'): string {
  const quotes = (cell: string): boolean => cell.startsWith("'");
  return (
    Papa.unparse(
      rows.map((row) => [...row]),
      { delimiter, newline, quotes },
    ) + newline
  );
}

/** A cell that a spreadsheet will show, and not run. */
export function asText(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

/** The text that `asText` was given. */
export function fromText(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** With a decimal point or a decimal comma. */
export function numberIn(cell: string): number | undefined {
  return NUMBER.test(cell.trim()) ? Number(cell.replace(',', '.')) : undefined;
}

export function lineOfRow(rows: readonly Row[], index: number): number {
  return rows.slice(0, index).reduce((line, row) => line + row.join('').split('\n').length, 1);
}

export function isBlank(row: Row): boolean {
  return row.every((cell) => cell.trim() === '');
}

export function withCell(row: Row, column: number, cell: string): Row {
  return Array.from({ length: Math.max(row.length, column + 1) }, (_, at) => (at === column ? cell : (row[at] ?? '')));
}
