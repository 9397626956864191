import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { noteOutput } from './inputs.js';

/** Files by their paths within some folder, written with forward slashes. */
export type FileSet = ReadonlyMap<string, string | Uint8Array>;

/** Whether the file exists and has just this content. */
export function hasContent(file: string, content: string | Uint8Array): boolean {
  return existsSync(file) && readFileSync(file).equals(Buffer.from(content));
}

/** Writes a file whole or not at all, so that an interruption never leaves half of one. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  if (!hasContent(file, content)) throughDraft(file, (draft) => writeFileSync(draft, content));
  noteOutput(file);
}

/** The same for a file of the user's, which keeps its permissions. If it is a link, what it leads to is written. */
export function rewrite(file: string, content: string | Uint8Array): void {
  if (!existsSync(file)) return writeWhole(file, content);
  throughDraft(realpathSync(file), (draft) => {
    writeFileSync(draft, content);
    chmodSync(draft, statSync(file).mode);
  });
}

/** Makes a new folder whole or not at all. It fails if a folder with anything in it is already there. */
export function createFolder(folder: string, files: FileSet): void {
  throughDraft(folder, (draft) => {
    mkdirSync(draft);
    for (const [name, content] of files) {
      mkdirSync(dirname(join(draft, name)), { recursive: true });
      writeFileSync(join(draft, name), content);
    }
  });
}

/** On Windows a rename fails while an editor or a virus scanner has the file open, which is seldom for long. */
export function rename(from: string, to: string, triesLeft: number = process.platform === 'win32' ? 20 : 0): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (triesLeft === 0 || !['EPERM', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    rename(from, to, triesLeft - 1);
  }
}

function throughDraft(target: string, fill: (draft: string) => void): void {
  const draft = join(dirname(target), `.${basename(target)}.${randomUUID()}.draft`);
  mkdirSync(dirname(target), { recursive: true });
  try {
    fill(draft);
    rename(draft, target);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw Object.assign(error as Error, { path: target });
  }
}
