import { statSync } from 'node:fs';
import { exists, portablePath } from '../../files/paths.js';
import { filesUnder } from '../../files/read.js';
import { InputError } from '../../model/input-error.js';

export const TYPESCRIPT_FILE = /\.(?:[cm]?ts|tsx)$/;
const DECLARATION_ENDING = /\.d\.([cm]?)ts$/;
const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__|__mocks__)\//;
const TEST_ENDING = /\.(?:test|spec)\.\w+$/;

/** The TypeScript files that a path stands for. Tests and compiler output count only where there is nothing else. */
export function sourceFilesAt(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) {
    const fix = 'Check the spelling, and which folder you are in.';
    throw new InputError('There is no such file or folder.', fix, { file: path });
  }
  if (!stats.isDirectory()) {
    if (TYPESCRIPT_FILE.test(path)) return [path];
    if (isMiscased(path)) throw miscased(path);
    throw new InputError('This is not a TypeScript file.', 'Name a .ts file, or a folder of them.', { file: path });
  }
  const all = filesUnder(path, new RegExp(TYPESCRIPT_FILE, 'i'));
  const odd = all.find(isMiscased);
  if (odd) throw miscased(odd);
  if (all.length === 0) {
    const fix = 'Name a folder with .ts files in it.';
    throw new InputError('This folder has no TypeScript files.', fix, { file: path });
  }
  const written = all.filter((file) => !isTest(portablePath(path, file)) && !isCompilerOutput(file));
  return written.length > 0 ? written : all;
}

export function isTest(name: string): boolean {
  return TEST_FOLDER.test(name) || TEST_ENDING.test(name);
}

function isCompilerOutput(file: string): boolean {
  return DECLARATION_ENDING.test(file) && exists(file.replace(DECLARATION_ENDING, '.$1js'));
}

function isMiscased(file: string): boolean {
  return !TYPESCRIPT_FILE.test(file) && TYPESCRIPT_FILE.test(file.toLowerCase());
}

function miscased(file: string): InputError {
  return new InputError('TypeScript reads no file whose ending has capitals.', 'Rename it to end in .ts.', { file });
}
