import { existsSync } from 'node:fs';
import { type Entry, entryAt } from '../files/entries.js';
import { type FileSet, writeWhole } from '../files/write.js';
import { unzipped, zipOf } from '../files/zip.js';
import { InputError } from '../model/input-error.js';

/** A zip is replaced only if the same command made it. @param telltale The name of a file that such a zip has. */
export async function demandReplaceable(file: string, telltale: string): Promise<void> {
  if (!/\.zip$/i.test(file)) throw new InputError('This is not the name of a zip.', 'End it with .zip.', { file });
  if (!existsSync(file)) return;
  const holds = (entry: Entry): boolean => (entry.kind === 'file' ? entry.name === telltale : entry.list().some(holds));
  const old = entryAt(file);
  if (old.kind === 'file' && (await unzipped(old).then(holds, () => false))) return;
  throw new InputError('Something else already has this name.', 'Move it, or choose another name with --out.', {
    file,
  });
}

/** @param programs The files that are to be executable. */
export async function writeZip(file: string, files: FileSet, programs?: readonly string[]): Promise<void> {
  writeWhole(file, await zipOf(files, programs));
}
