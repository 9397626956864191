// A one-box diagram agrees with one big class, so agreement is not enough. A chapter's goals are held first
// against what is drawn, and then against the part of that which agrees with the runs and matters.
import { mergeViews } from '../../compare/classes/merge-views.js';
import type { Goal } from '../../course/manifest.js';
import type { Submission } from '../../course/submission.js';
import type { ComparedDiagram } from '../../model/comparison.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import type { Element } from '../../model/element.js';
import type { Finding } from '../../model/finding.js';
import { allMessages, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { startOf, unmet } from '../../model/stage.js';
import { type StateDiagram, TERMINAL } from '../../model/state-diagram.js';
import { counted, listed } from '../../model/words.js';
import type { Examination } from '../evidence.js';
import { type GoalCheck, unmetFor } from './matters.js';

type SequenceGoal = Extract<Goal, { kind: 'sequence' }>;

/** The diagrams to look in, which of their elements count, and how to say so. */
interface GoalEvidence {
  readonly diagrams: readonly Diagram[];
  readonly counts: (element: Element) => boolean;
  readonly verb: string;
}

export function unmetOnPaper({ chapter, design }: Submission, diagrams: readonly Diagram[]): Finding[] {
  return chapter.goals.flatMap((goal) => {
    const shortfall = shortfallOnPaper(goal, diagrams);
    return shortfall ? [unmet(goal, startOf(design), shortfall)] : [];
  });
}

export function goalsInRuns({ submission, comparison }: Examination): GoalCheck {
  const diagrams = comparison.diagrams.map(({ marked }) => marked);
  const claims = comparison.diagrams.flatMap(workClaimedBy).filter(({ element }) => element.mark?.verdict === 'both');
  return (matters) => {
    const idle = new Map(claims.map(({ element, type, operation }) => [element, matters.idleIn(type, operation)]));
    const evidence = (counts: GoalEvidence['counts']): GoalEvidence => ({
      diagrams,
      counts,
      verb: 'that agrees with the runs shows',
    });
    return submission.chapter.goals.flatMap((goal) => {
      const shortfall = shortfallIn(
        goal,
        evidence((element) => idle.get(element)?.length === 0),
      );
      if (!shortfall) return [];
      const place = startOf(submission.design);
      if (
        shortfallIn(
          goal,
          evidence((element) => idle.has(element)),
        )
      )
        return [unmet(goal, place, shortfall)];
      const tokens = claims.filter(({ kind }) => kind === goal.kind).flatMap(({ element }) => idle.get(element) ?? []);
      const question =
        goal.kind === 'states'
          ? 'Which object answers differently, because of what has happened to it?'
          : 'Which messages does the result depend on?';
      return [unmetFor(goal, place, `Without such calls, n${shortfall.slice(1)}`, tokens, question)];
    });
  };
}

/** A message or a transition, and the operation that it stands for. With no operation, it stands for the whole class. */
interface WorkClaim {
  readonly kind: 'sequence' | 'states';
  readonly element: Element;
  readonly type: string;
  readonly operation?: string;
}

function workClaimedBy({ marked, subject = '' }: ComparedDiagram): WorkClaim[] {
  if (marked.kind === 'class' || marked.kind === 'object') return [];
  if (marked.kind === 'state') {
    return marked.transitions.map((element) => ({
      kind: 'states',
      element,
      type: subject,
      operation: element.event || undefined,
    }));
  }
  return allMessages(marked.steps)
    .filter(({ kind }) => kind !== 'reply')
    .map((element) => ({
      kind: 'sequence',
      element,
      type: marked.lifelines.find(({ id }) => id === element.to)?.className ?? '',
      operation: element.kind === 'create' ? undefined : element.operation,
    }));
}

function shortfallOnPaper(goal: Goal, diagrams: readonly Diagram[]): string | undefined {
  if (goal.kind !== 'classes') return shortfallIn(goal, { diagrams, counts: () => true, verb: 'shows' });
  const classes = mergeViews(ofKind(diagrams, 'class')).classes.length;
  if (classes >= goal.atLeast) return undefined;
  return `The design has ${counted(classes, 'class')}, and this chapter needs at least ${goal.atLeast}.`;
}

function shortfallIn(goal: Goal, { diagrams, counts, verb }: GoalEvidence): string | undefined {
  if (goal.kind === 'sequence' && !ofKind(diagrams, 'sequence').some((each) => collaborates(each, goal, counts))) {
    const operation = goal.showing.length > 0 ? `${listed(goal.showing, 'or')}, with ` : '';
    return `No sequence diagram ${verb} ${operation}at least ${counted(goal.messages, 'message')} among ${goal.lifelines} objects.`;
  }
  if (goal.kind === 'states' && !ofKind(diagrams, 'state').some((each) => statesIn(each, counts) >= goal.atLeast)) {
    return `No state diagram ${verb} an object in at least ${counted(goal.atLeast, 'state')}.`;
  }
  return undefined;
}

function collaborates(
  { lifelines, steps }: SequenceDiagram,
  goal: SequenceGoal,
  counts: GoalEvidence['counts'],
): boolean {
  const objects = new Set(lifelines.filter(({ isActor }) => !isActor).map(({ id }) => id));
  const calls = allMessages(steps).filter((message) => message.kind !== 'reply' && counts(message));
  const between = calls.filter(({ from, to }) => from !== to && objects.has(from) && objects.has(to));
  return (
    (goal.showing.length === 0 || calls.some(({ operation = '' }) => goal.showing.includes(operation))) &&
    between.length >= goal.messages &&
    new Set(between.flatMap(({ from, to }) => [from, to])).size >= goal.lifelines
  );
}

function statesIn({ transitions }: StateDiagram, counts: GoalEvidence['counts']): number {
  const ends = transitions.filter(counts).flatMap(({ from, to }) => [from, to]);
  return new Set(ends.filter((name) => name !== TERMINAL)).size;
}
