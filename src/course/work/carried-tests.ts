import MagicString from 'magic-string';
import { fileImported, specifierFor } from '../../code/module-paths.js';
import { TYPESCRIPT_FILE } from '../../code/program/source-files.js';
import { importsOf } from '../../code/syntax/declarations.js';
import { parse } from '../../code/syntax/nodes.js';
import { savedTextOf } from '../../files/encoding.js';
import { differingFrom } from '../../files/file-sets.js';
import type { FileSet } from '../../files/write.js';
import { reachableFrom } from '../../model/lists.js';

type Content = string | Uint8Array;

/**
 * The next chapter's tests, and the student's own with the helpers that those import. A helper that the student
 * changed, and that the next chapter also has, comes along as `helper.own.ts`, so that both sets of tests still load.
 */
export function carriedTests(theirs: FileSet, previous: FileSet, next: FileSet): FileSet {
  const changed = differingFrom(differingFrom(theirs, previous), next);
  const helpersOf = (name: string): string[] =>
    importsIn(name, theirs.get(name) ?? '')
      .map(({ file }) => file)
      .filter((file) => theirs.has(file) && (changed.has(file) || !next.has(file)));
  const own = [...theirs.keys()].filter((name) => !previous.has(name) && !next.has(name));
  const kept = [...reachableFrom(own, helpersOf)];
  const renamed = new Map(kept.filter((name) => next.has(name)).map((name) => [name, freeNameFor(name, theirs)]));
  const copies = kept.map((name): [string, Content] => [
    renamed.get(name) ?? name,
    redirected(name, theirs.get(name) ?? '', renamed),
  ]);
  return new Map([...copies, ...next]);
}

function freeNameFor(name: string, taken: FileSet): string {
  return taken.has(name) ? freeNameFor(name.replace(TYPESCRIPT_FILE, '.own$&'), taken) : name;
}

function redirected(name: string, content: Content, renamed: ReadonlyMap<string, string>): Content {
  const moved = importsIn(name, content).filter(({ file }) => renamed.has(file));
  if (moved.length === 0) return content;
  const { text, encode } = savedTextOf(Buffer.from(content));
  const edited = new MagicString(text);
  for (const { file, start, end } of moved) edited.overwrite(start, end, specifierFor(name, renamed.get(file) ?? file));
  return encode(edited.toString());
}

/** The files that one imports, and where each path stands between its quotes. */
function importsIn(name: string, content: Content): { file: string; start: number; end: number }[] {
  if (!TYPESCRIPT_FILE.test(name)) return [];
  return importsOf(parse(name, savedTextOf(Buffer.from(content)).text)).flatMap(({ from, statement }) => {
    const file = fileImported(name, from);
    return file
      ? [{ file, start: statement.moduleSpecifier.getStart() + 1, end: statement.moduleSpecifier.end - 1 }]
      : [];
  });
}
