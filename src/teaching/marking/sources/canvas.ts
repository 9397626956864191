// Canvas's downloads and its gradebook.
import type { Entry } from '../../../files/entries.js';
import type { Row } from '../csv.js';
import { plainName, type Sender, type SheetReader, type Table, type Upload, type UploadReader } from './source.js';

const ANONYMOUS = /^(?<late>LATE_)?anon_(?<lateToo>LATE_)?(?<id>[a-z\d]+)_(?<serial>\d+)_./i;
/** The user and the file's number, or the word for something typed in. It looks ahead, since there may be several. */
const USER = /(?<late>_LATE|_late)?(?=_(?<id>[1-9]\d*)_(?:(?<serial>[1-9]\d*)_.|(?:text|link)\.html$))/g;
const ASSIGNMENT = /\(\d+\)$/;

export function canvasUpload(entry: Entry): Upload | undefined {
  const anonymous = ANONYMOUS.exec(entry.name)?.groups;
  if (anonymous) {
    const { late, lateToo, id, serial } = anonymous;
    return {
      entry,
      system: 'canvas',
      name: 'anon',
      id,
      userIds: [],
      isLate: !!(late ?? lateToo),
      serial: Number(serial),
    };
  }
  // A group's name may end in a number, and a file's may start with one. The gradebook settles which is the user.
  const all = [...entry.name.matchAll(USER)].filter(({ index }) => index > 0);
  const late = all.filter(({ groups }) => groups?.late);
  const readings = late[0] ? late : all;
  const likely = readings.find(({ groups }) => Number(groups?.id) >= 100) ?? readings[0];
  if (!likely) return undefined;
  const { id, serial = 0 } = likely.groups ?? {};
  const userIds = readings.flatMap(({ groups }) => groups?.id ?? []);
  const name = entry.name.slice(0, likely.index);
  return { entry, system: 'canvas', name, id, userIds, isLate: late.length > 0, serial: Number(serial) };
}

/** Names such as lab_2026_11_ada.zip look like Canvas's, but it never gives one user two files of one number. */
export function canvasReader(entries: readonly Entry[]): UploadReader {
  const keys = entries
    .flatMap((entry) => canvasUpload(entry) ?? [])
    .flatMap(({ id, serial }) => (serial ? `${id} ${serial}` : []));
  return new Set(keys).size === keys.length ? canvasUpload : () => undefined;
}

export function canvasGradeColumns(headings: Row, chapter: string): number[] {
  const assignments = headings.flatMap((cell, at) => (ASSIGNMENT.test(cell.trim()) ? at : []));
  const ours = assignments.filter((at) => headings[at]?.toLowerCase().includes(chapter.toLowerCase()));
  return ours.length > 0 ? ours : assignments;
}

export function canvasSheet({ headings, body, column }: Table): SheetReader | undefined {
  const idColumn = headings.findIndex((each) => each.trim() === 'ID');
  if (idColumn < 1 || !ASSIGNMENT.test(headings[column]?.trim() ?? '')) return undefined;
  const points = body.find(
    (row) => /^\s*points possible/i.test(row[0] ?? '') || (!row[idColumn] && /\d/.test(row[column] ?? '')),
  );
  const rowsOf = ({ name, userIds = [] }: Sender): Row[] => {
    const numbered = body.filter((row) => userIds.includes(row[idColumn]?.trim() ?? ''));
    const named = numbered.filter(
      (row) => asFileName(row.slice(0, idColumn).join('')) === asFileName(name.replace(/(_\d+)+$/, '')),
    );
    return [named, numbered].find(({ length }) => length === 1) ?? [];
  };
  return {
    rowsOf: (sender) => (sender.system === 'canvas' ? rowsOf(sender) : undefined),
    maximumOf: () => points?.[column]?.trim() || undefined,
    idColumn,
  };
}

/** Canvas writes `Lovelace, Ada` as `lovelaceada`. */
export function asFileName(name: string): string {
  return plainName(name).replace(/[^\p{L}\p{N}]/gu, '');
}
