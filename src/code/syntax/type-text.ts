import type * as TS from 'typescript';
import { ts } from '../typescript.js';

const IMPORT_PREFIX = /import\((?:"[^"]*"|'[^']*')(?:, \{[^)]*\})?\)\./g;
const FOLDERS_IN_QUOTES = /(?<=["'])(?:[A-Za-z]:)?\/[^"'\n]*\/(?=[^"'/\n]+["'])/g;
const LINE_BREAK_OR_COMMENT = /\n|\/[/*]/;
const LAST_SEMICOLON = /; \}/g;
const SPACES = /\s+/g;

const printer = ts.createPrinter({ removeComments: true });

/** The compiler's words with no path of this machine left in them. */
export function withoutPaths(text: string): string {
  return text.replace(IMPORT_PREFIX, '').replace(FOLDERS_IN_QUOTES, '');
}

/** A piece of syntax as its author wrote it, on one line and without comments. */
export function oneLine(node: TS.Node): string {
  const written = node.getText();
  const text = LINE_BREAK_OR_COMMENT.test(written)
    ? printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    : written;
  return tidy(text).replace(IMPORT_PREFIX, '');
}

/** A type that nobody wrote down. The type of `readonly limit = 3` is shown as `number`, not as `3`. */
export function inferredText(type: TS.Type, checker: TS.TypeChecker): string {
  const widened = type.isUnion() ? type : checker.getBaseTypeOfLiteralType(type);
  return withoutPaths(tidy(checker.typeToString(widened)));
}

function tidy(text: string): string {
  return text.replace(SPACES, ' ').replace(LAST_SEMICOLON, ' }');
}
