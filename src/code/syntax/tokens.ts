import type * as TS from 'typescript';
import { ts } from '../typescript.js';

/**
 * A text that is the same for two pieces of code just when they differ in nothing but comments, layout, the style
 * of their quotes, and the commas and semicolons that a formatter may add.
 */
export function tokensOf(node: TS.Node): string {
  return JSON.stringify(tokenList(node));
}

function tokenList(node: TS.Node): string[] {
  if (ts.isJSDoc(node) || node.kind === ts.SyntaxKind.CommaToken || node.kind === ts.SyntaxKind.SemicolonToken) {
    return [];
  }
  if (ts.isStringLiteral(node)) return [`'${node.text}'`];
  return ts.isToken(node) ? [node.getText()] : node.getChildren().flatMap(tokenList);
}
