import type * as TS from 'typescript';
import { descendants, hasModifier, isStatic } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import { groupsOf } from '../../model/lists.js';
import type { Operation, Outline, Use } from '../outline.js';
import { fieldBehind, foreignUsesOf, isMaking, isNamedAsView, isShowing } from '../roles.js';
import { cause, type Rule, type Sign, some } from '../rule.js';
import { bare, isCalled, originOf } from '../syntax.js';

const FEWEST_FIELDS = 3;
/** Settings, events and messages are there to be read by others. */
const FOR_READING = /(Config|Configuration|Options|Settings|Parameters|Context|Event|Message|Request|Response)$/;
const LANGUAGE = /^(Math|Number|String|Array|Object)$/;

export const featureEnvy: Rule = {
  name: 'feature-envy',
  principle: 'Information Expert',
  weight: 6,
  check: (outline) =>
    outline.operations
      .filter((each) => each.owner && !isNamedAsView(each.owner) && !isMaking(each) && !isStatic(each.node))
      .flatMap((each) => envyIn(each, outline)),
};

function envyIn(operation: Operation, outline: Outline): Sign[] {
  const foreign = foreignUsesOf(operation).filter(
    (use) => isData(use, operation, outline) && !isPassedOn(use, outline) && !isJustMade(use, operation),
  );
  const fieldsIn = (uses: readonly Use[]): string[] => [
    ...new Set(uses.map(({ member }) => fieldBehind(member, outline)?.name ?? member.name)),
  ];
  const [envied, rival = []] = groupsOf(foreign, ({ receiver }) => receiver.getText()).sort(
    (a, b) => fieldsIn(b).length - fieldsIn(a).length,
  );
  if (!envied) return [];
  const { receiver, member } = envied[0];
  // The field that leads to the other object is no data of its own, and nor is a call of its own helper.
  const way = outline.useAt(bare(receiver))?.member;
  const own = fieldsIn(
    operation.uses.filter((use) => use.isOwn && use.member !== way && fieldBehind(use.member, outline)),
  );
  const fields = fieldsIn(envied);
  if (FOR_READING.test(member.owner.name) || envied.length <= otherWorkIn(operation, receiver)) return [];
  // Work that joins the data of several objects has no one better home.
  if (fields.length < FEWEST_FIELDS || fields.length <= 2 * (own.length + fieldsIn(rival).length)) return [];
  return [
    {
      at: [operation.node, ...envied.map(({ node }) => node)],
      classes: [operation.owner, member.owner],
      message: `${operation.subject} uses ${fields.length} of ${member.owner.name}'s fields (${some(fields)}) and ${own.length || 'none'} of its own.`,
      question: `Whose job is this? What would it need to ask for, if it were in ${member.owner.name}?`,
      size: fields.length - own.length,
      causes: [cause(operation.owner, member.owner)],
    },
  ];
}

/** How often it turns to any other object. Arithmetic, and work on strings and arrays, could be done anywhere. */
function otherWorkIn({ node, checker }: Operation, envied: TS.Expression): number {
  const way = envied.getText();
  return descendants(node, ts.isPropertyAccessExpression).filter((access) => {
    const text = access.getText();
    if (text.startsWith(way) || way.startsWith(text) || LANGUAGE.test(access.expression.getText())) return false;
    const type = checker.getTypeAtLocation(access.expression);
    return !checker.isArrayLikeType(type) && !(type.flags & (ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike));
  }).length;
}

/** A value that goes straight into a new object, or to another of its own methods, is not worked with here. */
function isPassedOn({ node }: Use, { useAt }: Outline): boolean {
  const { parent } = isCalled(node) ? node.parent : node;
  if (ts.isCallExpression(parent)) return useAt(parent.expression)?.isOwn ?? false;
  return ts.isPropertyAssignment(parent) || ts.isNewExpression(parent);
}

/** An object that the method has had made, by `new` or by a static or free function, is its own result. */
function isJustMade({ receiver }: Use, { checker }: Operation): boolean {
  const origin = originOf(receiver, checker);
  if (!ts.isCallExpression(origin)) return ts.isNewExpression(origin);
  const declaration = checker.getSymbolAtLocation(origin.expression)?.valueDeclaration;
  return ts.isIdentifier(origin.expression) || (declaration !== undefined && isStatic(declaration));
}

/** To show an object one must read it, so there only a field that lies open to change counts. */
function isData({ member }: Use, operation: Operation, outline: Outline): boolean {
  if (!isShowing(operation)) return fieldBehind(member, outline) !== undefined;
  return member.isField && !hasModifier(member.node, ts.SyntaxKind.ReadonlyKeyword);
}
