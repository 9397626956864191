// Deleting a faulty part is no cure: a mended design still says all that the correct one does.
import { basename, join } from 'node:path';
import { isGeneralization } from '../../model/class-diagram.js';
import type { Diagram } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { allSteps, isMessage, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { TERMINAL } from '../../model/state-diagram.js';

/** An error for each thing that the correct diagrams draw and the mended ones do not. */
export function lostFrom(correct: readonly Diagram[], mended: readonly Diagram[], folder: string): Finding[] {
  const plain = (claim: string): string => claim.toLowerCase().replace(/[\s_-]/g, '');
  const kept = new Set(mended.flatMap(claimsOf).map(plain));
  return correct.flatMap((diagram) =>
    [...new Set(claimsOf(diagram))]
      .filter((claim) => !kept.has(plain(claim)))
      .map((claim) => ({
        rule: 'deleted-not-mended',
        severity: 'error',
        subject: claim,
        message: `No diagram shows ${claim}.`,
        fix: 'Draw it again, correctly. Deleting a faulty part does not mend it.',
        file: join(folder, basename(diagram.file)),
        line: 1,
      })),
  );
}

/** What a diagram says, in words that do not depend on how it is laid out. */
function claimsOf(diagram: Diagram): string[] {
  switch (diagram.kind) {
    case 'class':
      return [
        ...diagram.classes.map(({ name }) => `the class ${name}`),
        ...diagram.classes.flatMap(({ name, operations }) =>
          operations.map((each) => `the operation ${name}.${each.name}`),
        ),
        ...diagram.relations.filter(isGeneralization).map(({ from, to }) => `that ${from} is a kind of ${to}`),
      ];
    case 'sequence':
      return claimsOfSequence(diagram);
    case 'state':
      return diagram.transitions.map(({ from, to }) => {
        const [start, end] = [
          from === TERMINAL ? 'the initial state' : `"${from}"`,
          to === TERMINAL ? 'the final state' : `"${to}"`,
        ];
        return `a transition from ${start} to ${end}`;
      });
  }
}

function claimsOfSequence({ lifelines, steps }: SequenceDiagram): string[] {
  const classOf = (id: string): string => lifelines.find((each) => each.id === id)?.className ?? id;
  return allSteps(steps).flatMap((step) => {
    if (step.kind === 'destroy') return [`the end of the ${classOf(step.lifeline)}`];
    if (step.kind === 'create') return [`the creation of the ${classOf(step.to)}`];
    const isBetweenObjects = isMessage(step) && step.kind === 'call' && step.from !== step.to;
    return isBetweenObjects && step.operation ? [`the message ${step.operation} to the ${classOf(step.to)}`] : [];
  });
}
