// Each system names hand-ins in its own way, and has its own sheet of grades. These are what its reader gives.
import type { Entry } from '../../../files/entries.js';
import type { Row } from '../csv.js';

/** A student or a group. */
export interface Sender {
  /** No other sender in the class has the same. */
  readonly student: string;
  /** The name as it was given, which another may share. */
  readonly name: string;
  readonly system: 'moodle' | 'canvas' | 'gradescope' | 'classroom' | 'plain';
  /** What that system knows them by. It means nothing to any other. */
  readonly id?: string;
  /** For Canvas: each number in the file's name that may be the user's. An anonymous hand-in has none. */
  readonly userIds?: readonly string[];
  /** Where the system lists who is behind a hand-in. */
  readonly members?: readonly Member[];
  readonly isLate?: boolean;
}

export interface Member {
  readonly name: string;
  /** Such as a student number, an email address and a user name. */
  readonly ids: readonly string[];
}

export interface Upload extends Omit<Sender, 'student'> {
  readonly entry: Entry;
  /** Canvas numbers files in the order of their arrival. */
  readonly serial?: number;
}

/** Tells whose an entry is, if it is named as the reader's system names them. */
export type UploadReader = (entry: Entry) => Upload | undefined;

/** A sheet of grades, below its headings. */
export interface Table {
  readonly headings: Row;
  readonly body: readonly Row[];
  /** The column for the grade. */
  readonly column: number;
}

/** What one kind of sheet says of its rows. */
export interface SheetReader {
  /** The rows that are certainly this sender's. Undefined if the sheet does not know them by that system's ids. */
  readonly rowsOf: (sender: Sender) => readonly Row[] | undefined;
  /** What a row's grade is out of, if the sheet says. */
  readonly maximumOf: (row: Row) => string | undefined;
  /** The sheet's own words for how late a row's work was. */
  readonly latenessOf?: (row: Row) => string | undefined;
  readonly commentColumn?: number;
  /** The column of the system's own numbers, which may by chance equal another student's number. */
  readonly idColumn?: number;
}

/** A name without its accents and capitals. */
export function plainName(name: string = ''): string {
  return name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim();
}
