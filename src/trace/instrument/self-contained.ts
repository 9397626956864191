import type { Node } from 'typescript';
import { ts } from '../../code/typescript.js';

/** The program's own files, and packages that keep nothing between uses but through the names below. */
const STATELESS_MODULE = /^(\.|vitest$|(fast-check|string-width|pure-rand|node:assert)(\/|$))/;
const REACH_THE_PROCESS = 'process require global globalThis eval Function performance crypto';
const RUN_LATER = 'setTimeout setInterval setImmediate fetch AbortSignal Atomics FinalizationRegistry poll';
const CHANGE_THE_TESTING = 'vi vitest chai extend addEqualityTesters addSnapshotSerializer configureGlobal';
const REACHES_OUT = new Set([REACH_THE_PROCESS, RUN_LATER, CHANGE_THE_TESTING].flatMap((names) => names.split(' ')));

/**
 * Whether all that this code could leave behind in its process is of the kinds that child/process-state.ts sees.
 * It errs towards no, which costs only the start of another process.
 */
export function isSelfContained(node: Node): boolean {
  if (ts.isIdentifier(node)) return !REACHES_OUT.has(node.text);
  if (node.kind === ts.SyntaxKind.ImportKeyword || ts.isExternalModuleReference(node)) return false;
  const module = ts.isImportDeclaration(node) || ts.isExportDeclaration(node) ? node.moduleSpecifier : undefined;
  if (module && ts.isStringLiteral(module) && !STATELESS_MODULE.test(module.text)) return false;
  return !node.forEachChild((child) => !isSelfContained(child));
}
