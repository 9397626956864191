import MagicString from 'magic-string';
import type * as TS from 'typescript';
import { returnTypeOf } from '../extract/members.js';
import { indentationOf, indented, textWithDoc } from '../syntax/layout.js';
import { boxName, subjectOf } from '../syntax/names.js';
import { bodyOf, descendants, functionValueOf, hasSuperclass, isStatic } from '../syntax/nodes.js';
import { inferredText } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import { isSuperCall, stubBlock } from './is-stub.js';

interface Job {
  readonly text: MagicString;
  readonly checker: TS.TypeChecker;
  /** Whether a function, member or field is the student's to write. */
  readonly isToDo: (declaration: TS.NamedDeclaration) => boolean;
}

/** A file with the work taken out of its bodies. Everything else stays as its author laid it out. */
export function stubFile(source: TS.SourceFile, checker: TS.TypeChecker, isToDo: Job['isToDo']): string {
  const job = { text: new MagicString(source.text), checker, isToDo };
  for (const node of topLevelDeclarations(source)) {
    if (ts.isClassDeclaration(node)) stubClass(node, job);
    else if (hasWork(node) && isToDo(node)) stubBody(node, job);
  }
  return job.text.toString();
}

export function topLevelDeclarations(source: TS.SourceFile): TS.NamedDeclaration[] {
  return source.statements.flatMap((statement): readonly TS.NamedDeclaration[] =>
    ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement as TS.DeclarationStatement],
  );
}

/** A body that is empty, or only calls `super(…)`, leaves nothing to write. */
function hasWork(declaration: TS.Node): boolean {
  const body = bodyOf(declaration);
  return body !== undefined && !(ts.isBlock(body) && body.statements.every(isSuperCall));
}

function stubClass(node: TS.ClassDeclaration, job: Job): void {
  const toDo = node.members.filter(job.isToDo);
  for (const member of toDo) if (hasWork(member) && !ts.isConstructorDeclaration(member)) stubBody(member, job);

  const constructor = node.members.filter(ts.isConstructorDeclaration).find(bodyOf);
  const fields = toDo.filter(ts.isPropertyDeclaration).filter((field) => !isStatic(field) && !functionValueOf(field));
  const canTakeWork = constructor !== undefined || !hasSuperclass(node);
  const isConstructorToDo = constructor !== undefined && hasWork(constructor) && job.isToDo(constructor);
  if (!isConstructorToDo && !(canTakeWork && fields.some(isComputed))) return;

  // The constructor is a stub, so it is the place to do what these initialisers did.
  for (const field of fields) if (isComputed(field) || createsCollaborator(field, job)) dropInitialiser(field, job);
  if (constructor) stubBody(constructor, job);
  else addConstructor(node, job);
}

function isComputed(field: TS.PropertyDeclaration): boolean {
  return descendants(field, ts.isCallExpression).length > 0;
}

function createsCollaborator(field: TS.PropertyDeclaration, { checker }: Job): boolean {
  return descendants(field, ts.isNewExpression).some((creation) =>
    checker.getTypeAtLocation(creation).symbol?.declarations?.some(ts.isClassLike),
  );
}

function dropInitialiser(field: TS.PropertyDeclaration, { text, checker }: Job): void {
  const type = field.type?.getText() ?? inferredText(checker.getTypeAtLocation(field), checker);
  text.overwrite((field.questionToken ?? field.name).end, field.end, `: ${type};`);
}

function addConstructor(node: TS.ClassDeclaration, { text }: Job): void {
  const lastField = node.members.findLast(ts.isPropertyDeclaration) ?? node;
  const body = stubBlock(`${boxName(node)}.constructor`);
  const declaration = `/** Gives the fields their first values. */\nconstructor() ${body}`;
  text.appendRight(lastField.end, `\n\n${indented(declaration, indentationOf(lastField))}`);
}

function stubBody(declaration: TS.NamedDeclaration, job: Job): void {
  const body = bodyOf(declaration);
  if (!body) return;
  const margin = indentationOf(declaration);
  const superStatement = ts.isBlock(body) ? body.statements.find(isSuperCall) : undefined;
  const superCall = superStatement && textWithDoc(superStatement);
  job.text.overwrite(body.pos, body.end, ` ${stubBlock(subjectOf(declaration), superCall, margin)}`);
  stateReturnType(body.parent as TS.FunctionLikeDeclaration, job);
}

/** What the compiler inferred from the body must be written down once the body is gone. */
function stateReturnType(node: TS.FunctionLikeDeclaration, { text, checker }: Job): void {
  if (node.type || ts.isConstructorDeclaration(node) || ts.isSetAccessor(node)) return;
  const closing = node.getChildren().find(({ kind }) => kind === ts.SyntaxKind.CloseParenToken);
  if (closing) text.appendLeft(closing.end, `: ${inferredText(returnTypeOf(node, checker), checker)}`);
}
