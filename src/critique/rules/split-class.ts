import { ts } from '../../code/typescript.js';
import { reachableFrom } from '../../model/lists.js';
import type { Class, Member, Outline } from '../outline.js';
import { changesField, fieldBehind, subclassesOf } from '../roles.js';
import { cause, type Rule, some } from '../rule.js';

/** A group with fewer fields, or fewer methods that do more than get and set, would make a poor class. */
const FEWEST = 2;

export const splitClass: Rule = {
  name: 'split-class',
  principle: 'High Cohesion',
  weight: 4,
  check: (outline) =>
    outline.classes
      // In a family, what joins the groups may lie in another class.
      .filter((each) => each.ancestors.length === 0 && subclassesOf(each, outline).length === 0)
      .flatMap((each) => {
        const [one, other] = groupsIn(each, outline)
          .filter((group) => group.some((member) => changesState(member, outline)))
          .map((group) => ({
            fields: group.filter(({ isField }) => isField),
            methods: group.filter((member) => !fieldBehind(member, outline)),
          }))
          .filter(
            ({ fields, methods }) => fields.filter((it) => !isFlag(it)).length >= FEWEST && methods.length >= FEWEST,
          );
        if (!one || !other) return [];
        const [first, second] = [one, other].map(({ methods, fields }) => `${named(methods)} use ${named(fields)}`);
        return [
          {
            at: [each.node, ...[one, other].flatMap(({ methods }) => methods[0]?.node ?? [])] as const,
            classes: [each],
            message: `${each.name} has two parts that share no field: ${first}, while ${second}.`,
            question: 'Can you say what this class does without the word "and"? What would you call each part?',
            size: Math.min(one.methods.length, other.methods.length),
            causes: [cause(each)],
          },
        ];
      }),
};

/** Its members, in groups that are joined by one member's use of another. A constructor joins nothing. */
function groupsIn({ members, operations }: Class, outline: Outline): Member[][] {
  const usedBy = new Map(
    members.map((member) => [
      member,
      operations.filter(({ name }) => name === member.name).flatMap(({ uses }) => uses.map((use) => use.member)),
    ]),
  );
  const neighbours = (one: Member): Member[] =>
    members.filter((other) => usedBy.get(one)?.includes(other) || usedBy.get(other)?.includes(one));
  const groups: Member[][] = [];
  for (const member of members.filter((each) => outline.operationOf(each))) {
    if (groups.some((group) => group.includes(member))) continue;
    const group = reachableFrom([member], neighbours);
    groups.push(members.filter((each) => group.has(each)));
  }
  return groups;
}

/** A group that only reads is more often a second use of the same data than a second job. */
function changesState(member: Member, outline: Outline): boolean {
  return outline.operationOf(member)?.uses.some((use) => use.isOwn && changesField(use, member.owner.checker)) ?? false;
}

/** Flags such as `enabled` are a switch for the rest of the class, and no job of their own. */
function isFlag({ owner: { checker }, node }: Member): boolean {
  return (checker.getTypeAtLocation(node).flags & ts.TypeFlags.BooleanLike) !== 0;
}

function named(members: readonly Member[]): string {
  return some(members.map(({ name }) => name));
}
