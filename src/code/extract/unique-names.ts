import { dirname } from 'node:path';
import { portablePath } from '../../files/paths.js';
import { groupsOf, type Group } from '../../model/group-by.js';
import { boxName, scopesOf, stemOf } from '../syntax/names.js';
import type { Box } from './boxes.js';

const NOT_IN_A_NAME = /[^\p{L}\p{N}_$]+/gu;

interface Whereabouts {
  readonly folders: readonly string[];
  readonly stem: string;
  readonly scopes: readonly string[];
}

/** Ways to tell classes of one name apart, from the shortest to the surest. */
const PREFIXES: readonly ((where: Whereabouts, index: number) => readonly string[])[] = [
  ({ folders, stem, scopes }) => (scopes.length > 0 ? scopes : [folders.at(-1) ?? stem]),
  ({ stem, scopes }) => [stem, ...scopes],
  ({ folders, scopes }) => [...folders, ...scopes],
  ({ folders, stem, scopes }) => [...folders, stem, ...scopes],
  ({ stem }, index) => [`${stem}_${index + 1}`],
];

/** A name for each box, by its id. Boxes of one name get a prefix from their namespace, folder or file. */
export function uniqueNames(boxes: readonly Box[], folder: string): Map<string, string> {
  return new Map(groupsOf(boxes, ({ main }) => boxName(main)).flatMap((group) => toldApart(group, folder)));
}

function toldApart(group: Group<Box>, folder: string): [id: string, name: string][] {
  const name = boxName(group[0].main);
  if (group.length === 1) return group.map(({ id }) => [id, name]);
  const attempts = PREFIXES.map((prefixOf) =>
    group.map((box, index): [string, string] => {
      const prefix = prefixOf(whereaboutsOf(box, name, folder), index);
      return [box.id, [...prefix.map((part) => part.replace(NOT_IN_A_NAME, '_')), name].join('.')];
    }),
  );
  return attempts.find((named) => new Set(named.map(([, unique]) => unique)).size === group.length) ?? [];
}

function whereaboutsOf({ main }: Box, name: string, folder: string): Whereabouts {
  const { fileName } = main.getSourceFile();
  return {
    folders: portablePath(folder, dirname(fileName))
      .split('/')
      .filter((part) => part !== '' && part !== '..'),
    stem: stemOf(fileName),
    scopes: scopesOf(main).filter((scope) => scope !== name),
  };
}
