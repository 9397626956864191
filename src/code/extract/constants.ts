// The values of constants, as far as they can be worked out from the source with no run.
import type TS from 'typescript';
import type { Classifier, Constant } from '../../model/class-diagram.js';
import { bareName } from '../../model/names.js';
import { ARITHMETIC } from '../../model/value.js';
import { isFreezing } from '../syntax/literals.js';
import { memberName } from '../syntax/names.js';
import { hasModifier, isStatic } from '../syntax/nodes.js';
import { ts } from '../typescript.js';

type Entry = readonly [path: string, value: Constant];

const MOST_ITEMS = 100;
const DEEPEST = 20;

/** Those among some declarations that never change: `const`, `static readonly`, and the members of an enum. */
export function constantsAmong(nodes: readonly TS.Node[], checker: TS.TypeChecker): Classifier['constants'] {
  const entries = nodes.flatMap((node) =>
    valuesOf(node, checker, 0).map(([path, value]) => [
      bareName(memberName(node as TS.NamedDeclaration)) + path,
      value,
    ]),
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A plain value has an empty path. What lies in a frozen object or list has one such as `.pins` or `.0`. */
function valuesOf(declaration: TS.Node | undefined, checker: TS.TypeChecker, depth: number): Entry[] {
  if (!declaration || depth > DEEPEST) return [];
  if (ts.isEnumMember(declaration)) return plain(checker.getConstantValue(declaration));
  const isFixed = ts.isVariableDeclaration(declaration)
    ? ts.isIdentifier(declaration.name) && (declaration.parent.flags & ts.NodeFlags.Const) !== 0
    : isStatic(declaration) && hasModifier(declaration, ts.SyntaxKind.ReadonlyKeyword);
  const { initializer, type } = declaration as TS.VariableDeclaration;
  const isFrozen = /^readonly |^Readonly/.test(isFixed ? (type?.getText() ?? '') : '');
  return isFixed && initializer ? evaluate(initializer, isFrozen, checker, depth + 1) : [];
}

function evaluate(node: TS.Expression, isFrozen: boolean, checker: TS.TypeChecker, depth: number): Entry[] {
  const part = (each: TS.Expression, frozen: boolean = isFrozen): Entry[] => evaluate(each, frozen, checker, depth);
  const under = (key: string | number, entries: Entry[]): Entry[] =>
    entries.map(([path, value]) => [`.${key}${path}`, value]);
  const numberIn = (each: TS.Expression): number => {
    const [path, value] = part(each, false)[0] ?? [];
    return path === '' && typeof value === 'number' ? value : NaN;
  };

  if (ts.isNumericLiteral(node)) return plain(Number(node.text));
  if (ts.isStringLiteralLike(node)) return plain(node.text);
  if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword)
    return plain(node.kind === ts.SyntaxKind.TrueKeyword);
  if (ts.isParenthesizedExpression(node) || ts.isSatisfiesExpression(node)) return part(node.expression);
  if (ts.isAsExpression(node)) return part(node.expression, isFrozen || ts.isConstTypeReference(node.type));
  if (isFreezing(node)) return node.arguments.flatMap((each) => part(each, true));
  if (ts.isPrefixUnaryExpression(node))
    return plain(node.operator === ts.SyntaxKind.MinusToken ? -numberIn(node.operand) : NaN);
  if (ts.isBinaryExpression(node))
    return plain(ARITHMETIC[node.operatorToken.getText()]?.(numberIn(node.left), numberIn(node.right)));
  if (ts.isArrayLiteralExpression(node)) {
    const { elements } = node;
    if (!isFrozen || elements.length > MOST_ITEMS || elements.some(ts.isSpreadElement)) return [];
    return [['.length', elements.length], ...elements.flatMap((each, index) => under(index, part(each)))];
  }
  if (ts.isObjectLiteralExpression(node)) {
    const members: readonly TS.Node[] = isFrozen && !node.properties.some(ts.isSpreadAssignment) ? node.properties : [];
    return members.filter(ts.isPropertyAssignment).flatMap((each) => under(memberName(each), part(each.initializer)));
  }
  const symbol =
    ts.isIdentifier(node) || ts.isPropertyAccessExpression(node) ? checker.getSymbolAtLocation(node) : undefined;
  const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return valuesOf(target?.valueDeclaration, checker, depth);
}

function plain(value: Constant | undefined): Entry[] {
  return value === undefined || (typeof value === 'number' && !Number.isFinite(value)) ? [] : [['', value]];
}
