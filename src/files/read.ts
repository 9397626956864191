import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { decode } from './encoding.js';
import { noteInput, openFiles } from './inputs.js';
import { exists, isInside, portablePath } from './paths.js';

/** A text file as any editor may have saved it: UTF-8, UTF-16 or Windows-1252. Its lines end in `\n`. */
export function readText(file: string, maxBytes: number = LIMITS.sourceBytes): string {
  noteInput(file);
  const stats = statSync(file);
  if (!stats.isFile()) throw new InputError('This is not a file.', 'Name a text file.', { file });
  if (stats.size > maxBytes) {
    const message = `This file has ${stats.size} bytes, and the limit on file size is ${maxBytes}.`;
    throw new InputError(message, 'Split it into smaller files.', { file });
  }
  const text = decode(readBytes(file));
  if (text.includes('\0')) {
    throw new InputError('This is a binary file, not text.', 'Save it as plain text (UTF-8).', { file, line: 1 });
  }
  if (text.startsWith('{\\rtf')) {
    const fix = 'Save it as plain text. In TextEdit, choose Format, and then Make Plain Text.';
    throw new InputError('This is rich text (RTF), not plain text.', fix, { file, line: 1 });
  }
  return text.replace(/\r\n?/g, '\n');
}

/** A file just as it was saved. */
export function readBytes(file: string): Buffer {
  return noteInput(file) ?? openFiles.get(file) ?? readFileSync(file);
}

/**
 * The files under a folder whose names match, in the same order on every system. Hidden entries and `node_modules`
 * are passed over. A link to a folder elsewhere is followed, once. A folder that does not exist has no files.
 * @param leftOut Entries of the folder itself to pass over.
 */
export function filesUnder(folder: string, pattern: RegExp = /./, leftOut: readonly string[] = []): string[] {
  if (!exists(folder)) return [];
  const roots = [realpathSync(folder)];
  const leadsSomewhereNew = (path: string): boolean => {
    if (!lstatSync(path).isSymbolicLink()) return true;
    const target = realpathSync(path);
    if (roots.some((root) => isInside(root, target) || isInside(target, root))) return false;
    roots.push(target);
    return true;
  };
  // A listing's own word on an entry is not used: in OneDrive and Dropbox it calls ordinary folders links.
  const walk = (parent: string): string[] =>
    readdirSync(parent)
      .filter(
        (name) => !name.startsWith('.') && name !== 'node_modules' && !(parent === folder && leftOut.includes(name)),
      )
      .sort()
      .flatMap((name) => {
        const path = join(parent, name);
        const stats = existsSync(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
        if (stats?.isDirectory()) return exists(path) && leadsSomewhereNew(path) ? walk(path) : [];
        return stats?.isFile() && pattern.test(name) ? [path] : [];
      });
  return walk(folder);
}

/** The files under a folder, byte for byte, by their paths within it. */
export function readFolder(folder: string): Map<string, Buffer> {
  return new Map(filesUnder(folder).map((file) => [portablePath(folder, file), readBytes(file)]));
}
