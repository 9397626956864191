import type { Diagram } from '../model/diagram.js';
import type { Agreement, Element } from '../model/element.js';
import { allMessages } from '../model/sequence-diagram.js';
import { membersOf } from './class-index.js';

/** How many elements of some marked diagrams carry each mark. Counting the marks keeps figures and pictures in step. */
export function countMarks(diagrams: readonly Diagram[]): Record<Agreement, number> {
  const verdicts = diagrams.flatMap(elementsOf).map(({ mark }) => mark?.verdict);
  const count = (agreement: Agreement): number => verdicts.filter((verdict) => verdict === agreement).length;
  return {
    both: count('both'),
    'only-in-design': count('only-in-design'),
    'only-in-code': count('only-in-code'),
    different: count('different'),
    unchecked: count('unchecked'),
  };
}

/** The parts of a diagram that say something about code. */
export function elementsOf(diagram: Diagram): Element[] {
  switch (diagram.kind) {
    case 'class':
      return [...diagram.classes, ...diagram.classes.flatMap(membersOf), ...diagram.relations];
    case 'sequence':
      return allMessages(diagram.steps);
    case 'state':
      return [...diagram.states, ...diagram.transitions];
  }
}

/** Whether something agrees, and nothing that is drawn is contradicted. */
export function isAllAgreed(counts: Readonly<Record<Agreement, number>>): boolean {
  return counts.both > 0 && counts['only-in-design'] + counts.different === 0;
}
