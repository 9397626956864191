// Pieces of lines, and changes to them that keep the rest of a file as it was saved.
import { accessSync, constants } from 'node:fs';
import { savedTextOf } from '../files/encoding.js';
import { readBytes, readText } from '../files/read.js';
import { unlessRefused } from '../files/system-error.js';
import { rewrite } from '../files/write.js';
import { InputError } from '../model/input-error.js';
import { groupBy } from '../model/lists.js';
import type { Place } from '../model/place.js';

/** Its column is counted from 0. */
export interface Span extends Place {
  readonly column: number;
  readonly length: number;
}

export interface Edit extends Span {
  readonly text: string;
}

export function lineAt({ file, line }: Place): string {
  return unlessRefused(() => readText(file).split('\n')[line - 1]) ?? '';
}

export function spanAt(file: string, text: string, offset: number, length: number): Span {
  const before = text.slice(0, offset).split('\n');
  return { file, line: before.length, column: before.at(-1)?.length ?? 0, length };
}

export function covers({ file, line, column, length }: Span, at: Omit<Span, 'length'>): boolean {
  return file === at.file && line === at.line && column <= at.column && at.column <= column + length;
}

/** @param text With any line ends, and perhaps a byte order mark. */
export function withEdits(text: string, edits: readonly Edit[]): string {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const lines = text.slice(mark.length).split(/(?<=\n|\r(?!\n))/);
  for (const { line, column, length, text: put } of edits.toSorted((a, b) => b.column - a.column)) {
    const old = lines[line - 1] ?? '';
    lines[line - 1] = old.slice(0, column) + put + old.slice(column + length);
  }
  return mark + lines.join('');
}

/** Changes every file, or none. */
export function saveEdits(edits: readonly Edit[]): void {
  const changes = [...groupBy(edits, ({ file }) => file)].map(([file, own]) => {
    accessSync(file, constants.W_OK);
    const before = readBytes(file);
    const { text, encode } = savedTextOf(before);
    try {
      return { file, before, after: encode(withEdits(text, own)) };
    } catch {
      throw new InputError("This file's encoding lacks a letter of the new name.", 'Save it as UTF-8, and try again.', {
        file,
      });
    }
  });
  const done: typeof changes = [];
  try {
    for (const change of changes) {
      rewrite(change.file, change.after);
      done.push(change);
    }
  } catch (error) {
    for (const { file, before } of done) rewrite(file, before);
    throw error;
  }
}
