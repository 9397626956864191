// Small JSON files that may be lost without losing anyone's work.
import { readFileSync } from 'node:fs';
import { untracked } from './inputs.js';
import { unlessRefused } from './system-error.js';
import { writeWhole } from './write.js';

/** A file that is missing or damaged is as good as none. */
export function readScratch<T>(file: string): T | undefined {
  return unlessRefused(() => JSON.parse(readFileSync(file, 'utf8')) ?? undefined);
}

/** If the file cannot be written, the command goes on. */
export function writeScratch(file: string, value: unknown): void {
  unlessRefused(() => untracked(() => writeWhole(file, JSON.stringify(value))));
}
