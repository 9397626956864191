// Deleting a faulty part is no cure: a mended design still says all that the correct one does. Classes and operations
// are not looked for here, because the structure stage misses any that are left undrawn.
import { mergeViews } from '../../compare/classes/merge-views.js';
import { type ClassDiagram, isAssociation } from '../../model/class-diagram.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { placeOf } from '../../model/place.js';
import { allSteps, isMessage, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { TERMINAL } from '../../model/state-diagram.js';
import { startOf } from './stage.js';

/** An error for each thing that a correct diagram draws, and the mended diagram most like it does not. */
export function lostFrom(correct: readonly Diagram[], mended: readonly Diagram[], folder: string): Finding[] {
  const candidates = withOneClassDiagram(mended);
  return withOneClassDiagram(correct).flatMap((diagram) => {
    const claims = [...new Set(claimsOf(diagram))];
    const [closest] = candidates
      .map((candidate) => ({ candidate, lost: missingFrom(claimsOf(candidate), claims) }))
      .filter(({ lost }) => lost.length < claims.length)
      .sort((a, b) => a.lost.length - b.lost.length);
    const place = closest ? placeOf(closest.candidate) : startOf(folder);
    const about = diagram.kind === 'class' ? 'The class design' : `The diagram of "${diagram.title}"`;
    return (closest?.lost ?? claims).map((claim) => ({
      rule: 'deleted-not-mended',
      severity: 'error',
      subject: claim,
      message: `${about} should still show ${claim}.`,
      fix: 'Draw it again, in a diagram of its own if it is another scenario. Deleting a faulty part does not mend it.',
      ...place,
    }));
  });
}

function withOneClassDiagram(diagrams: readonly Diagram[]): Diagram[] {
  const views = ofKind(diagrams, 'class');
  return [...(views.length > 0 ? [mergeViews(views)] : []), ...diagrams.filter(({ kind }) => kind !== 'class')];
}

function missingFrom(made: readonly string[], wanted: readonly string[]): string[] {
  const plain = (claim: string): string => claim.toLowerCase().replace(/[\s_-]/g, '');
  const kept = new Set(made.map(plain));
  return wanted.filter((claim) => !kept.has(plain(claim)));
}

/** What a diagram says, in words that do not depend on how it is laid out. */
function claimsOf(diagram: Diagram): string[] {
  if (diagram.kind === 'class') return claimsOfClasses(diagram);
  if (diagram.kind === 'sequence') return claimsOfSequence(diagram);
  const named = (state: string, terminal: string): string => (state === TERMINAL ? terminal : `"${state}"`);
  return diagram.transitions.map(
    ({ from, to }) => `a transition from ${named(from, 'the initial state')} to ${named(to, 'the final state')}`,
  );
}

function claimsOfClasses({ relations }: ClassDiagram): string[] {
  return relations.flatMap((relation) => {
    const ends = [relation.from, relation.to].sort().join(' and ');
    if (relation.kind === 'dependency') return [`a dependency between ${ends}`];
    return isAssociation(relation) ? [`an association between ${ends}`] : [];
  });
}

function claimsOfSequence({ lifelines, steps }: SequenceDiagram): string[] {
  const classOf = (id: string): string => lifelines.find((each) => each.id === id)?.className ?? id;
  return allSteps(steps).flatMap((step) => {
    if (step.kind === 'destroy') return [`the end of the ${classOf(step.lifeline)}`];
    if (step.kind === 'create') return [`the creation of the ${classOf(step.to)}`];
    if (step.kind === 'fragment') return step.operator === 'loop' ? ['a loop'] : [];
    const isBetweenObjects = isMessage(step) && step.kind === 'call' && step.from !== step.to;
    return isBetweenObjects && step.operation ? [`the message ${step.operation} to the ${classOf(step.to)}`] : [];
  });
}
