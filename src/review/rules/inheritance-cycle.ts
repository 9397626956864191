import { isGeneralization, type Relation } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import { distinctBy } from '../../model/lists.js';
import { objection, type Rule } from '../rule.js';

export const inheritanceCycle: Rule = {
  name: 'inheritance-cycle',
  severity: 'error',
  why: 'A subclass is a special kind of its superclass, and nothing is a special kind of itself.',
  check: ({ classes }) =>
    linksThatCloseCycles(classes).map((link) => {
      const { from, to } = link;
      const how = from === to ? 'it is its own superclass' : `it inherits from ${to}, which descends from ${from}`;
      const fix = 'Remove or reverse one arrow of the cycle. The triangle points at the more general class.';
      return objection(link, from, `${from} descends from itself: ${how}.`, fix);
    }),
};

/** A depth-first search. It keeps its own stack, since a hierarchy may be deeper than the call stack. */
function linksThatCloseCycles(classes: ClassIndex): Relation[] {
  const closing: Relation[] = [];
  const progress = new Map<string, 'on the path' | 'done'>();
  const path: { name: string; untried: Relation[] }[] = [];
  const enter = (name: string): void => {
    if (progress.has(name)) return;
    progress.set(name, 'on the path');
    path.push({
      name,
      untried: distinctBy(classes.relationsFrom(name).filter(isGeneralization), ({ to }) => to).toReversed(),
    });
  };
  for (const start of classes.classes) {
    enter(start.name);
    for (let current = path.at(-1); current; current = path.at(-1)) {
      const link = current.untried.pop();
      if (!link) {
        progress.set(current.name, 'done');
        path.pop();
      } else if (progress.get(link.to) === 'on the path') closing.push(link);
      else enter(link.to);
    }
  }
  return closing;
}
