// What a change of rules cost, in classes and couplings. These are facts to think about, not a score.
import { diffLines } from 'diff';
import { declarationAt } from '../code/bulk.js';
import { readFolder } from '../files/read.js';
import { type ClassDiagram, type Classifier } from '../model/class-diagram.js';
import { readCodeIn } from './examine.js';

export interface Cost {
  readonly added: readonly string[];
  readonly edited: readonly string[];
  readonly removed: readonly string[];
  readonly untouched: number;
  /** Pairs of classes, as `A → B`, where the first now knows the second and did not before. */
  readonly couplings: readonly string[];
  readonly linesAdded: number;
  readonly linesRemoved: number;
}

/** The cost of going from one folder of code to another. */
export async function costOf(beforeFolder: string, afterFolder: string): Promise<Cost> {
  const before = (await readCodeIn(beforeFolder)).diagram;
  const after = (await readCodeIn(afterFolder)).diagram;
  const oldSource = new Map(before.classes.map((each) => [each.name, sourceOf(each)]));
  const kept = after.classes.filter(({ name }) => oldSource.has(name));
  const edited = kept.filter((each) => sourceOf(each) !== oldSource.get(each.name));
  return {
    added: namesOf(after.classes.filter(({ name }) => !oldSource.has(name))),
    edited: namesOf(edited),
    removed: [...oldSource.keys()].filter((name) => !namesOf(kept).includes(name)),
    untouched: kept.length - edited.length,
    couplings: [...couplingsIn(after)].filter((pair) => !couplingsIn(before).has(pair)),
    ...linesChanged(beforeFolder, afterFolder),
  };
}

function namesOf(classes: readonly Classifier[]): string[] {
  return classes.map(({ name }) => name);
}

/** A class's text, whatever its layout. */
function sourceOf(classifier: Classifier): string {
  return declarationAt(classifier).replace(/\s+/g, '');
}

function couplingsIn({ relations }: ClassDiagram): Set<string> {
  return new Set(relations.filter(({ from, to }) => from !== to).map(({ from, to }) => `${from} → ${to}`));
}

function linesChanged(beforeFolder: string, afterFolder: string): Pick<Cost, 'linesAdded' | 'linesRemoved'> {
  const [before, after] = [readFolder(beforeFolder), readFolder(afterFolder)];
  const changes = [...new Set([...before.keys(), ...after.keys()])].flatMap((name) =>
    diffLines(String(before.get(name) ?? ''), String(after.get(name) ?? ''), { ignoreWhitespace: true }),
  );
  const total = (kind: 'added' | 'removed'): number =>
    changes.reduce((sum, change) => sum + (change[kind] ? change.count : 0), 0);
  return { linesAdded: total('added'), linesRemoved: total('removed') };
}
