// Deleting a faulty part is no cure: a fixed design still says all that the correct one does. Classes and operations
// are not looked for here, because the structure stage misses any that are left undrawn.
import { basename } from 'node:path';
import { lostFacts, newFacts } from '../../compare/changes.js';
import { boundsOf } from '../../compare/claims/bounds.js';
import { namesIn, parseExpression } from '../../compare/claims/expression.js';
import { mergeViews } from '../../compare/classes/merge-views.js';
import { endsOf, type Fact, factsIn } from '../../compare/facts.js';
import { type ClassDiagram, isAssociation, isGeneralization } from '../../model/class-diagram.js';
import type { Comparison } from '../../model/comparison.js';
import { diagramsOf } from '../../model/design.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { type Place, placeOf } from '../../model/place.js';
import { startOf } from '../../model/stage.js';
import type { Evidence } from '../evidence.js';

const NOT_LEFT_OUT = 'A faulty part is to be fixed, and not left out.';

export function lostByFixing({ submission, design, clinic, comparison }: Evidence): Finding[] {
  if (!clinic) return [];
  const fixed = diagramsOf(design);
  return [
    ...lostLines(mergeViews(ofKind(clinic.correct, 'class')), mergeViews(ofKind(fixed, 'class'))),
    ...clinic.correct.flatMap((diagram) => lostSteps(diagram, fixed, submission.design)),
    ...clinic.faulty.flatMap((diagram) => lostConditions(diagram, clinic.correct, fixed, comparison)),
  ];
}

function lostLines(correct: ClassDiagram, fixed: ClassDiagram): Finding[] {
  const isDrawn = (name: string): boolean => fixed.classes.some((each) => each.name === name);
  const linesIn = (diagram: ClassDiagram): Fact[] =>
    factsIn([diagram], 'line').filter(({ relation }) => relation && !isGeneralization(relation));
  const drawn = linesIn(fixed);
  return lostFacts(linesIn(correct), drawn).flatMap(({ subject, relation }) => {
    // A class that is missing or misnamed takes its lines with it, and the structure stage reports the class.
    if (!relation || !isDrawn(relation.from) || !isDrawn(relation.to)) return [];
    const other = drawn.find((each) => each.relation && endsOf(each.relation) === endsOf(relation));
    if (!other) return [notShown('The class design', subject, placeOf(fixed), `Draw this line. ${NOT_LEFT_OUT}`)];
    const [drawnAs, fix] = isAssociation(relation)
      ? ['a dependency', 'One of them keeps the other in a field, so draw a solid line: -->']
      : ['an association', 'Neither keeps the other in a field, so draw a dashed line: ..>'];
    const message = `The line between ${endsOf(relation)} is drawn as ${drawnAs}, and the code has the other kind.`;
    return [{ rule: 'different', severity: 'error', subject, message, fix, ...placeOf(other) }];
  });
}

/** What a correct sequence or state diagram draws, and the fixed diagram most like it does not. */
function lostSteps(correct: Diagram, fixed: readonly Diagram[], folder: string): Finding[] {
  const stepsIn = (diagram: Diagram): Fact[] => factsIn([diagram], 'message', 'life', 'loop', 'transition');
  const all = lostFacts(stepsIn(correct), []);
  const [{ place = startOf(folder), lost = all } = {}] = fixed
    .map((candidate) => ({ place: placeOf(candidate), lost: lostFacts(all, stepsIn(candidate)) }))
    .filter((each) => each.lost.length < all.length)
    .sort((a, b) => a.lost.length - b.lost.length);
  const fix = 'Draw it, with the names that the code uses, and in a diagram of its own if it is another scenario.';
  return lost.map(({ subject }) =>
    notShown(`The diagram of "${correct.title}"`, subject, place, `${fix} ${NOT_LEFT_OUT}`),
  );
}

/**
 * A false guard or multiplicity stops being false when it is deleted or blurred, but it has not been put right. Only a diagram
 * that the student has is asked for it, since a chapter may have gained diagrams after they began.
 */
function lostConditions(
  faulty: Diagram,
  correct: readonly Diagram[],
  fixed: readonly Diagram[],
  comparison: Comparison,
): Finding[] {
  const statedIn = (diagrams: readonly Diagram[]): Fact[] =>
    factsIn(diagrams, 'condition').filter(({ detail }) => detail);
  const isAmong = (one: Fact, others: readonly Fact[]): boolean => lostFacts([one], others).length === 0;
  const isVersion = ({ kind, title, file }: Diagram): boolean =>
    kind === faulty.kind && (kind === 'class' || title === faulty.title || basename(file) === basename(faulty.file));
  const lost = lostFacts(statedIn(correct), statedIn(fixed));
  return newFacts(statedIn(correct), statedIn([faulty])).flatMap((given) => {
    const advice = `You were given "${given.detail}". What is true of the code?`;
    const theirs = factsIn(fixed.filter(isVersion), 'condition').filter(({ subject }) => subject === given.subject);
    // If the whole arrow has gone, that is reported, and there is no place for this.
    if (isAmong(given, lost))
      return theirs[0] ? [notShown('The design', given.subject, placeOf(theirs[0]), `${advice} ${NOT_LEFT_OUT}`)] : [];
    const right = statedIn(correct).find(({ subject }) => subject === given.subject);
    const stated = theirs.filter(({ detail }) => detail);
    const vague = right && stated[0] && stated.every((each) => isVaguer(each, right, given, comparison));
    if (!vague || !stated[0]) return [];
    const { detail } = stated[0];
    const [exact, fix] = isMultiplicity(given)
      ? [
          `: "${detail}" is not the limit that the code sets`,
          `A run shows only how many there were. ${advice} Look for a limit in it.`,
        ]
      : [`, and that the runs can check: "${detail}" is not`, advice];
    return [notShown('The design', `${given.subject} that is exact${exact}`, placeOf(stated[0]), fix)];
  });
}

/** The claim that was given is left to the runs, which show where it is false. */
function isVaguer({ detail, file }: Fact, right: Fact, given: Fact, { findings }: Comparison): boolean {
  if (detail === given.detail) return false;
  if (isMultiplicity(given)) return boundsOf(detail).most !== boundsOf(right.detail).most;
  const unchecked = findings.flatMap(({ rule, evidence = [] }) => (rule === 'not-checked' ? evidence : []));
  const namesOf = (guard: string): string[] => [parseExpression(guard) ?? []].flat().flatMap(namesIn);
  const needed = namesOf(right.detail);
  // A guard on an empty branch is never checked, however exact it is. Its `else` is.
  const saysEnough = (guard: string): boolean =>
    namesOf(guard).some((name) => needed.includes(name)) ||
    !unchecked.some((each) => each.file === file && each.text.includes(guard));
  return needed.length > 0 && !detail.split(' / ').some(saysEnough);
}

function isMultiplicity({ subject }: Fact): boolean {
  return subject.includes('multiplicity');
}

function notShown(where: string, subject: string, place: Place, fix: string): Finding {
  const message = `${where} should show ${subject}.`;
  return { rule: 'deleted-not-mended', severity: 'error', subject, message, fix, ...place };
}
