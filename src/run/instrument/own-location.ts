import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Identifier, Node } from 'typescript';
import { ts } from '../../code/typescript.js';
import { descendantsOf } from './body-entry.js';
import type { Editor } from './editor.js';

const MAIN_MODULE_TEST = /^(require\.main===?module|module===?require\.main)$/;

/** A file runs from a bundle somewhere else, so its questions about where it is are answered here. */
export function planOwnLocation(node: Node, editor: Editor): void {
  const answer = answerTo(node, editor);
  if (answer !== undefined) editor.replace(node, JSON.stringify(answer));
}

function answerTo(node: Node, { file, isScript }: Editor): string | boolean | undefined {
  if (ts.isPropertyAccessExpression(node) && ts.isMetaProperty(node.expression)) {
    const meta = { url: pathToFileURL(file).href, filename: file, dirname: dirname(file), main: isScript };
    const isImportMeta = node.expression.keywordToken === ts.SyntaxKind.ImportKeyword;
    return isImportMeta ? new Map(Object.entries(meta)).get(node.name.text) : undefined;
  }
  if (ts.isIdentifier(node) && (node.text === '__dirname' || node.text === '__filename') && isGlobal(node)) {
    return node.text === '__dirname' ? dirname(file) : file;
  }
  const mayBeMainTest = ts.isBinaryExpression(node) && !ts.isBinaryExpression(node.left);
  return mayBeMainTest && MAIN_MODULE_TEST.test(node.getText().replace(/\s/g, '')) ? isScript : undefined;
}

/** Whether the file never uses this word as the name of something of its own. */
function isGlobal(word: Identifier): boolean {
  const namesIt = (node: Node): boolean => 'name' in node && (node.name as Identifier | undefined)?.text === word.text;
  return !descendantsOf(word.getSourceFile()).some(namesIt);
}
