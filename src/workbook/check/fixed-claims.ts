// A false guard or multiplicity stops being false when it is deleted, but it has not been put right.
import { basename } from 'node:path';
import { isAssociation } from '../../model/class-diagram.js';
import type { Diagram } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { type Place, placeOf } from '../../model/place.js';
import type { Fragment, SequenceDiagram, Step } from '../../model/sequence-diagram.js';
import { notShown, plain } from './fixed-design.js';

/** A place where a guard or a multiplicity may stand, and what stands there. */
interface Claim {
  readonly name: string;
  readonly text?: string;
  readonly place: Place;
}

/** An error for each claim that is one thing in the faulty diagrams, another in the correct, and gone from the fixed. */
export function claimsDeleted(
  faulty: readonly Diagram[],
  correct: readonly Diagram[],
  fixed: readonly Diagram[],
): Finding[] {
  const [wanted, drawn] = [correct.flatMap(claimsOf), fixed.flatMap(claimsOf)];
  return faulty.flatMap(claimsOf).flatMap(({ name, text, place }) => {
    const isSame = (other: Claim): boolean => plain(other.name) === plain(name);
    const truths = wanted.filter(isSame).flatMap((each) => each.text ?? []);
    const mine = drawn.filter(isSame);
    if (!text || truths.length === 0 || truths.includes(text) || mine.some((each) => each.text)) return [];
    // If the whole arrow has gone, `lostFrom` says so.
    const bare = mine.find((each) => basename(each.place.file) === basename(place.file)) ?? mine[0];
    const advice = `You were given "${text}". What is true of the code?`;
    return bare ? [notShown('The design', name, bare.place, advice)] : [];
  });
}

function claimsOf(diagram: Diagram): Claim[] {
  if (diagram.kind === 'object') return [];
  if (diagram.kind === 'sequence') return guardsIn(diagram, diagram.steps);
  if (diagram.kind === 'state') {
    return diagram.transitions.map((each) => ({
      name: `a guard on the transition from "${each.from}" to "${each.to}"`,
      text: each.guard,
      place: placeOf(each),
    }));
  }
  return diagram.relations.filter(isAssociation).flatMap((line) => {
    const end = (at: string, other: string, text?: string): Claim => ({
      name: `a multiplicity at the ${at} end of its line to ${other}`,
      text,
      place: placeOf(line),
    });
    return [end(line.to, line.from, line.multiplicity), end(line.from, line.to, line.fromMultiplicity)];
  });
}

/** A guard may be moved from a message to a choice around it, or to a `break` above it. */
function guardsIn(diagram: SequenceDiagram, steps: readonly Step[], around?: string): Claim[] {
  return steps.flatMap((step, index) => {
    const inForce = guardOf(steps.slice(0, index), 'break') ?? around;
    if (step.kind === 'fragment')
      return step.branches.flatMap((each) =>
        guardsIn(diagram, each.steps, guardOf([step], 'opt', 'alt', 'break') ?? inForce),
      );
    if (step.kind !== 'call' || !step.operation) return [];
    const receiver = diagram.lifelines.find(({ id }) => id === step.to)?.className ?? step.to;
    const name = `a guard on the message ${step.operation} to the ${receiver}`;
    return [{ name, text: step.guard ?? inForce, place: placeOf(step) }];
  });
}

/** The guards of all the branches together, since a bare `else` depends on the others. */
function guardOf(steps: readonly Step[], ...operators: readonly Fragment['operator'][]): string | undefined {
  const branches = steps.flatMap((step) =>
    step.kind === 'fragment' && operators.includes(step.operator) ? step.branches : [],
  );
  return branches.flatMap(({ guard }) => guard || []).join(' / ') || undefined;
}
