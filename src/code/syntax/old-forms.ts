// Forms from before classes and modules. They are not supported, so they are recognised in order to say so.
import { dirname, resolve } from 'node:path';
import type * as TS from 'typescript';
import { exists } from '../../files/paths.js';
import { readText } from '../../files/read.js';
import type { Finding } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { ts } from '../typescript.js';
import { descendants, hasModifier, parse, placeOfNode } from './nodes.js';

/** A warning for each class that is written as a function with a prototype. */
export function prototypeClassesIn(source: TS.SourceFile): Finding[] {
  if (!source.text.includes('.prototype')) return [];
  const owners = descendants(source, ts.isPropertyAccessExpression)
    .filter(({ name }) => name.text === 'prototype')
    .map(({ expression }) => expression.getText());
  const functions = [
    ...descendants(source, ts.isFunctionDeclaration),
    ...descendants(source, ts.isVariableDeclaration).filter(
      ({ initializer }) => initializer && ts.isFunctionExpression(initializer),
    ),
  ];
  return functions.flatMap((node) => {
    const subject = node.name?.getText() ?? '';
    if (!owners.includes(subject)) return [];
    const message = `${subject} is a function with a prototype, so it is not drawn as a class.`;
    const fix = `To have it drawn, write it as "class ${subject} { … }".`;
    return [{ rule: 'not-checked', severity: 'warning', subject, message, fix, ...placeOfNode(node) }];
  });
}

/** Throws InputError if a file counts on `/// <reference path>` to bring in code that must run. */
export function refuseReferencedScripts(source: TS.SourceFile): void {
  const onlyDeclares = (node: TS.Node): boolean =>
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    hasModifier(node, ts.SyntaxKind.DeclareKeyword) ||
    (ts.isModuleDeclaration(node) &&
      node.body !== undefined &&
      ts.isModuleBlock(node.body) &&
      node.body.statements.every(onlyDeclares));
  for (const { fileName, pos } of source.referencedFiles) {
    const file = resolve(dirname(source.fileName), fileName);
    const script = exists(file) ? parse(file, readText(file)) : undefined;
    if (!script || script.isDeclarationFile || ts.isExternalModule(script) || script.statements.every(onlyDeclares))
      continue;
    const message = `Files that are joined by /// <reference path> cannot be run. Write "export" in ${fileName}, and import from it here.`;
    const line = source.getLineAndCharacterOfPosition(pos).line + 1;
    throw new InputError(message, 'Use import in its place.', { file: source.fileName, line });
  }
}
