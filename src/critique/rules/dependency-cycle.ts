import { isAbstract } from '../../code/syntax/nodes.js';
import { distinctBy } from '../../model/lists.js';
import { listed } from '../../model/words.js';
import type { Class, Use } from '../outline.js';
import { foreignUsesOf, subclassesOf } from '../roles.js';
import { cause, type Rule } from '../rule.js';
import { isCalled } from '../syntax.js';

export const dependencyCycle: Rule = {
  name: 'dependency-cycle',
  principle: 'Low Coupling',
  weight: 4,
  check: (outline) => {
    const concrete = outline.classes.filter((it) => !isAbstract(it.node) && subclassesOf(it, outline).length === 0);
    const calls = new Map(concrete.map((each) => [each, firstCallsBy(each)]));
    const callsBy = (each: Class): readonly Use[] => calls.get(each) ?? [];
    const reported = new Set<Class>();
    return concrete.flatMap((start) => {
      const ring = ringFrom(start, callsBy);
      const classes = ring.map(({ member }) => member.owner);
      const [first, ...rest] = ring;
      // Rings that share a class are one tangle.
      if (!first || classes.some((each) => reported.has(each))) return [];
      for (const each of classes) reported.add(each);
      const steps = ring.map(({ member }, i) => `${classes.at(i - 1)?.name} calls ${member.owner.name}.${member.name}`);
      return [
        {
          at: [first.node, ...rest.map(({ node }) => node)] as const,
          classes: [start, ...classes],
          message: `${listed(steps)}, so ${ring.length > 2 ? 'none' : 'neither'} can be used or tested alone.`,
          question: 'Which of these arrows could go? Could a returned value, or an interface, take its place?',
          size: -ring.length,
          causes: classes.map((each, i) => cause(classes.at(i - 1), each)),
        },
      ];
    });
  },
};

/** Its first call to each other class. */
function firstCallsBy({ operations }: Class): Use[] {
  const calls = operations.flatMap(foreignUsesOf).filter(({ node, member }) => isCalled(node) && !member.isField);
  return distinctBy(calls, ({ member }) => member.owner);
}

/** The calls that lead back to a class in two steps or, failing that, in three. */
function ringFrom(start: Class, callsBy: (each: Class) => readonly Use[]): readonly Use[] {
  const further = (paths: readonly Use[][]): Use[][] =>
    paths.flatMap((path) => callsBy(path.at(-1)?.member.owner ?? start).map((call) => [...path, call]));
  const twoSteps = further(further([[]]));
  return [...twoSteps, ...further(twoSteps)].find((path) => path.at(-1)?.member.owner === start) ?? [];
}
