import type * as TS from 'typescript';
import { descendants, hasModifier } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import { groupsOf } from '../../model/lists.js';
import type { Operation, Outline } from '../outline.js';
import { isError, isMaking, isView, subclassesOf } from '../roles.js';
import { type Rule, some } from '../rule.js';
import { originOf, withoutCall } from '../syntax.js';

/** One place that asks whether an object is of one kind. */
interface KindTest {
  readonly node: TS.Node;
  readonly operation: Operation;
  /** The name of the class or interface whose kinds are told apart. */
  readonly asked: string;
  readonly answer: string;
  /** Whether the test is a sign with no second one beside it. */
  readonly isPlain: boolean;
}

const KIND = /^[_#]?(kind|type|category)$|[a-z](Kind|Type|Category)$/;
const NAME = /^(name|getName)$/;
const COMPARING = /^(eq|equals?|is[A-Z]|compare|same|matches)/;
/** A test for one of these asks whether there is anything, and not what kind it is. */
const NO_KIND = /(?<![a-z])(unknown|unset|invalid)\W*$/i;
const EQUALITY = /^[=!]==?$/;

export const typeSwitch: Rule = {
  name: 'type-switch',
  principle: 'Polymorphism',
  weight: 9,
  check: (outline) => {
    const tests = outline.operations
      .filter((each) => !isMaking(each) && !COMPARING.test(each.name) && !(each.owner && isView(each.owner)))
      .flatMap((each) => groupsOf(kindTestsIn(each, outline), ({ asked }) => asked))
      .filter((group) => group[0].isPlain || new Set(group.map(({ answer }) => answer)).size > 1)
      .filter((group) => !group.every(({ node, operation }) => choosesWhatToMake(node, operation, outline)))
      .flat();
    return groupsOf(tests, ({ asked }) => asked).map(([first, ...rest]) => {
      const all = [first, ...rest];
      const askers = [...new Set(all.map(({ operation }) => operation.subject))];
      const name = first.asked;
      const answers = some(all.map(({ answer }) => answer));
      return {
        at: [first.node, ...rest.map(({ node }) => node)],
        classes: [first.operation.owner, outline.classes.find((each) => each.name === name)],
        message: `${some(askers)} ${askers.length > 1 ? 'tell' : 'tells'} one kind of ${name} from another, by testing for ${answers}.`,
        question: `What must change here when a new kind comes? What message could every ${name} answer in its own way?`,
        size: all.length,
      };
    });
  },
};

function kindTestsIn(operation: Operation, outline: Outline): KindTest[] {
  const comparisons = descendants(operation.node, ts.isBinaryExpression).flatMap((node) => {
    const { left, right, operatorToken, parent } = node;
    // A comparison that is handed to a call, such as `assert`, chooses no branch.
    if (ts.isCallExpression(parent)) return [];
    if (operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword) return classTest(node, operation, outline);
    if (!EQUALITY.test(operatorToken.getText())) return [];
    return [...valueTest(node, left, right, operation, outline), ...valueTest(node, right, left, operation, outline)];
  });
  const cases = descendants(operation.node, ts.isCaseClause).flatMap((node) =>
    valueTest(node, node.parent.parent.expression, node.expression, operation, outline),
  );
  return [...cases, ...comparisons];
}

/** Finding out what an unknown value or an error is, is no choice among the kinds of one thing. */
function classTest(node: TS.BinaryExpression, operation: Operation, { classOf }: Outline): KindTest[] {
  const kind = classOf(operation.checker.getTypeAtLocation(node.right));
  const asked = operation.checker.getTypeAtLocation(node.left).getNonNullableType().getSymbol();
  if (!kind || !asked || isError(kind)) return [];
  const supertypes = [kind, ...kind.ancestors].flatMap((each) => each.supertypes);
  const supertype = asked.declarations?.find((each) => supertypes.includes(each));
  if (!supertype) return [];
  // The symbol of `export default class Shape` is named `default`.
  const name = ts.getNameOfDeclaration(supertype)?.getText() ?? asked.name;
  return [{ node, operation, asked: name, answer: kind.name, isPlain: true }];
}

function valueTest(
  node: TS.Node,
  subject: TS.Expression,
  value: TS.Expression,
  operation: Operation,
  outline: Outline,
): KindTest[] {
  const { checker } = operation;
  const use = outline.useAt(withoutCall(originOf(subject, checker)));
  if (!checker.getTypeAtLocation(value).isLiteral()) return [];
  if (!use) return recordTest(node, originOf(subject, checker), value, operation);
  const { name, owner, node: declaration } = use.member;
  if (NO_KIND.test(value.getText())) return [];
  const hasKinds = subclassesOf(owner, outline).length > 0;
  const isLabel = hasKinds && hasModifier(declaration, ts.SyntaxKind.ReadonlyKeyword) && ts.isCaseClause(node);
  if (!KIND.test(name) && !NAME.test(name) && !isLabel) return [];
  const isPlain = hasKinds && !use.isOwn && !isLabel;
  return [{ node, operation, asked: owner.name, answer: value.getText(), isPlain }];
}

/** A union of records is there to be told apart, and the compiler sees that no kind is missed. A plain tag has no such help. */
function recordTest(node: TS.Node, asked: TS.Node, value: TS.Expression, operation: Operation): KindTest[] {
  if (!ts.isPropertyAccessExpression(asked) || !KIND.test(asked.name.text) || NO_KIND.test(value.getText())) return [];
  const type = operation.checker.getTypeAtLocation(asked.expression).getNonNullableType();
  const symbol = type.aliasSymbol ?? type.getSymbol();
  const isOurs =
    symbol?.declarations?.every((each) => !each.getSourceFile().isDeclarationFile) && !symbol.name.startsWith('__');
  const isOpen = operation.checker
    .getSymbolAtLocation(asked.name)
    ?.declarations?.some((each) => /:\s*(string|number)\b/.test(each.getText()));
  return symbol && isOurs && isOpen
    ? [{ node, operation, asked: symbol.name, answer: value.getText(), isPlain: false }]
    : [];
}

function choosesWhatToMake(test: TS.Node, { checker }: Operation, { classOf }: Outline): boolean {
  const branch = ts.findAncestor(test, (node) => ts.isCaseClause(node) || ts.isStatement(node)) ?? test;
  return descendants(branch, ts.isNewExpression).some((node) => {
    const made = classOf(checker.getTypeAtLocation(node));
    return made !== undefined && made.supertypes.length > 0 && !isError(made);
  });
}
