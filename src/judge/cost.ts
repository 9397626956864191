// What a change of rules cost. A shortcut touches little, so this also counts what it leaves in the code that it does
// touch. These are facts to think about, not a score.
import { diffLines } from 'diff';
import { bulksIn, conditionsIn, declarationAt, type Unit, unitsIn } from '../code/bulk.js';
import { sourceFilesAt } from '../code/program/source-files.js';
import { changesBetween } from '../compare/changes.js';
import { pairClasses } from '../compare/classes/pair-classes.js';
import { readFolder } from '../files/read.js';
import { type ClassDiagram, simpleName } from '../model/class-diagram.js';
import { ClassIndex } from '../model/class-index.js';
import type { Change } from '../model/element.js';
import { keeping } from '../model/forms.js';
import { readCodeIn } from './gather/gather.js';
import type { Pipeline } from './gather/pipeline.js';

export interface Cost {
  /** Classes, and beside them literals, aliases and functions. A function's name ends in `()`. */
  readonly added: readonly string[];
  readonly edited: readonly string[];
  readonly removed: readonly string[];
  /** Classes, as `Old → New`. A class that only follows such a change of name is untouched. */
  readonly renamed: readonly string[];
  readonly untouched: number;
  /** Pairs of classes, as `A → B`, where the first now knows the second and did not before. */
  readonly couplings: readonly string[];
  readonly linesAdded: number;
  readonly linesRemoved: number;
  /** How many more `if`, `?:`, `&&` and `||` there are outside the new classes. It is negative if there are fewer. */
  readonly conditionsAdded: number;
  /** The old class that grew most, and its part of all the growth, counted in names used inside bodies. */
  readonly mostGrown?: { readonly name: string; readonly percent: number };
  /** What `critique` asks now and did not ask before, as `subject [rule]`. */
  readonly observations: readonly string[];
}

/** Gives some text with each renamed class under its new name. */
type Respelling = (text: string) => string;

/** The cost of going from one folder of code to another. */
export async function costOf(pipeline: Pipeline, beforeFolder: string, afterFolder: string): Promise<Cost> {
  const [oldCode, newCode] = [await readCodeIn(pipeline, beforeFolder), await readCodeIn(pipeline, afterFolder)];
  const [before, after] = [keeping(oldCode.diagram), keeping(newCode.diagram)];
  const renamed = renamedBetween(before, after);
  const respelt = (text: string): string => text.replace(/[\p{L}\p{N}_$]+/gu, (word) => renamed.get(word) ?? word);
  const { critique } = await import('../critique/critique.js');
  const [asked = [], asks = []] = [oldCode, newCode].map((code) =>
    critique(code).findings.map(({ rule, subject }) => `${subject} [${rule}]`),
  );
  const classes = changesBetween(
    unitsOf(before, beforeFolder).map(({ name, text }) => ({ name: respelt(name), text: respelt(text) })),
    unitsOf(after, afterFolder),
    ({ name }) => name,
    ({ text }) => text.replace(/\s+/g, ''),
  );
  const named = (...wanted: readonly (Change | undefined)[]): string[] =>
    classes.filter(({ change }) => wanted.includes(change)).map(({ item }) => item.name);
  const added = named('added');
  return {
    added,
    edited: named('changed'),
    removed: named('removed'),
    renamed: [...renamed].map((names) => names.join(' → ')),
    untouched: named(undefined).filter((name) => ![...renamed.values()].includes(name)).length,
    couplings: addedTo(couplingsIn(before).map(respelt), couplingsIn(after)),
    ...linesChanged(beforeFolder, afterFolder, respelt),
    conditionsAdded: conditionsOutside(added, afterFolder) - conditionsOutside([], beforeFolder),
    mostGrown: mostGrownOf(named('changed', undefined), beforeFolder, afterFolder, respelt),
    observations: addedTo(asked.map(respelt), asks),
  };
}

function renamedBetween(before: ClassDiagram, after: ClassDiagram): Map<string, string> {
  const pairs = [...pairClasses(new ClassIndex(before), new ClassIndex(after))];
  return new Map(
    pairs.flatMap(([old, { name }]) => (simpleName(old) === simpleName(name) ? [] : [[old, name] as const])),
  );
}

function conditionsOutside(classes: readonly string[], folder: string): number {
  const names = new Set(classes.map((name) => simpleName(name).replace('()', '')));
  return sourceFilesAt(folder)
    .flatMap(conditionsIn)
    .filter((owner) => !names.has(owner)).length;
}

function mostGrownOf(
  classes: readonly string[],
  beforeFolder: string,
  afterFolder: string,
  respelt: Respelling,
): Cost['mostGrown'] {
  const before = new Map([...sizesIn(beforeFolder)].map(([name, size]) => [respelt(name), size]));
  const grown = [...sizesIn(afterFolder)]
    .map(([name, size]) => ({ name, growth: size - (before.get(name) ?? 0) }))
    .filter(({ growth }) => growth > 0)
    .sort((a, b) => b.growth - a.growth);
  const total = grown.reduce((sum, { growth }) => sum + growth, 0);
  const most = grown.find(({ name }) => classes.map(simpleName).includes(name));
  return most && { name: most.name, percent: Math.round((100 * most.growth) / total) };
}

function sizesIn(folder: string): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const { owner, subject, size } of sourceFilesAt(folder).flatMap((file) => bulksIn(file))) {
    const unit = subject.includes('.') || subject === owner ? owner : `${subject}()`;
    sizes.set(unit, (sizes.get(unit) ?? 0) + size);
  }
  return sizes;
}

function addedTo(before: readonly string[], after: readonly string[]): string[] {
  return changesBetween(before, after, String).flatMap(({ item, change }) => (change === 'added' ? item : []));
}

function unitsOf({ classes }: ClassDiagram, folder: string): Unit[] {
  return [
    ...classes.map((box) => ({ name: box.name, text: declarationAt(box) })),
    ...sourceFilesAt(folder).flatMap(unitsIn),
  ];
}

function couplingsIn({ relations }: ClassDiagram): string[] {
  return [...new Set(relations.filter(({ from, to }) => from !== to).map(({ from, to }) => `${from} → ${to}`))];
}

function linesChanged(
  beforeFolder: string,
  afterFolder: string,
  respelt: Respelling,
): Pick<Cost, 'linesAdded' | 'linesRemoved'> {
  const [before, after] = [readFolder(beforeFolder), readFolder(afterFolder)];
  const changes = [...new Set([...before.keys(), ...after.keys()])].flatMap((name) =>
    diffLines(respelt(String(before.get(name) ?? '')), String(after.get(name) ?? ''), { ignoreWhitespace: true }),
  );
  const total = (kind: 'added' | 'removed'): number =>
    changes.reduce((sum, change) => sum + (change[kind] ? change.count : 0), 0);
  return { linesAdded: total('added'), linesRemoved: total('removed') };
}
