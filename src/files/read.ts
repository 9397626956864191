import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { portablePath } from './paths.js';

/** A text file as any editor may have saved it: UTF-8, UTF-16 or Windows-1252. Its lines end in `\n`. */
export function readText(file: string, maxBytes: number = LIMITS.sourceBytes): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new InputError('This is not a file.', 'Name a text file.', { file });
  if (stats.size > maxBytes) {
    const message = `This file has ${stats.size} bytes, and the limit on file size is ${maxBytes}.`;
    throw new InputError(message, 'Split it into smaller files.', { file });
  }
  const text = decode(readFileSync(file));
  if (text.includes('\0')) {
    throw new InputError('This is a binary file, not text.', 'Save it as plain text (UTF-8).', { file, line: 1 });
  }
  return text.replace(/\r\n?/g, '\n');
}

function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  // Streaming keeps off a shortcut in some versions of Node that reads Windows-1252 as Latin-1.
  return isUtf8(bytes)
    ? new TextDecoder().decode(bytes)
    : new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/**
 * The files under a folder whose names match, in the same order on every system. Hidden entries and
 * `node_modules` are passed over, and so are links to folders, which may go round in a circle.
 * A folder that does not exist has no files.
 */
export function filesUnder(folder: string, pattern: RegExp = /./): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path, pattern);
      return pattern.test(entry.name) && statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
    });
}

/** The files under a folder, byte for byte, by their paths within it. */
export function readFolder(folder: string): Map<string, Buffer> {
  return new Map(filesUnder(folder).map((file) => [portablePath(folder, file), readFileSync(file)]));
}
