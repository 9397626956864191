import { membersOf } from '../model/class-index.js';
import type { ComparedDiagram } from '../model/comparison.js';
import type { Diagram } from '../model/diagram.js';
import type { Agreement, Element } from '../model/element.js';
import { allMessages, allSteps, isMessage } from '../model/sequence-diagram.js';
import type { ClaimResult } from './claims/result.js';

/** How many elements of some annotated diagrams carry each annotation. Counting the annotations keeps figures and pictures in step. */
export function countAgreements(diagrams: readonly Diagram[]): Record<Agreement, number> {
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

/** Each drawn class, member, line, call, state and transition is a claim, and so is each thing that it adds of values. */
export function countClaims(marked: Diagram, results: readonly ClaimResult[]): ComparedDiagram['claims'] {
  const elements =
    marked.kind === 'sequence' ? allMessages(marked.steps).filter(({ kind }) => kind !== 'reply') : elementsOf(marked);
  const verdicts = [
    ...elements.flatMap(({ mark }) => (mark && mark.verdict !== 'only-in-code' ? mark.verdict : [])),
    ...results.map(({ outcome }) => outcome.kind),
  ];
  return { total: verdicts.length, checked: verdicts.filter((verdict) => verdict !== 'unchecked').length };
}

/** The parts of a diagram that say something about code. */
export function elementsOf(diagram: Diagram): Element[] {
  switch (diagram.kind) {
    case 'class':
      return [...diagram.classes, ...diagram.classes.flatMap(membersOf), ...diagram.relations];
    case 'sequence':
      return allSteps(diagram.steps).flatMap((step): Element[] =>
        step.kind === 'fragment' ? [...step.branches] : isMessage(step) || step.mark ? [step] : [],
      );
    case 'state':
      return [...diagram.states, ...diagram.transitions];
    case 'object':
      return [...diagram.objects, ...diagram.objects.flatMap(({ slots }) => slots), ...diagram.links];
  }
}

/** Whether something agrees, and nothing that is drawn is contradicted. */
export function isAllAgreed(counts: Readonly<Record<Agreement, number>>): boolean {
  return counts.both > 0 && counts['only-in-design'] + counts.different === 0;
}
