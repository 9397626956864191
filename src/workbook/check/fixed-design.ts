// Deleting a faulty part is no cure: a fixed design still says all that the correct one does. Classes and operations
// are not looked for here, because the structure stage misses any that are left undrawn.
import { mergeViews } from '../../compare/classes/merge-views.js';
import { type ClassDiagram, isAssociation, type Relation } from '../../model/class-diagram.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { type Place, placeOf } from '../../model/place.js';
import { allSteps, isMessage, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { TERMINAL } from '../../model/state-diagram.js';
import { startOf } from './stage.js';

/** An error for each thing that a correct diagram draws, and the fixed diagram most like it does not. */
export function lostFrom(correct: readonly Diagram[], fixed: readonly Diagram[], folder: string): Finding[] {
  const candidates = withOneClassDiagram(fixed);
  return withOneClassDiagram(correct).flatMap((diagram) => {
    const claims = [...new Set(claimsOf(diagram))];
    const [closest] = candidates
      .map((candidate) => ({ candidate, lost: missingFrom(claimsOf(candidate), claims) }))
      .filter(({ lost }) => lost.length < claims.length)
      .sort((a, b) => a.lost.length - b.lost.length);
    const place = closest ? placeOf(closest.candidate) : startOf(folder);
    const drawn = candidates.find(({ kind }) => kind === diagram.kind);
    const lost = closest?.lost ?? claims;
    if (diagram.kind === 'class' && drawn?.kind === 'class') return lostLines(diagram, drawn, lost);
    const fix = 'Draw it, with the names that the code uses, and in a diagram of its own if it is another scenario.';
    return lost.map((claim) => notShown(`The diagram of "${diagram.title}"`, claim, place, fix));
  });
}

function lostLines(correct: ClassDiagram, fixed: ClassDiagram, lost: readonly string[]): Finding[] {
  const isDrawn = (name: string): boolean => fixed.classes.some((each) => each.name === name);
  // A class that is missing or misnamed takes its lines with it, and the structure stage reports the class.
  const wanted = correct.relations.filter(({ from, to }) => isDrawn(from) && isDrawn(to));
  return wanted.flatMap((relation) => {
    const [claim] = claimOf(relation).filter((each) => lost.includes(each));
    if (!claim) return [];
    const other = fixed.relations.find((each) => endsOf(each) === endsOf(relation) && claimOf(each).length > 0);
    if (!other) return [notShown('The class design', claim, placeOf(fixed), 'Draw this line.')];
    const [drawnAs, fix] = isAssociation(relation)
      ? ['a dependency', 'One of them keeps the other in a field, so draw a solid line: -->']
      : ['an association', 'Neither keeps the other in a field, so draw a dashed line: ..>'];
    const message = `The line between ${endsOf(relation)} is drawn as ${drawnAs}, and the code has the other kind.`;
    return [{ rule: 'different', severity: 'error', subject: claim, message, fix, ...placeOf(other) }];
  });
}

export function notShown(where: string, claim: string, place: Place, advice: string): Finding {
  const fix = `${advice} A faulty part is to be fixed, and not left out.`;
  return {
    rule: 'deleted-not-mended',
    severity: 'error',
    subject: claim,
    message: `${where} should show ${claim}.`,
    fix,
    ...place,
  };
}

function withOneClassDiagram(diagrams: readonly Diagram[]): Diagram[] {
  const views = ofKind(diagrams, 'class');
  return [...(views.length > 0 ? [mergeViews(views)] : []), ...diagrams.filter(({ kind }) => kind !== 'class')];
}

/** A claim, whatever the style of the names in it. */
export function plain(claim: string): string {
  return claim.toLowerCase().replace(/[\s_-]/g, '');
}

function missingFrom(made: readonly string[], wanted: readonly string[]): string[] {
  const kept = new Set(made.map(plain));
  return wanted.filter((claim) => !kept.has(plain(claim)));
}

/** What a diagram says, in words that do not depend on how it is laid out. */
function claimsOf(diagram: Diagram): string[] {
  if (diagram.kind === 'class') return diagram.relations.flatMap(claimOf);
  if (diagram.kind === 'sequence') return claimsOfSequence(diagram);
  if (diagram.kind === 'object') return [];
  const named = (state: string, terminal: string): string => (state === TERMINAL ? terminal : `"${state}"`);
  return diagram.transitions.map(
    ({ from, to }) => `a transition from ${named(from, 'the initial state')} to ${named(to, 'the final state')}`,
  );
}

function claimOf(relation: Relation): string[] {
  if (relation.kind === 'dependency') return [`a dependency between ${endsOf(relation)}`];
  return isAssociation(relation) ? [`an association between ${endsOf(relation)}`] : [];
}

function endsOf({ from, to }: Relation): string {
  return [from, to].sort().join(' and ');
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
