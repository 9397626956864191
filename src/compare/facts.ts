// What diagrams say, in words that do not depend on their layout. Two versions are compared by their facts: see changes.ts.
import { type ClassDiagram, CONSTRUCTOR, isAssociation, type Relation } from '../model/class-diagram.js';
import { type Feature, isOperation, membersOf } from '../model/class-index.js';
import type { Diagram } from '../model/diagram.js';
import { memberText } from '../model/notation.js';
import { type Place, placeOf } from '../model/place.js';
import { type Fragment, isMessage, type SequenceDiagram, type Step } from '../model/sequence-diagram.js';
import { type StateDiagram, TERMINAL } from '../model/state-diagram.js';

export interface Fact extends Place {
  /** An `operation` is a public one, and any other is a `member`. A `condition` is a guard or a multiplicity. */
  readonly kind:
    | 'class'
    | 'operation'
    | 'member'
    | 'line'
    | 'message'
    | 'self-message'
    | 'life'
    | 'loop'
    | 'transition'
    | 'condition';
  /** What it is about: `Order.total`, or `the message pay to the Till`. */
  readonly subject: string;
  /** What is said of that. It is empty where a condition could stand, and none does. */
  readonly detail: string;
  readonly relation?: Relation;
  /** For a message: the class that gets it, and its operation unless it is a creation. */
  readonly call?: { readonly type: string; readonly operation?: string };
}

export function factsIn(diagrams: readonly Diagram[], ...kinds: readonly Fact['kind'][]): Fact[] {
  return diagrams.flatMap(allFactsIn).filter(({ kind }) => kinds.includes(kind));
}

export function memberSummary(member: Feature): string {
  return `${member.isStatic ? 'static ' : ''}${member.isAbstract ? 'abstract ' : ''}${memberText(member)}`;
}

export function relationSummary({ role, multiplicity }: Relation): string {
  return [multiplicity, role].filter(Boolean).join(' ') || 'plain';
}

/** `Board and Square`, whichever way the line points. */
export function endsOf({ from, to }: Relation): string {
  return [from, to].sort().join(' and ');
}

function allFactsIn(diagram: Diagram): Fact[] {
  if (diagram.kind === 'class') return ofClasses(diagram);
  if (diagram.kind === 'state') return ofStates(diagram);
  if (diagram.kind === 'object') return [];
  // A message that is sent once more is another fact.
  const times = new Map<string, number>();
  return ofSteps(diagram, diagram.steps).map((each) => {
    const key = `${each.subject} ${each.detail}`;
    times.set(key, (times.get(key) ?? 0) + 1);
    return each.call ? { ...each, detail: `${each.detail} ${times.get(key)}` } : each;
  });
}

function fact(kind: Fact['kind'], place: Place, subject: string, detail: string = ''): Fact {
  return { kind, subject, detail, ...placeOf(place) };
}

function ofClasses({ classes, relations }: ClassDiagram): Fact[] {
  const ofBoxes = classes.flatMap((box) => [
    fact('class', box, box.name, box.kind),
    ...membersOf(box).map((member) => {
      const isOffered = isOperation(member) && member.visibility === 'public' && member.name !== CONSTRUCTOR;
      return fact(isOffered ? 'operation' : 'member', member, `${box.name}.${member.name}`, memberSummary(member));
    }),
  ]);
  const ofLines = relations.flatMap((relation) => {
    const { from, to, kind } = relation;
    const subject = `${isAssociation(relation) ? 'an association' : `a ${kind}`} between ${endsOf(relation)}`;
    const line = { ...fact('line', relation, subject, `${from} ${relationSummary(relation)}`), relation };
    const end = (at: string, other: string, multiplicity?: string): Fact =>
      fact('condition', relation, `a multiplicity at the ${at} end of its line to ${other}`, multiplicity);
    return isAssociation(relation)
      ? [line, end(to, from, relation.multiplicity), end(from, to, relation.fromMultiplicity)]
      : [line];
  });
  return [...ofBoxes, ...ofLines];
}

function ofStates({ transitions }: StateDiagram): Fact[] {
  const named = (state: string, terminal: string): string => (state === TERMINAL ? terminal : `"${state}"`);
  return transitions.flatMap((each) => {
    const ends = `from ${named(each.from, 'the initial state')} to ${named(each.to, 'the final state')}`;
    return [
      fact('transition', each, `a transition ${ends}`),
      fact('condition', each, `a guard on the transition ${ends}`, each.guard),
    ];
  });
}

/** A guard may stand on a message, on a choice around it, or on a `break` above it. */
function ofSteps(diagram: SequenceDiagram, steps: readonly Step[], around?: string, loops: string = ''): Fact[] {
  const lifeline = (id: string): { className: string; isActor?: boolean } =>
    diagram.lifelines.find((each) => each.id === id) ?? { className: id };
  const classOf = (id: string): string => (lifeline(id).isActor ? '' : lifeline(id).className);
  return steps.flatMap((step, index): Fact[] => {
    const inForce = guardOf(steps.slice(0, index), 'break') ?? around;
    if (step.kind === 'fragment') {
      const guard = guardOf([step], 'opt', 'alt', 'break') ?? inForce;
      const isLoop = step.operator === 'loop';
      const inside = step.branches.flatMap((each) =>
        ofSteps(diagram, each.steps, guard, isLoop ? `loop ${loops}` : loops),
      );
      return isLoop ? [fact('loop', step, 'a loop'), ...inside] : inside;
    }
    if (step.kind === 'destroy') return [fact('life', step, `the end of the ${lifeline(step.lifeline).className}`)];
    if (!isMessage(step)) return [];
    const [receiver, type, sender] = [lifeline(step.to).className, classOf(step.to), loops + classOf(step.from)];
    if (step.kind === 'create')
      return [{ ...fact('life', step, `the creation of the ${receiver}`, sender), call: { type } }];
    if (step.kind !== 'call' || !step.operation) return [];
    const subject = `the message ${step.operation} to the ${receiver}`;
    return [
      {
        ...fact(step.from === step.to ? 'self-message' : 'message', step, subject, sender),
        call: { type, operation: step.operation },
      },
      fact('condition', step, `a guard on ${subject}`, step.guard ?? inForce),
    ];
  });
}

/** The guards of all the branches together, since a bare `else` depends on the others. */
function guardOf(steps: readonly Step[], ...operators: readonly Fragment['operator'][]): string | undefined {
  const branches = steps.flatMap((step) =>
    step.kind === 'fragment' && operators.includes(step.operator) ? step.branches : [],
  );
  return branches.flatMap(({ guard }) => guard || []).join(' / ') || undefined;
}
