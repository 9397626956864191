// Small JSON files that may be lost without losing anyone's work.
import { readFileSync } from 'node:fs';
import { untracked } from './inputs.js';
import { asInputError } from './system-error.js';
import { writeWhole } from './write.js';

/** A file that is missing or damaged is as good as none. */
export function readScratch<T>(file: string): T | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) ?? undefined;
  } catch {
    return undefined;
  }
}

/** If the file cannot be written, the command goes on. */
export function writeScratch(file: string, value: unknown): void {
  try {
    untracked(() => writeWhole(file, JSON.stringify(value)));
  } catch (error) {
    if (!asInputError(error)) throw error;
  }
}
