import type * as TS from 'typescript';
import { descendants } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import type { Operation, Outline } from '../outline.js';
import { isViewUnit, printsIn, unitsOf } from '../roles.js';
import { type Rule, some } from '../rule.js';
import { bare, originOf, withoutCall } from '../syntax.js';

const ARITHMETIC = /^([-+*/%]=?|[<>]=?|===?)$/;
/** Numbers such as these are a view's own business. */
const OF_LAYOUT = /^(length|size|width|height|index|number|x|y|row|col(umn)?|left|top)$|(Width|Height|Index|Number)$/;
const FEWEST = 2;

export const rulesInView: Rule = {
  name: 'rules-in-view',
  principle: 'Model-View Separation',
  weight: 8,
  check: (outline) =>
    unitsOf(outline).flatMap((unit) => {
      const isView = isViewUnit(unit);
      // Among functions, one that prints is a view by itself.
      const views = unit.operations.filter(
        (each) => isView || (!unit.owner && /^(print|show|render|display)/.test(each.name) && printsIn(each)[0]),
      );
      const sums = views.flatMap((operation) => workingsIn(operation, outline).map((each) => ({ ...each, operation })));
      const [first, ...rest] = sums;
      if (!first || sums.length < FEWEST) return [];
      return {
        at: [first.node, ...rest.map(({ node }) => node)] as const,
        classes: [unit.owner],
        message: `${some(sums.map(({ operation }) => operation.subject))} is there to show things, and works out rules from ${some(sums.map(({ name }) => name))}.`,
        question: 'If there were a second view, where would it get these answers? Which object could it ask?',
        size: sums.length,
      };
    }),
};

/** Arithmetic on the domain's numbers, or a test of one against a number that the view itself knows. */
function workingsIn(operation: Operation, outline: Outline): { node: TS.Node; name: string }[] {
  const { checker } = operation;
  const isNumber = (node: TS.Node): boolean =>
    (checker.getTypeAtLocation(node).getNonNullableType().flags & ts.TypeFlags.NumberLike) !== 0;
  const domainName = (side: TS.Expression): string | undefined => {
    const origin = withoutCall(originOf(side, checker));
    const read = ts.isElementAccessExpression(origin) ? withoutCall(originOf(origin.expression, checker)) : origin;
    if (!ts.isPropertyAccessExpression(read) || OF_LAYOUT.test(read.name.text) || !isNumber(side)) return undefined;
    const declaration = checker.getSymbolAtLocation(read.name)?.declarations?.[0];
    const isForeign =
      outline.useAt(read)?.isOwn === false ||
      (declaration && ts.isPropertySignature(declaration) && !declaration.getSourceFile().isDeclarationFile);
    return isForeign ? read.name.text : undefined;
  };
  const isTrivial = (side: TS.Expression, sign: string): boolean =>
    /^[01]$/.test(bare(side).getText()) || (sign === '/' && side.getText() === '100');
  return descendants(operation.node, ts.isBinaryExpression).flatMap((node) => {
    const [sides, sign] = [[node.left, node.right], node.operatorToken.getText()];
    const isBoundOfLoop = ts.isForStatement(node.parent);
    const name = isBoundOfLoop ? undefined : sides.map(domainName).find(Boolean);
    return name && ARITHMETIC.test(sign) && sides.every(isNumber) && !sides.some((side) => isTrivial(side, sign))
      ? { node, name }
      : [];
  });
}
