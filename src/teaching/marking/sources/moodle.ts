// Moodle's downloads and its grading worksheet. The headings are translated, but the columns' order is not.
import { isBlank, type Row } from '../csv.js';
import { plainName, type Sender, type SheetReader, type Table, type UploadReader } from './source.js';

const FOLDER = /^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+/;
/** `Participant 12`, in any language. */
const PARTICIPANT = /^(?<word>\p{L}{2,}[^\d@]*?)\s*(?<id>\d+)$/u;
/** A maximum always has decimals, and a scale has a line for each grade. */
const MAXIMUM_OR_SCALE = /^\d+[.,]\d+$|\n/;
const DATE_OR_NEVER = /^-$|\b\d{4}\b|\d:\d\d/;
const NOT_IN_FILE_NAMES = /[&<>"`|':\\/]/g;
/** A part of the status such as `2 days 3 hours late`. The date of an extension has a colon. */
const LATENESS = /^(?!.*(?::|\d{4})).*\d\s*\p{L}/u;

export const moodleUpload: UploadReader = (entry) => {
  const { name, id } = FOLDER.exec(entry.name)?.groups ?? {};
  return name === undefined ? undefined : { entry, system: 'moodle', name: name.normalize(), id };
};

function isWorksheet(rows: readonly Row[]): boolean {
  const words = new Set(rows.map(([first = '']) => PARTICIPANT.exec(first.trim())?.groups?.word));
  return words.size === 1 && !words.has(undefined);
}

/** The grade comes just before the maximum or the scale, which is the same in every row. */
export function moodleGradeColumn(headings: Row, below: readonly Row[]): number[] {
  const body = below.filter((row) => !isBlank(row));
  if (!isWorksheet(body) || PARTICIPANT.test(headings[0] ?? '')) return [];
  const isMaximum = (at: number): boolean =>
    body.every((row) => row[at] === body[0]?.[at] && MAXIMUM_OR_SCALE.test(row[at] ?? ''));
  const at = headings.findIndex((_, index) => index > 1 && isMaximum(index) && !isMaximum(index + 1));
  return at < 0 ? [] : [at - 1];
}

export function moodleSheet({ headings, body, column }: Table): SheetReader | undefined {
  const hasMaximum =
    moodleGradeColumn(headings, body).includes(column) || /max|scale/i.test(headings[column + 1] ?? '');
  if (!isWorksheet(body) || !(hasMaximum || /^(identif|id$)/i.test(headings[0] ?? ''))) return undefined;
  const isDates = (at: number): boolean => body.every((row) => DATE_OR_NEVER.test(row[at] ?? ''));
  const last = headings.length - 1;
  // The group comes before the grade, or before the marker if there is one.
  const groupColumns = [column - 1, column - 2].filter((at) => at > 0);

  /** A group's number is not a participant's, so a number counts only where the name agrees. */
  const rowsOf = ({ name, id }: Sender): Row[] => {
    const wanted = asFileName(name);
    const own = body.filter(([first = '', ...others]) => {
      const { word = '', id: theirs } = PARTICIPANT.exec(first.trim())?.groups ?? {};
      const names = [word, first, ...others.slice(0, column - 1)].map(asFileName);
      // Moodle may put the group's name before that of the member who sent the work.
      return theirs === id && names.some((each) => each && (sameWords(each, wanted) || wanted.endsWith(`-${each}`)));
    });
    const groups = groupColumns.map((at) => ({ at, rows: body.filter((row) => asFileName(row[at]) === wanted) }));
    const group = groups.find(({ at, rows }) => rows[0] && (at > 1 || /group/i.test(headings[at] ?? '')));
    if (!group || (own[0] && !group.rows.includes(own[0]))) return own;
    return new Set(group.rows.map((row) => row[group.at])).size === 1 ? group.rows : [];
  };
  return {
    rowsOf: (sender) => (sender.system === 'moodle' ? rowsOf(sender) : undefined),
    maximumOf: (row) =>
      isDates(column + 1) || /comment|changed/i.test(headings[column + 1] ?? '') ? undefined : row[column + 1],
    latenessOf: (row) =>
      row
        .slice(1, column)
        .flatMap((cell) => cell.split(' - ').slice(1))
        .find((part) => LATENESS.test(part) && part.trim().split(' ').length > 2),
    commentColumn: last > column + 2 && isDates(last - 1) && !isDates(last) ? last : undefined,
    idColumn: 0,
  };
}

function asFileName(name: string = ''): string {
  return plainName(name.replace(NOT_IN_FILE_NAMES, '').replaceAll('_', ' '));
}

function sameWords(one: string, other: string): boolean {
  const sorted = (name: string): string => name.split(/[ ,]+/).sort().join(' ');
  return sorted(one) === sorted(other);
}
