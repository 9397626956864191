import { isStubBody } from '../../code/stubs/is-stub.js';
import { descendants } from '../../code/syntax/nodes.js';
import { tokensOf } from '../../code/syntax/tokens.js';
import { ts } from '../../code/typescript.js';
import { groupsOf } from '../../model/lists.js';
import { counted } from '../../model/words.js';
import type { Operation } from '../outline.js';
import { type Rule, some } from '../rule.js';

/** A body with fewer names than this is quicker to write again than to share. */
const FEWEST_NAMES = 6;

export const repeatedBody: Rule = {
  name: 'repeated-body',
  principle: 'Polymorphism',
  weight: 3,
  check: ({ classes }) => {
    const families = groupsOf(
      classes.filter(({ supertypes }) => supertypes.length > 0),
      ({ supertypes }) => supertypes[0],
    );
    const repeats = families
      .flatMap((siblings) =>
        groupsOf(
          siblings.flatMap(({ operations }) => operations),
          ({ name }) => name,
        ),
      )
      .filter((namesakes) => namesakes.length > 1)
      .flatMap((namesakes) => groupsOf(namesakes.filter(isWorthSharing), ({ body }) => tokensOf(body)))
      .filter((copies) => copies.length > 1);
    return groupsOf(repeats, ([{ owner }]) => owner?.supertypes[0]).map((group) => {
      const [copies = group[0]] = group.toSorted((a, b) => b.length - a.length);
      const [first, ...rest] = copies;
      const more = group.length > 1 ? `, and their family repeats ${counted(group.length - 1, 'other method')}` : '';
      return {
        at: [first.node, ...rest.map(({ node }) => node)],
        classes: copies.map(({ owner }) => owner),
        message: `${some(copies.map(({ owner }) => owner?.name ?? ''))} have the same body for ${first.name}${more}.`,
        question: 'If this rule changes, how many places must you edit? Where could it be written once for them all?',
        size: group.flat().length,
      };
    });
  },
};

function isWorthSharing({ node, body }: Operation): boolean {
  return (
    !ts.isConstructorDeclaration(node) && !isStubBody(body) && descendants(body, ts.isMemberName).length >= FEWEST_NAMES
  );
}
