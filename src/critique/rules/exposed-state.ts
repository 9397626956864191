import type * as TS from 'typescript';
import { descendants } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import { groupsOf } from '../../model/lists.js';
import type { Class, Member, Operation, Outline } from '../outline.js';
import { areKin, changesField, fieldBehind, foreignUsesOf, isError } from '../roles.js';
import { cause, type Rule, some } from '../rule.js';
import { isChangedCollection, originOf, withoutCall } from '../syntax.js';

interface Change {
  readonly node: TS.Node;
  readonly field: Member;
  readonly by: Operation;
}

const PLAIN_DATA = /^(Point|Vec(tor)?(\dD?)?|Rect(angle)?|Size)$|Event(Object)?$/;
const HANDLER = /^on[A-Z]/;

export const exposedState: Rule = {
  name: 'exposed-state',
  principle: 'Protected Variations',
  weight: 7,
  check: (outline) => {
    const changes = outline.operations
      .flatMap((each) => [...writesBy(each), ...handedChangesBy(each, outline)])
      .filter(({ field, by }) => by.owner && !isOpenByDesign(field, by) && !isPrivateRecord(field.owner, by.owner))
      .filter((change) => !isForwarding(change));
    return groupsOf(changes, ({ field }) => field.owner).map(([first, ...rest]) => {
      const all = [first, ...rest];
      const { owner } = first.field;
      const writers = [...new Set(all.map(({ by }) => by.subject))];
      const fields = some(all.map(({ field }) => field.name));
      return {
        at: [first.node, ...rest.map(({ node }) => node)],
        classes: [owner, ...all.map(({ by }) => by.owner)],
        message: `${some(writers)} ${writers.length > 1 ? 'change' : 'changes'} ${owner.name}'s ${fields} from outside.`,
        question: `How can ${owner.name} keep its own rules, if others change its data? What could they ask it to do?`,
        size: all.length,
        causes: [cause(first.by.owner, owner)],
      };
    });
  },
};

function writesBy(by: Operation): Change[] {
  return foreignUsesOf(by)
    .filter((use) => changesField(use, by.checker) && !isMadeBy(by, use.receiver))
    .map(({ node, member }) => ({ node, field: member, by }));
}

/** Filling in an object that one has just made is a part of making it, whether a variable or a field holds it. */
function isMadeBy({ node, checker }: Operation, receiver: TS.Expression): boolean {
  const assigned = descendants(node, ts.isBinaryExpression)
    .filter(
      ({ left, operatorToken }) =>
        operatorToken.kind === ts.SyntaxKind.EqualsToken && left.getText() === receiver.getText(),
    )
    .map(({ right }) => right);
  return [receiver, ...assigned].some((each) => ts.isNewExpression(originOf(each, checker)));
}

/** `frame.getRolls().push(7)`, with or without a variable in between. */
function handedChangesBy(by: Operation, outline: Outline): Change[] {
  const isValue = (node: TS.Node): node is TS.Expression => ts.isIdentifier(node) || ts.isCallExpression(node);
  return descendants(by.node, (node): node is TS.Expression => isValue(node) || ts.isPropertyAccessExpression(node))
    .filter((node) => isChangedCollection(node, by.checker))
    .flatMap((node) => {
      const use = outline.useAt(withoutCall(originOf(node, by.checker)));
      if (!use || (use.node === node && use.member.isField) || areKin(by.owner, use.member.owner)) return [];
      const field = fieldBehind(use.member, outline);
      return field ? [{ node, field, by }] : [];
    });
}

/** A point, an event or an error has no rules to keep, and a handler is there for others to set. */
function isOpenByDesign({ name, owner, node }: Member, { checker }: Operation): boolean {
  const holdsFunction = checker.getTypeAtLocation(node).getNonNullableType().getCallSignatures().length > 0;
  return PLAIN_DATA.test(owner.name) || isError(owner) || HANDLER.test(name) || holdsFunction;
}

/** A setter that hands a setting on, under the same name. */
function isForwarding({ field, by }: Change): boolean {
  return ts.isSetAccessor(by.node) && by.name === field.name;
}

/** Such as the node of a linked list: it has no behaviour, and is written beside the class that looks after it. */
function isPrivateRecord(record: Class, user: Class): boolean {
  return record.node.getSourceFile() === user.node.getSourceFile() && record.members.every(({ isField }) => isField);
}
