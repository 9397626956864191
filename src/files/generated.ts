// The one way to write a file that the tool makes, and that a person might edit.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hasContent, rename, writeWhole } from './write.js';

/**
 * A version that has been edited is first given another name.
 * @returns Its new path, if there was one.
 */
export function writeGenerated(
  file: string,
  content: string | Uint8Array,
  isUnedited: (bytes: Buffer) => boolean,
): string | undefined {
  const isEdited = existsSync(file) && !hasContent(file, content) && !isUnedited(readFileSync(file));
  const kept = isEdited ? freeNameFor(file) : undefined;
  if (kept) rename(file, kept);
  writeWhole(file, content);
  return kept;
}

function freeNameFor(file: string, count: number = 1): string {
  const name = join(dirname(file), `yours-${count > 1 ? `${count}-` : ''}${basename(file)}`);
  return existsSync(name) ? freeNameFor(file, count + 1) : name;
}
