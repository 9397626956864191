// A one-box diagram agrees with one big class, so agreement is not enough. A chapter's goals are held first
// against what is drawn, and then against the part of that which the runs bear out.
import { mergeViews } from '../../compare/classes/merge-views.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import type { Element } from '../../model/element.js';
import type { Finding } from '../../model/finding.js';
import { allMessages, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { type StateDiagram, TERMINAL } from '../../model/state-diagram.js';
import { counted, listed } from '../../model/words.js';
import type { Answer } from '../answer.js';
import type { Goal } from '../chapter/manifest.js';
import type { Examination } from '../examine.js';
import { startOf, unmet } from './stage.js';

type SequenceGoal = Extract<Goal, { kind: 'sequence' }>;

/** The diagrams to look in, which of their elements count, and how to say so. */
interface Showing {
  readonly diagrams: readonly Diagram[];
  readonly counts: (element: Element) => boolean;
  readonly verb: string;
}

export function unmetOnPaper({ chapter, design }: Answer, diagrams: readonly Diagram[]): Finding[] {
  return chapter.goals.flatMap((goal) => {
    const shortfall = shortfallOnPaper(goal, diagrams);
    return shortfall ? [unmet(goal, startOf(design), shortfall)] : [];
  });
}

export function unmetInRuns({ answer, comparison }: Examination): Finding[] {
  const diagrams = comparison.diagrams.map(({ marked }) => marked);
  const showing = {
    diagrams,
    counts: ({ mark }: Element) => mark?.verdict === 'both',
    verb: 'that the runs bear out shows',
  };
  return answer.chapter.goals.flatMap((goal) => {
    const shortfall = shortfallIn(goal, showing);
    return shortfall ? [unmet(goal, startOf(answer.design), shortfall)] : [];
  });
}

function shortfallOnPaper(goal: Goal, diagrams: readonly Diagram[]): string | undefined {
  if (goal.kind !== 'classes') return shortfallIn(goal, { diagrams, counts: () => true, verb: 'shows' });
  const classes = mergeViews(ofKind(diagrams, 'class')).classes.length;
  if (classes >= goal.atLeast) return undefined;
  return `The design has ${counted(classes, 'class')}, and this chapter needs at least ${goal.atLeast}.`;
}

function shortfallIn(goal: Goal, { diagrams, counts, verb }: Showing): string | undefined {
  if (goal.kind === 'sequence' && !ofKind(diagrams, 'sequence').some((each) => collaborates(each, goal, counts))) {
    const operation = goal.showing.length > 0 ? `${listed(goal.showing, 'or')}, with ` : '';
    return `No sequence diagram ${verb} ${operation}at least ${counted(goal.messages, 'message')} among ${goal.lifelines} objects.`;
  }
  if (goal.kind === 'states' && !ofKind(diagrams, 'state').some((each) => statesIn(each, counts) >= goal.atLeast)) {
    return `No state diagram ${verb} an object in at least ${counted(goal.atLeast, 'state')}.`;
  }
  return undefined;
}

function collaborates({ lifelines, steps }: SequenceDiagram, goal: SequenceGoal, counts: Showing['counts']): boolean {
  const objects = new Set(lifelines.filter(({ isActor }) => !isActor).map(({ id }) => id));
  const calls = allMessages(steps).filter((message) => message.kind !== 'reply' && counts(message));
  const between = calls.filter(({ from, to }) => from !== to && objects.has(from) && objects.has(to));
  return (
    (goal.showing.length === 0 || calls.some(({ operation = '' }) => goal.showing.includes(operation))) &&
    between.length >= goal.messages &&
    new Set(between.flatMap(({ from, to }) => [from, to])).size >= goal.lifelines
  );
}

function statesIn({ transitions }: StateDiagram, counts: Showing['counts']): number {
  const ends = transitions.filter(counts).flatMap(({ from, to }) => [from, to]);
  return new Set(ends.filter((name) => name !== TERMINAL)).size;
}
