import { isStubBody } from '../../code/stubs/is-stub.js';
import { descendants, isAbstract } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import type { Class, Outline } from '../outline.js';
import { isError, subclassesOf } from '../roles.js';
import { type Rule, type Sign, some } from '../rule.js';
import { onlyStatementOf } from '../syntax.js';

export const refusedBequest: Rule = {
  name: 'refused-bequest',
  principle: 'Polymorphism',
  weight: 5,
  check: (outline) => outline.classes.flatMap((each) => [...refusing(each), ...ignoring(each, outline)]),
};

/** In the State pattern, a state refuses the events that it does not allow: that is its job. */
function refusing(each: Class): Sign[] {
  const [parent] = each.ancestors;
  const inherited = new Set(each.ancestors.flatMap(({ members }) => members.map(({ name }) => name)));
  const [first, ...rest] = each.operations.filter(({ name, body }) => {
    const statement = onlyStatementOf(body);
    return inherited.has(name) && statement && ts.isThrowStatement(statement) && !isStubBody(body);
  });
  if (!parent || !first || each.ancestors.some(({ name }) => /(State|Phase)$/.test(name))) return [];
  return [
    {
      at: [first.node, ...rest.map(({ node }) => node)],
      classes: [each, parent],
      message: `${each.name} overrides ${some([first, ...rest].map(({ name }) => name))} only to throw.`,
      question: `Can it stand wherever its superclass ${parent.name} is expected? If not, is it really a kind of ${parent.name}?`,
      size: rest.length + 1,
    },
  ];
}

function ignoring(each: Class, outline: Outline): Sign[] {
  const [parent] = each.ancestors;
  if (!parent || isAbstract(parent.node) || isError(each) || subclassesOf(each, outline).length > 0) return [];
  // What it inherits may be how it meets an interface.
  if (each.supertypes.length > 1) return [];
  const inherited = each.ancestors.flatMap(({ members }) => members);
  const overrides = each.members.some(({ name }) => inherited.some((member) => member.name === name));
  const setsUp = descendants(each.node, ts.isCallExpression).some(
    (call) => call.expression.kind === ts.SyntaxKind.SuperKeyword && call.arguments.length > 0,
  );
  if (overrides || setsUp || inherited.length === 0 || each.members.every(({ isField }) => isField)) return [];
  // A use through the superclass, from outside it, may well be a use of this class.
  const isUsed = outline.operations.some(({ uses, owner, checker }) =>
    uses.some(({ member, receiver, isOwn }) => {
      if (!inherited.includes(member)) return false;
      return isOwn
        ? owner === each
        : [each, ...each.ancestors].some((it) => it === outline.classOf(checker.getTypeAtLocation(receiver)));
    }),
  );
  if (isUsed) return [];
  return [
    {
      at: [each.node],
      classes: [each, parent],
      message: `${each.name} extends ${parent.name}, and neither uses nor overrides anything that it inherits.`,
      question: `Is it really a kind of ${parent.name}? What would break if it extended nothing?`,
      size: 0,
    },
  ];
}
