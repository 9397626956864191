// Boxes of one name get a prefix from their namespace, folder or file.
import { dirname } from 'node:path';
import type TS from 'typescript';
import { portablePath } from '../../files/paths.js';
import { simpleName } from '../../model/class-diagram.js';
import { groupsOf } from '../../model/lists.js';
import { scopesOf, stemOf } from '../syntax/names.js';
import { ts } from '../typescript.js';
import type { FormBox } from './forms.js';

/** A box, and the name that it would have if no other had it too. */
export interface Claimant {
  readonly id: string;
  readonly name: string;
  readonly node: TS.Node;
}

const NOT_IN_A_NAME = /[^\p{L}\p{N}_$]+/gu;

interface Whereabouts {
  readonly folders: readonly string[];
  readonly stem: string;
  readonly scopes: readonly string[];
}

/** From the shortest to the surest. */
const PREFIXES: readonly ((where: Whereabouts, index: number) => readonly string[])[] = [
  ({ folders, stem, scopes }) => (scopes.length > 0 ? scopes : [folders.at(-1) ?? stem]),
  ({ stem, scopes }) => [stem, ...scopes],
  ({ folders, scopes }) => [...folders, ...scopes],
  ({ folders, stem, scopes }) => [...folders, stem, ...scopes],
  ({ stem }, index) => [`${stem}_${index + 1}`],
];

/** A name for each box, by its id. */
export function uniqueNames(boxes: readonly Claimant[], folder: string): Map<string, string> {
  return new Map(
    groupsOf(boxes, ({ name }) => name).flatMap((group) =>
      group.length === 1 ? [[group[0].id, group[0].name]] : toldApart(group, folder, new Set()),
    ),
  );
}

/** A literal, an alias or a module never costs another box its name. It takes a prefix if that name is in use. */
export function withFormNames(
  given: ReadonlyMap<string, string>,
  forms: readonly FormBox[],
  folder: string,
): Map<string, string> {
  const names = new Map(given);
  const taken = new Set([...given.values()].flatMap((name) => [name, simpleName(name)]));
  // A local variable is the least likely to be drawn.
  const rankOf = ({ form, node, heading }: FormBox): number => {
    if (form === 'type') return ts.isTypeAliasDeclaration(node) ? 0 : 3;
    return form === 'module' ? 2 : ts.findAncestor(heading.parent, ts.isFunctionLike) ? 4 : 1;
  };
  for (const group of groupsOf(
    forms.toSorted((a, b) => rankOf(a) - rankOf(b)),
    (box) => `${rankOf(box)} ${box.name}`,
  )) {
    const [{ id, name }] = group;
    const chosen = group.length === 1 && !taken.has(name) ? [[id, name] as const] : toldApart(group, folder, taken);
    for (const [each, unique] of chosen) names.set(each, unique);
    for (const [, unique] of chosen) taken.add(unique).add(name);
  }
  return names;
}

function toldApart(
  group: readonly Claimant[],
  folder: string,
  taken: ReadonlySet<string>,
): [id: string, name: string][] {
  const attempts = PREFIXES.map((prefixOf) =>
    group.map((box, index): [string, string] => {
      const prefix = prefixOf(whereaboutsOf(box, folder), index);
      return [box.id, [...prefix.map((part) => part.replace(NOT_IN_A_NAME, '_')), box.name].join('.')];
    }),
  );
  const isFree = (named: readonly [string, string][]): boolean =>
    new Set(named.map(([, unique]) => unique).filter((unique) => !taken.has(unique))).size === group.length;
  return attempts.find(isFree) ?? group.map(({ id, name }, index) => [id, `_${taken.size + index}.${name}`]);
}

function whereaboutsOf({ node, name }: Claimant, folder: string): Whereabouts {
  const { fileName } = node.getSourceFile();
  return {
    folders: portablePath(folder, dirname(fileName))
      .split('/')
      .filter((part) => part !== '' && part !== '..'),
    stem: stemOf(fileName),
    scopes: scopesOf(node).filter((scope) => scope !== name),
  };
}
