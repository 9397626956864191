// In a challenge the design changes before the code does.
import { dirname } from 'node:path';
import { markChanges } from '../../compare/changes.js';
import { mergeViews } from '../../compare/classes/merge-views.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { isMessage, type SequenceDiagram, type Step } from '../../model/sequence-diagram.js';
import { BEFORE } from '../answer.js';
import { startOf, toDo } from './stage.js';

/** What a challenge's design has still to show, beside the design that it began from. */
export function unchangedIn(before: readonly Diagram[], now: readonly Diagram[], folder: string): Finding[] {
  const classes = toDo(
    ofKind(now, 'class')[0] ?? startOf(folder),
    'class diagram',
    'The class diagram is as it was before the challenge.',
    'Decide who takes on the new responsibility, and draw the classes, operations or lines that it needs.',
  );
  const sequence = toDo(
    startOf(folder),
    'sequence diagram',
    'No sequence diagram shows a message that is new in the challenge.',
    'Draw one scenario of the new behaviour, in a new .puml file in this folder.',
  );
  return [...(classesDiffer(before, now) ? [] : [classes]), ...(hasNewMessage(before, now) ? [] : [sequence])];
}

export function nothingToChangeFrom(folder: string): Finding {
  const message = `The folder ${BEFORE}/ is missing, so there is no telling what the challenge has changed.`;
  const fix = `Hand in the whole folder, hidden files too. Or copy your iteration's design/ and code/ into ${BEFORE}/.`;
  return toDo(startOf(dirname(folder)), BEFORE, message, fix);
}

function classesDiffer(before: readonly Diagram[], now: readonly Diagram[]): boolean {
  const { classes, relations } = markChanges(mergeViews(ofKind(before, 'class')), mergeViews(ofKind(now, 'class')));
  const members = classes.flatMap(({ attributes, operations, literals }) => [
    ...attributes,
    ...operations,
    ...literals,
  ]);
  return [...classes, ...members, ...relations].some(({ mark }) => mark !== undefined);
}

function hasNewMessage(before: readonly Diagram[], now: readonly Diagram[]): boolean {
  const old = new Set(ofKind(before, 'sequence').flatMap((diagram) => callsIn(diagram, diagram.steps)));
  return ofKind(now, 'sequence').some((diagram) => callsIn(diagram, diagram.steps).some((call) => !old.has(call)));
}

/** Each call, told by its classes, its operation and the loops around it: an old call in a new loop is new. */
function callsIn(diagram: SequenceDiagram, steps: readonly Step[]): string[] {
  const classOf = (id: string): string | undefined =>
    diagram.lifelines.find((each) => each.id === id && !each.isActor)?.className;
  return steps.flatMap((step) => {
    if (step.kind === 'fragment') {
      return step.branches
        .flatMap((branch) => callsIn(diagram, branch.steps))
        .map((call) => (step.operator === 'loop' ? `loop ${call}` : call));
    }
    const isCall = isMessage(step) && (step.kind === 'create' || (step.kind === 'call' && step.operation));
    return isCall ? [`${classOf(step.from)} ${classOf(step.to)} ${step.operation}`] : [];
  });
}
