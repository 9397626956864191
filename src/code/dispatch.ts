// Code that only passes a call on, and code that chooses by kind where polymorphism could.
import type * as TS from 'typescript';
import { groupsOf } from '../model/lists.js';
import type { Place } from '../model/place.js';
import { subjectOf } from './syntax/names.js';
import { bodyOf, descendants, placeOfNode } from './syntax/nodes.js';
import { ts } from './typescript.js';

/** What one operation does with the calls that it gets. */
export interface Dispatch extends Place {
  readonly subject: string;
  /** The operation that it calls, if it does nothing else, and works out none of the arguments. */
  readonly passesTo?: string;
  /** Whether it chooses among three or more cases by one of its parameters. */
  readonly choosesByParameter: boolean;
  /** The members by whose values it chooses so, as in `switch (sprite.kind())`. */
  readonly choosesBy: readonly string[];
  /** Whether all that it does is to give a constant. */
  readonly isTag: boolean;
}

/** A call of one of these is work, and no passing on. */
const OF_THE_LANGUAGE = [Array.prototype, Map.prototype, Set.prototype, String.prototype, Math];
const FEWEST_CASES = 3;

export function dispatchIn(source: TS.SourceFile): Dispatch[] {
  return descendants(source, ts.isFunctionLike).flatMap((node) => {
    const body = bodyOf(node);
    const isInner = ts.findAncestor(
      node.parent,
      (each) => ts.isFunctionLike(each) && subjectOf(each) === subjectOf(node),
    );
    if (!body || isInner) return [];
    const only = onlyExpressionOf(body);
    const chosen = choicesIn(body);
    const isParameter = (each: TS.Node): boolean =>
      node.parameters.some(({ name }) => name.getText() === each.getText().split('.')[0]);
    return {
      ...placeOfNode(node),
      subject: subjectOf(body),
      passesTo: only && calleeOf(only),
      choosesByParameter: chosen.some(isParameter),
      choosesBy: chosen.flatMap((each) => memberOf(each) ?? []),
      isTag: only !== undefined && isConstant(only),
    };
  });
}

function onlyExpressionOf(body: TS.ConciseBody): TS.Expression | undefined {
  if (!ts.isBlock(body)) return body;
  const [first, second] = body.statements;
  return first && !second && (ts.isReturnStatement(first) || ts.isExpressionStatement(first))
    ? first.expression
    : undefined;
}

function calleeOf(call: TS.Expression): string | undefined {
  if (ts.isAwaitExpression(call)) return calleeOf(call.expression);
  if (!ts.isCallExpression(call) || ![call.expression, ...call.arguments].every(isPlain)) return undefined;
  const name = memberOf(call) ?? call.expression.getText();
  return OF_THE_LANGUAGE.some((each) => name in each) ? undefined : name;
}

function isPlain(node: TS.Node): boolean {
  if (ts.isPropertyAccessExpression(node) || ts.isSpreadElement(node)) return isPlain(node.expression);
  return ts.isToken(node);
}

function isConstant(node: TS.Node): boolean {
  return ts.isLiteralExpression(node) || (ts.isPropertyAccessExpression(node) && /^\p{Lu}/u.test(node.getText()));
}

function memberOf(node: TS.Node): string | undefined {
  const access = ts.isCallExpression(node) ? node.expression : node;
  return ts.isPropertyAccessExpression(access) ? access.name.text.replace('#', '') : undefined;
}

/** What a `switch` or a chain of `if`s asks. A variable stands for its first value. A last `else` is a case too. */
function choicesIn(body: TS.Node): TS.Node[] {
  const { EqualsEqualsEqualsToken, EqualsEqualsToken, InstanceOfKeyword } = ts.SyntaxKind;
  const compared = descendants(body, ts.isBinaryExpression).flatMap(({ left, operatorToken: { kind }, right }) =>
    kind === InstanceOfKeyword || ([EqualsEqualsEqualsToken, EqualsEqualsToken].includes(kind) && isConstant(right))
      ? left
      : [],
  );
  const switched = descendants(body, ts.isCaseClause).map(({ parent }) => parent.parent.expression);
  const variables = descendants(body, ts.isVariableDeclaration);
  return groupsOf([...compared, ...switched], (each) => each.getText())
    .filter(({ length }) => length >= FEWEST_CASES - 1)
    .map(([first]) => variables.find(({ name }) => name.getText() === first.getText())?.initializer ?? first);
}
