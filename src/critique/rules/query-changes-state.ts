import type * as TS from 'typescript';
import { descendants } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import { reachableFrom } from '../../model/lists.js';
import type { Operation, Outline, Use } from '../outline.js';
import { changesField } from '../roles.js';
import { cause, type Rule } from '../rule.js';
import { isCalled, originOf } from '../syntax.js';

const QUESTION = /^(get|is|has|can|should|find|peek|calculate|compute)([A-Z]|$)|^(total|score|size|toString)$/;
/** A name that owns up to the change, as `getOrCreate` and `getNextId` do. */
const OWNING_UP = /[a-z](Or|And|Next|New|Unique|Random)([A-Z]|$)/;
const CACHE = /cache|memo|last|dirty/i;
const STEP_BACK = /^--|--$|^\S+\s*-=/;
const ONLY_IF_UNSET = /^(\?\?|\|\||&&)=?$/;

export const queryChangesState: Rule = {
  name: 'query-changes-state',
  principle: 'Command-Query Separation',
  weight: 5,
  check: (outline) =>
    outline.classes
      .flatMap(({ members }) => members)
      .filter(({ isPublic, name, node }) => isPublic && (QUESTION.test(name) || ts.isGetAccessor(node)))
      .flatMap((member) => outline.operationOf(member) ?? [])
      .filter((query) => !OWNING_UP.test(query.name) && answers(query))
      .flatMap((query) => {
        const reached = [...reachableFrom([query], (each) => calledBy(each, outline))];
        const change = reached.flatMap(changesBy).find((each) => !isUndone(each, reached));
        if (!change) return [];
        return [
          {
            at: [query.node, change.node] as const,
            classes: [query.owner],
            message: `${query.subject} reads as a question, and changes ${change.member.owner.name}'s ${change.member.name}.`,
            question: 'What happens to a caller who asks twice? Could the change be a command of its own?',
            size: change.member.owner === query.owner ? 1 : 0,
            causes: [`${cause(change.member.owner)} ${change.member.name}`],
          },
        ];
      }),
};

function answers({ node }: Operation): boolean {
  return descendants(node, ts.isReturnStatement).some(({ expression }) => expression);
}

function changesBy(operation: Operation): Use[] {
  return operation.uses.filter(
    (use) =>
      use.isOwn &&
      !CACHE.test(`${use.member.owner.name} ${use.member.name}`) &&
      changesField(use, operation.checker) &&
      alwaysRuns(use.node, operation),
  );
}

/** A `peek` reads on and then steps back, which leaves the field as it was. */
function isUndone({ member }: Use, operations: readonly Operation[]): boolean {
  const changes = operations.flatMap(({ uses, checker }) =>
    uses.filter((use) => use.member === member && changesField(use, checker)),
  );
  const stepsBack = changes.filter(({ node }) => STEP_BACK.test(node.parent.getText()));
  return stepsBack.length > 0 && stepsBack.length < changes.length;
}

/** Its calls to itself and to the objects that it holds. One that it has just made was not there to be changed. */
function calledBy(operation: Operation, outline: Outline): Operation[] {
  const isField = (node: TS.Node): boolean => outline.useAt(node)?.isOwn ?? false;
  const isLasting = ({ node, isOwn, receiver }: Use): boolean => {
    // Where the answer is used, the other object's operation is the query, and is judged itself.
    if (!isOwn && !ts.isExpressionStatement(node.parent.parent)) return false;
    const loop = ts.findAncestor(receiver, ts.isForOfStatement);
    const isElement = loop?.initializer.getLastToken()?.getText() === receiver.getText() && isField(loop.expression);
    return isOwn || isElement || isField(originOf(receiver, operation.checker));
  };
  return operation.uses
    .filter((use) => isCalled(use.node) && isLasting(use) && alwaysRuns(use.node, operation))
    .flatMap(({ member }) => outline.operationOf(member) ?? []);
}

/** A change that depends on a test is most often a value worked out once and kept, which no caller can notice. */
function alwaysRuns(node: TS.Node, { body }: Operation): boolean {
  const isCondition = (each: TS.Node): boolean =>
    ts.isIfStatement(each) ||
    ts.isConditionalExpression(each) ||
    ts.isSwitchStatement(each) ||
    ts.isFunctionLike(each) ||
    (ts.isBinaryExpression(each) && ONLY_IF_UNSET.test(each.operatorToken.getText()));
  const mayHaveReturned = descendants(body, ts.isReturnStatement).some(({ end }) => end <= node.pos);
  return !mayHaveReturned && !ts.findAncestor(node, (each) => (each === body ? 'quit' : isCondition(each)));
}
