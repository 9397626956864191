import { join } from 'node:path';
import { BEFORE } from '../../course/submission.js';
import { RECORD } from '../../course/work/work-folder.js';
import { under } from '../../files/file-sets.js';
import { exists } from '../../files/paths.js';
import { readBytes, readFolder } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';
import { isLitter, PRINTABLE } from './work-files.js';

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
