// GitHub Classroom calls each repository `<assignment>-<user or group>`, and its roster says who each user is.
import type { Entry } from '../../../files/entries.js';
import { groupsOf } from '../../../model/lists.js';
import { type Row, readCsv } from '../csv.js';
import { type Member, plainName, type UploadReader } from './source.js';

const USER = 'github_username';

interface Owner extends Member {
  /** The ends of the names of the repositories that may be theirs. */
  readonly endings: readonly string[];
}

/** @param sheets Any of these may be the roster. */
export async function classroomReader(entries: readonly Entry[], sheets: readonly Entry[]): Promise<UploadReader> {
  const owners = (await Promise.all(sheets.map(ownersIn))).find(({ length }) => length > 0) ?? [];
  const endings = new Set(owners.flatMap((each) => each.endings));
  // `bowling-ann-lee` may be ann-lee's or lee's. The assignment's name is the start that the most repositories share.
  const starts = entries.flatMap(({ name }) =>
    [...endings].flatMap((ending) =>
      `-${name.toLowerCase()}`.endsWith(`-${ending}`) ? name.toLowerCase().slice(0, -ending.length) : [],
    ),
  );
  const [start] = groupsOf(starts, String).sort((a, b) => b.length - a.length || a[0].length - b[0].length)[0] ?? [];
  return (entry) => {
    const id = entry.name.slice(start?.length);
    const theirs = owners.filter((each) => each.endings.some((ending) => start + ending === entry.name.toLowerCase()));
    const [only, second] = theirs;
    const members = theirs.map(({ name, ids }) => ({ name, ids }));
    return only && { entry, system: 'classroom', name: second ? id : only.name, id, members };
  };
}

async function ownersIn(sheet: Entry): Promise<Owner[]> {
  if (sheet.kind !== 'file') return [];
  const bytes = new Uint8Array(await (await sheet.read()).arrayBuffer());
  const { rows, top } = readCsv(sheet.path, (row) => row.map(plainName).includes(USER), bytes);
  const headings = rows[top]?.map(plainName);
  if (!headings) return [];
  const cell = (row: Row, heading: string): string => row[headings.indexOf(heading)]?.trim() ?? '';
  return rows.slice(top + 1).map((row) => {
    const [user, identifier] = [cell(row, USER), cell(row, 'identifier') || cell(row, 'roster_identifier')];
    const group = plainName(cell(row, 'group_name'))
      .replace(/[^a-z\d_]+/g, '-')
      .replace(/^-|-$/g, '');
    // A student may give GitHub any name at all. The identifier is the lecturer's.
    return {
      name: identifier || user,
      ids: [identifier, user].filter(Boolean),
      endings: [user.toLowerCase(), group].filter(Boolean),
    };
  });
}
