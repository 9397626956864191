// What a student has put in their folder beside the design, the code and the tests, which their code may well need.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { differingFrom } from '../../files/file-sets.js';
import { readFolder } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';
import { listed } from '../../model/words.js';
import { DECISIONS } from './decisions.js';
import { TO_DO_LIST } from './to-do-list.js';
import { WORK_TSCONFIG } from './tsconfig.js';

/** What `begin` makes afresh for each chapter, and what `diagrams` draws. */
const RENEWED = new Set(['design', 'code', 'tests', 'scenarios.ts', 'earlier', 'diagrams', TO_DO_LIST, DECISIONS]);
/** Hidden entries that the workbook, an editor or the system keeps for itself. */
const NOT_THEIRS = /^\.(?:workbook.*|before|git|DS_Store|vscode|idea|.*\.(?:draft|swp))$/;

/** Such as `lib/`, a data file, and `tsconfig.json` with whatever was added to it. */
export function belongingsIn(folder: string): FileSet {
  return new Map([...readFolder(folder)].filter(([name]) => !RENEWED.has(name.split('/')[0] ?? '')));
}

/** A line on what was copied that not every folder starts with, and one on what was not copied. */
export function accountOf(folder: string): [path: string, what: string][] {
  const own = differingFrom(belongingsIn(folder), new Map([WORK_TSCONFIG]));
  const copied = [...new Set([...own.keys()].map((name) => name.replace(/\/.*/, '/')))];
  const left = leftBehindIn(folder);
  const lines: [string, string][] = [];
  if (copied.length > 0) lines.push(['also copied', listed(copied)]);
  if (left.length > 0) lines.push(['not copied', `${listed(left)}: copy by hand what your code needs`]);
  return lines;
}

/** Hidden files and installed packages, which are never copied. */
function leftBehindIn(folder: string): string[] {
  return ['', 'code/', 'tests/']
    .filter((part) => existsSync(join(folder, part)))
    .flatMap((part) =>
      readdirSync(join(folder, part))
        .filter((name) => name === 'node_modules' || (name.startsWith('.') && !NOT_THEIRS.test(name)))
        .map((name) => part + name),
    );
}
