// Where the student is to find the design, even the names of the reference's classes give much away.
import MagicString from 'magic-string';
import type * as TS from 'typescript';
import { TYPESCRIPT_FILE } from '../../code/program/source-files.js';
import { namesDeclaredBy, namesUsedIn } from '../../code/syntax/declarations.js';
import { descendants, parse } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import { type Chapter, partOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import { hintsOf } from '../../course/hints.js';
import { decode } from '../../files/encoding.js';
import { under } from '../../files/file-sets.js';
import { exists, portablePath } from '../../files/paths.js';
import { readFolder, readText } from '../../files/read.js';
import type { FileSet } from '../../files/write.js';

type Test = (text: string) => boolean;

/** `Frame`, `Frame.score`, `only-in-code Frame`, or the name of one of its unit tests. */
const CLASS_NAMED = /^(?:[a-z]+(?:-[a-z]+)+ )?(\w+)(?:\.\w+$| ›|$)/;

/** A chapter's hints and scenarios, without their word of any class that the handout does not have. */
export function withoutClassNames({ root }: Course, chapter: Chapter, handout: FileSet): FileSet {
  const hidden = new Set<string>();
  const shown = new Set<string>();
  for (let each: Chapter | undefined = chapter; each; each = each.follows) {
    for (const folder of [partOf(each, 'solution'), partOf(each, 'alternative'), partOf(each, 'starterCode')]) {
      for (const [name, content] of under(portablePath(root, folder), readFolder(folder))) {
        for (const found of classesIn(name, content)) hidden.add(found);
        for (const found of classesIn(name, handout.get(name) ?? '')) shown.add(found);
      }
    }
  }
  const tells: Test = (text) => {
    const name = CLASS_NAMED.exec(text)?.[1] ?? '';
    return hidden.has(name) && !shown.has(name);
  };
  const hints = hintsOf(chapter)
    .map((hint) => ({ ...hint, about: hint.about.filter((word) => !tells(word)) }))
    .filter(({ about }) => about.length > 0);
  const [hintsFile, scenarios] = [partOf(chapter, 'hints'), partOf(chapter, 'scenarios')];
  const files = new Map([[portablePath(root, scenarios), withoutViews(scenarios, tells)]]);
  if (exists(hintsFile)) files.set(portablePath(root, hintsFile), `${JSON.stringify(hints, undefined, 2)}\n`);
  return files;
}

function classesIn(name: string, content: string | Uint8Array): string[] {
  if (!TYPESCRIPT_FILE.test(name)) return [];
  return parse(name, decode(Buffer.from(content)))
    .statements.filter((each) => ts.isClassDeclaration(each) || ts.isInterfaceDeclaration(each))
    .flatMap(namesDeclaredBy);
}

/** Takes such names out of each `hide`. A `from` keeps its operation, which then fits any class. The runs stay the same. */
function withoutViews(file: string, tells: Test): string {
  const source = parse(file, readText(file));
  const text = new MagicString(source.text);
  const isTelling = (node: TS.Node): node is TS.StringLiteral => ts.isStringLiteral(node) && tells(node.text);
  const properties = (name: string): TS.ObjectLiteralElementLike[] =>
    descendants(source, ts.isObjectLiteralExpression)
      .flatMap((object) => [...object.properties])
      .filter((property) => property.name?.getText() === name);

  const hides = new Set<TS.Node>(properties('hide'));
  for (const hide of hides) {
    const used = namesUsedIn(hide);
    for (const other of source.statements) if (namesDeclaredBy(other).some((name) => used.has(name))) hides.add(other);
  }
  for (const list of [...hides].flatMap((hide) => descendants(hide, ts.isArrayLiteralExpression))) {
    if (!list.elements.some(isTelling)) continue;
    const rest = list.elements.filter((each) => !isTelling(each)).map((each) => each.getText());
    text.overwrite(list.getStart(), list.end, rest.length > 0 ? `[${rest.join(', ')}]` : '[] as string[]');
  }
  for (const from of properties('from').flatMap((property) => descendants(property, isTelling)))
    text.overwrite(from.getStart(), from.end, `'${from.text.split('.').at(-1)}'`);
  return text.toString();
}
