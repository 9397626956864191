// Hand-ins that a lecturer has named, and any sheet that has a name or a student number in each row.
import type { Entry } from '../../../files/entries.js';
import type { Row } from '../csv.js';
import { asFileName } from './canvas.js';
import { plainName, type Sender, type SheetReader, type Table, type Upload } from './source.js';

const GRADE = /^(grade|mark|score)s?$/i;
const MAXIMUM = /^max(imum)?( (grade|mark|score|point)s?)?$/i;
const GROUP = /^(group|team|gru|équipe|groep)/i;
const IDENTIFIER = /\b(s?id|identifier|number|no|login)\b|matri/i;

export function plainUpload(entry: Entry): Upload {
  const name =
    entry.kind === 'file' || /\.zip$/i.test(entry.name) ? entry.name.replace(/\.[a-z\d]{1,4}$/i, '') : entry.name;
  return { entry, system: 'plain', name: name.normalize() };
}

export function plainGradeColumns(headings: Row): number[] {
  return headings.flatMap((cell, at) => (GRADE.test(cell.trim()) ? at : []));
}

export function plainSheet({ headings }: Table): SheetReader {
  const at = headings.findIndex((each) => MAXIMUM.test(each.trim()));
  return { rowsOf: () => undefined, maximumOf: (row) => (at < 0 ? undefined : (row[at] ?? '')) };
}

/** Finds people in a sheet that does not know them by the ids of the system that they handed in to. */
export class People {
  private readonly hasIds: boolean;

  /** @param foreignColumn Another system's numbers, which say nothing of who is who. */
  constructor(
    private readonly table: Table,
    senders: readonly Sender[],
    private readonly foreignColumn?: number,
  ) {
    this.hasIds = senders.some(({ members = [] }) => members.some(({ ids }) => this.rowsWith(ids).length > 0));
  }

  /** For each person or group behind a hand-in, their rows. One who cannot be told for certain has none. */
  rowsOf({ name, members, system }: Sender): { readonly name: string; readonly rows: readonly Row[] }[] {
    const { headings, body } = this.table;
    // Where the sheet has the class's ids, a name that fits is a namesake's.
    if (members)
      return members.map((each) => ({
        name: each.name,
        rows: this.hasIds && each.ids[0] ? onlyOne(this.rowsWith(each.ids)) : this.rowOf(each.name),
      }));
    const inGroup = body.filter((row) =>
      headings.some((each, at) => GROUP.test(each.trim()) && row[at] && plainName(row[at]) === plainName(name)),
    );
    if (inGroup[0]) return [{ name, rows: inGroup }];
    if (system === 'canvas') return [{ name, rows: onlyOne(this.rowsNaming(name, asFileName)) }];
    return [{ name, rows: /^\d+$/.test(name) ? onlyOne(this.rowsWith([name])) : this.rowOf(name) }];
  }

  /** `Lovelace, Ada` is `ada-lovelace`, unless someone has that very name. */
  rowOf(name: string): Row[] {
    const asWritten = (text: string): string => text.normalize().trim();
    const spellings = [asWritten, (text: string): string => wordsOf(text).join(' '), inAnyOrder];
    return onlyOne(spellings.map((keyOf) => this.rowsNaming(name, keyOf)).find(({ length }) => length > 0) ?? []);
  }

  /** A name may fill one cell, or two that stand side by side. */
  private rowsNaming(name: string, keyOf: (text: string) => string): Row[] {
    const { body, column } = this.table;
    const key = keyOf(name);
    const fits = (row: Row): boolean =>
      row.some((cell, at) => at !== column && [cell, `${cell} ${row[at + 1] ?? ''}`].map(keyOf).includes(key));
    return /\p{L}/u.test(key) ? body.filter(fits) : [];
  }

  /** A bare number is an id only under such a heading, since it may as well be a score. */
  private rowsWith(ids: readonly string[]): Row[] {
    const { headings, body, column } = this.table;
    const mayBe = (id: string, at: number): boolean =>
      at !== column && at !== this.foreignColumn && (/\D/.test(id) || at === 0 || IDENTIFIER.test(headings[at] ?? ''));
    return body.filter((row) =>
      row.some((cell, at) => ids.some((id) => mayBe(id, at) && cell.trim().toLowerCase() === id.toLowerCase())),
    );
  }
}

function onlyOne(rows: Row[]): Row[] {
  return rows.length === 1 ? rows : [];
}

function wordsOf(name: string): string[] {
  return plainName(name).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The order of a person's names does not matter. That of `Lab 1 Team 2` does. */
function inAnyOrder(name: string): string {
  return (/\d/.test(name) ? wordsOf(name) : wordsOf(name).sort()).join(' ');
}
