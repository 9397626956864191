import { posix } from 'node:path';

const SOURCE_ENDING = /\.([cm]?)tsx?$/;
const ANY_ENDING = /\.[cm]?[jt]sx?$/;

/** How one file imports another. Both are paths within the same folder, written with forward slashes. */
export function specifierFor(importer: string, imported: string): string {
  const way = posix.relative(posix.dirname(`/${importer}`), `/${imported}`).replace(SOURCE_ENDING, '.$1js');
  return way.startsWith('../') ? way : `./${way}`;
}

/** The file, within the importer's folder, that a relative specifier names. A package gives undefined. */
export function fileImported(importer: string, specifier: string): string | undefined {
  if (!specifier.startsWith('.')) return undefined;
  return `${posix.join(posix.dirname(importer), specifier).replace(ANY_ENDING, '')}.ts`;
}
