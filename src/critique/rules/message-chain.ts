import { groupsOf } from '../../model/lists.js';
import { listed } from '../../model/words.js';
import type { Operation, Outline, Use } from '../outline.js';
import { areKin, fieldBehind, foreignUsesOf, isView } from '../roles.js';
import { cause, type Rule } from '../rule.js';
import { bare, withoutCall } from '../syntax.js';

const FEWEST_CLASSES = 3;

export const messageChain: Rule = {
  name: 'message-chain',
  principle: 'Low Coupling',
  weight: 3,
  check: (outline) => {
    const chains = outline.operations
      .filter(({ owner }) => owner && !isView(owner))
      .flatMap((by) => foreignUsesOf(by).map((last) => ({ by, last, links: linksTo(last, by, outline) })))
      .filter(({ links }) => new Set(links.map(({ member }) => member.owner)).size >= FEWEST_CLASSES);
    return groupsOf(chains, ({ links }) => links[0]?.member).map(([{ by, last, links }, ...rest]) => {
      const classes = [...new Set(links.map(({ member }) => member.owner))];
      const names = classes.map(({ name }) => name);
      return {
        at: [last.node, ...rest.map((each) => each.last.node)],
        classes: [by.owner, ...classes],
        message: `${by.subject} reaches through ${listed(names.slice(0, -1))} to get at ${last.member.owner.name}.${last.member.name}.`,
        question: `How many classes must keep their shape for this line to work? What could it ask ${names[0]} for?`,
        size: rest.length + links.length,
        causes: [cause(by.owner, classes[0])],
      };
    });
  },
};

/** The steps that lead to a use, each of which only hands out a field. A builder's or a query's result is no stranger. */
function linksTo(use: Use, by: Operation, outline: Outline): Use[] {
  const before = outline.useAt(withoutCall(bare(use.receiver)));
  const isLink =
    before && !before.isOwn && !areKin(by.owner, before.member.owner) && fieldBehind(before.member, outline);
  return isLink ? [...linksTo(before, by, outline), use] : [use];
}
