import { join } from 'node:path';
import { compare } from '../../src/compare/compare.js';
import { portablePath } from '../../src/files/paths.js';
import { filesUnder, readText } from '../../src/files/read.js';
import { ROOT } from '../support/binary.js';
import { diagramsIn, program } from './models.js';

export const MOVES = 'monopoly-1-moves';
export const SQUARES = 'monopoly-2-special-squares';
export const CARDS = 'monopoly-4-cards-and-jail';
export const RENT = 'monopoly-3-property-and-rent';
export const BOWLING = 'bowling';
export const INVADERS = 'space-invaders';

/** Replaces text in the files whose paths end so. An empty ending means every file. */
export type Edit = [ending: string, from: string | RegExp, to: string];

const untouched = new Map<string, ReturnType<typeof program>>();

/** A chapter compared strictly with its solution, after some edits to a copy of its design. */
export async function withDesign(chapter: string, ...edits: Edit[]) {
  return compare({ ...(await solutionOf(chapter)), design: designOf(chapter, edits), strict: true });
}

export function solutionOf(chapter: string) {
  if (!untouched.has(chapter)) untouched.set(chapter, programOf(chapter, []));
  return untouched.get(chapter)!;
}

/** The same, after some edits to a copy of its code, which is read and run afresh. */
export async function withCode(chapter: string, ...edits: Edit[]) {
  return compare({ ...(await programOf(chapter, edits)), design: designOf(chapter, []), strict: true });
}

function designOf(chapter: string, edits: Edit[]) {
  return edited(textsIn(chapter, 'design'), edits).flatMap(([name, text]) => diagramsIn(text, name));
}

export function programOf(chapter: string, edits: Edit[], texts = textsIn(chapter, 'solution')) {
  const code = edited(texts, edits).map(([name, text]) => [`code/${name}`, text]);
  const scenarios = readText(join(ROOT, 'iterations', chapter, 'scenarios.ts')).replaceAll('./solution/', './code/');
  return program({ ...Object.fromEntries(code), 'scenarios.ts': scenarios });
}

export function textsIn(chapter: string, part: string): [string, string][] {
  const folder = join(ROOT, 'iterations', chapter, part);
  return filesUnder(folder).map((file) => [portablePath(folder, file), readText(file)]);
}

function edited(texts: [string, string][], edits: Edit[]) {
  return edits.reduce((before, [ending, from, to]) => {
    const after = before.map(([name, text]): [string, string] => [
      name,
      name.endsWith(ending) ? text.replace(from, to) : text,
    ]);
    if (String(after) === String(before))
      throw new Error(`No file "*${ending}" has ${from}: this edit is out of date.`);
    return after;
  }, texts);
}
