import { decisionsOf, isError, isView } from '../roles.js';
import { cause, type Rule, some } from '../rule.js';

/** With fewer, there is too little to share out. */
const FEWEST_DECISIONS = 10;
const LARGEST_SHARE = 0.75;

export const godClass: Rule = {
  name: 'god-class',
  principle: 'High Cohesion',
  weight: 10,
  check: ({ classes }) => {
    // Moving the layout out leaves the rules of the domain as crowded as they were.
    const domain = classes.filter((each) => !isView(each) && !isError(each));
    const total = decisionsOf({ operations: domain.flatMap(({ operations }) => operations) });
    const god = domain.find((each) => decisionsOf(each) >= Math.max(FEWEST_DECISIONS, LARGEST_SHARE * total));
    if (!god || classes.filter((each) => !isError(each)).length < 2) return [];
    const others = domain.filter((each) => each !== god);
    const busiest = god.operations.filter((it) => it.decisions > 0).sort((a, b) => b.decisions - a.decisions);
    const rest = total - decisionsOf(god);
    const left = others.length > 0 ? `, and leaves ${rest || 'none'} to ${some(others.map(({ name }) => name))}` : '';
    return [
      {
        at: [god.node, ...busiest.slice(0, 2).map(({ node }) => node)],
        classes: [god],
        message: `${god.name} makes ${decisionsOf(god)} decisions (ifs, cases and loops)${left || ', and there is no other class but the view'}.`,
        question: `Which of the decisions in ${busiest[0]?.subject} could another object make, with data of its own?`,
        size: decisionsOf(god),
        causes: [cause(god), ...others.map((other) => cause(god, other))],
      },
    ];
  },
};
