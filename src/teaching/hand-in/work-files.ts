// Which files of a folder are the student's work, and what the hand-in says of itself.
import { join } from 'node:path';
import { z } from 'zod';
import { BEFORE } from '../../course/submission.js';
import { RECORD } from '../../course/work/work-folder.js';
import { decode } from '../../files/encoding.js';
import type { Entry, FileEntry, FolderEntry } from '../../files/entries.js';
import { under } from '../../files/file-sets.js';
import { exists } from '../../files/paths.js';
import { readBytes, readFolder } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';

/** The group's names, one a line. */
export const NAMES = 'names.txt';
/** The page to print, which `hand-in` makes afresh each time. */
export const PRINTABLE = 'hand-in.html';

const LITTER = /^(\..*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/i;
const MOST_NAMES = 20;
const nameLine = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .refine((line) => !line.startsWith('#'));

/** What a system, an editor or npm leaves lying about. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

export function isZip({ kind, name }: Entry): boolean {
  return kind === 'file' && /\.zip$/i.test(name);
}

/** By their paths within the folder. Pictures are left out, since they are drawn again from the design. */
export function workFilesIn(folder: FolderEntry): Map<string, FileEntry> {
  const isWanted = (entry: Entry, path: string): boolean =>
    [RECORD, BEFORE].includes(path) ||
    !(isLitter(entry.name) || isZip(entry) || ['diagrams', PRINTABLE].includes(path));
  const walk = ({ list }: FolderEntry, prefix: string): [string, FileEntry][] =>
    list()
      .filter((entry) => isWanted(entry, prefix + entry.name))
      .flatMap((entry) =>
        entry.kind === 'file' ? [[prefix + entry.name, entry]] : walk(entry, `${prefix}${entry.name}/`),
      );
  return new Map(walk(folder, ''));
}

export function namesIn(files: FileSet): string[] {
  const lines = decode(Buffer.from(files.get(NAMES) ?? '')).split(/[\r\n]+/);
  return lines.flatMap((line) => nameLine.safeParse(line).data ?? []).slice(0, MOST_NAMES);
}

/** The files of a student's own folder that go into a hand-in. A link is followed, so that what it leads to goes too. */
export function ownFilesIn(folder: string): FileSet {
  const isWanted = (name: string): boolean =>
    !name.split('/').some(isLitter) && !/^diagrams\/|\.zip$/i.test(name) && name !== PRINTABLE;
  const record = join(folder, RECORD);
  return new Map([
    ...[...readFolder(folder)].filter(([name]) => isWanted(name)),
    ...under(BEFORE, readFolder(join(folder, BEFORE))),
    ...(exists(record) ? [[RECORD, readBytes(record)] as const] : []),
  ]);
}
