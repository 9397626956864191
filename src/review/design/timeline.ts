import { groupBy } from '../../model/lists.js';
import {
  type Branch,
  type Fragment,
  isMessage,
  type Lifeline,
  type Message,
  type SequenceDiagram,
  type Step,
} from '../../model/sequence-diagram.js';

/** A step, with its position from the top and the branches that must be taken to come to it, outermost first. */
export interface Moment<Kind extends Step = Step> {
  readonly step: Kind;
  readonly index: number;
  readonly choices: readonly Within[];
  /** The branches of each `par` that it lies in. */
  readonly threads: readonly Within[];
}

interface Within {
  readonly fragment: Fragment;
  readonly branch: Branch;
}

/** A sequence diagram laid out flat, from top to bottom. */
export interface Timeline {
  readonly diagram: SequenceDiagram;
  readonly moments: readonly Moment[];
  readonly messages: readonly Moment<Message>[];
  readonly lifeline: (id: string) => Lifeline | undefined;
  /** All that touches one lifeline: messages to and from it, notes over it, its bars and its X. */
  readonly historyOf: (id: string) => readonly Moment[];
  /** A lifeline as a finding names it. */
  readonly nameOf: (id: string) => string;
}

const CONDITIONAL: ReadonlySet<Fragment['operator']> = new Set(['alt', 'opt', 'break']);

export function timelineOf(diagram: SequenceDiagram): Timeline {
  const moments = flatten(diagram.steps, [], []).map((moment, index) => ({ ...moment, index }));
  const lifelines = new Map(diagram.lifelines.map((lifeline) => [lifeline.id, lifeline]));
  const touches = moments.flatMap((moment) => lifelinesOf(moment.step).map((id) => ({ id, moment })));
  const histories = groupBy(touches, ({ id }) => id);
  return {
    diagram,
    moments,
    messages: moments.filter(isMessageMoment),
    lifeline: (id) => lifelines.get(id),
    historyOf: (id) => (histories.get(id) ?? []).map(({ moment }) => moment),
    nameOf: (id) => lifelines.get(id)?.className || (lifelines.has(id) ? id : 'the outside'),
  };
}

export function isMessageMoment(moment: Moment): moment is Moment<Message> {
  return isMessage(moment.step);
}

/** Whether every path that comes to `later` has passed `earlier`. */
export function alwaysPrecedes(earlier: Moment, later: Moment): boolean {
  const isOnTheWay = earlier.choices.every(({ branch }, depth) => later.choices[depth]?.branch === branch);
  return earlier.index < later.index && isOnTheWay && !areParallel(earlier, later);
}

/** Whether no one path passes both: they lie in different branches of an `alt`, or the first lies in a `break`. */
export function areAlternatives(earlier: Moment, later: Moment): boolean {
  return earlier.choices.some(({ fragment, branch }, depth) => {
    const other = later.choices[depth];
    return other?.branch !== branch && (other?.fragment === fragment || fragment.operator === 'break');
  });
}

/** Whether they lie in different branches of a `par`, so that either may come first. */
export function areParallel(one: Moment, other: Moment): boolean {
  return one.threads.some(({ fragment, branch }, depth) => {
    const beside = other.threads[depth];
    // A `par` with no `else` can only mean that all its messages are side by side.
    return beside?.fragment === fragment && (beside.branch !== branch || fragment.branches.length === 1);
  });
}

export function lifelinesOf(step: Step): readonly string[] {
  if (isMessage(step)) return step.from === step.to ? [step.from] : [step.from, step.to];
  if (step.kind === 'fragment') return [];
  return 'over' in step ? step.over : [step.lifeline];
}

function flatten(
  steps: readonly Step[],
  choices: readonly Within[],
  threads: readonly Within[],
): Omit<Moment, 'index'>[] {
  return steps.flatMap((step) => {
    if (step.kind !== 'fragment') return [{ step, choices, threads }];
    return step.branches.flatMap((branch) => {
      const within = { fragment: step, branch };
      return flatten(
        branch.steps,
        CONDITIONAL.has(step.operator) ? [...choices, within] : choices,
        step.operator === 'par' ? [...threads, within] : threads,
      );
    });
  });
}
