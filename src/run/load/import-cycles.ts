// Under Node, an ES module that uses a constant of a module that has yet to run gets a ReferenceError. In a bundle it
// would get `undefined` and go on. So where imports go round in a circle, each such use is checked.
import { dirname, join, resolve } from 'node:path';
import type { Metafile } from 'esbuild';
import MagicString from 'magic-string';
import type { Identifier, Node } from 'typescript';
import { importsOf } from '../../code/syntax/declarations.js';
import { descendants, parse } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import { PACKAGE_ROOT } from '../../files/package.js';
import { nearestFolderWith } from '../../files/paths.js';
import { readText } from '../../files/read.js';

/** An import of a module that is still waiting for its own imports, and so has not begun to run. */
export interface EarlyImport {
  readonly importer: string;
  readonly specifier: string;
  readonly imported: string;
}

const TAKES_ONLY_VALUES: readonly ((node: Node) => boolean)[] = [
  ts.isCallOrNewExpression,
  ts.isArrayLiteralExpression,
  ts.isConditionalExpression,
  ts.isElementAccessExpression,
];

export const CYCLE_GUARD = `const __begun = new Set();
  const __imported = (value, name, file) => {
    if (value !== undefined || __begun.has(file)) return value;
    throw new ReferenceError(\`Cannot access '\${name}' before initialization: this file and the one that it comes from import each other.\`);
  };`;

/** The imports that close a circle, when modules load in Node's order. */
export function earlyImportsIn({ inputs }: Metafile, scripts: readonly string[]): EarlyImport[] {
  const importsByFile = new Map(
    Object.entries(inputs).map(([path, { imports }]) => [resolve(PACKAGE_ROOT, path), imports]),
  );
  const early: EarlyImport[] = [];
  const [seen, waiting] = [new Set<string>(), new Set<string>()];
  const load = (importer: string): void => {
    if (seen.has(importer)) return;
    seen.add(importer);
    waiting.add(importer);
    for (const { path, kind, external, original: specifier = path } of importsByFile.get(importer) ?? []) {
      const imported = resolve(PACKAGE_ROOT, path);
      if (kind !== 'import-statement' || external) continue;
      if (waiting.has(imported)) early.push({ importer, specifier, imported });
      else load(imported);
    }
    waiting.delete(importer);
  };
  scripts.forEach(load);
  return early.filter(({ importer }) => isEsModule(importer));
}

/** The same text, line for line, with the checks that these imports need. */
export function guarded(file: string, text: string, early: readonly EarlyImport[]): string {
  if (!early.some(({ importer, imported }) => importer === file || imported === file)) return text;
  const source = parse(file, text);
  const origins = new Map(
    importsOf(source).map(({ name, from }) => [
      name,
      early.find(({ importer, specifier }) => importer === file && specifier === from)?.imported,
    ]),
  );
  const edited = new MagicString(text);
  edited.appendLeft(source.getStart(), `__begun.add(${JSON.stringify(file)}); `);
  for (const use of descendants(source, ts.isIdentifier)
    .filter(({ text: name }) => origins.get(name))
    .filter(isRead)) {
    const check = `__imported(${use.text}, "${use.text}", ${JSON.stringify(origins.get(use.text))})`;
    // A bracket at the start of a statement would join it to a line above that has no semicolon.
    const startsStatement = ts.findAncestor(use, ts.isExpressionStatement)?.getStart() === use.getStart();
    edited.update(use.getStart(), use.end, startsStatement ? check : `(${check})`);
  }
  return edited.toString();
}

/** Whether a name stands for its value here, and is not being declared, assigned or used as a type. */
function isRead(name: Identifier): boolean {
  const { parent } = name;
  if (ts.findAncestor(name, (node) => ts.isPartOfTypeNode(node) || ts.isExportAssignment(node))) return false;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.expression === name;
  if (ts.isBinaryExpression(parent))
    return parent.right === name || parent.operatorToken.kind < ts.SyntaxKind.FirstAssignment;
  if (ts.isPrefixUnaryExpression(parent)) return !/^(\+\+|--)/.test(parent.getText());
  if (TAKES_ONLY_VALUES.some((is) => is(parent))) return true;
  return (
    ('expression' in parent && parent.expression === name) || ('initializer' in parent && parent.initializer === name)
  );
}

/** Whether Node takes a file for an ES module, by its ending or its package.json. */
export function isEsModule(file: string): boolean {
  if (/\.[cm][jt]s$/.test(file)) return /\.m[jt]s$/.test(file);
  const folder = nearestFolderWith(dirname(file), ['package.json']);
  return folder !== undefined && JSON.parse(readText(join(folder, 'package.json'))).type === 'module';
}
