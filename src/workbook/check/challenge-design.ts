// In a challenge the design changes before the code does.
import { dirname } from 'node:path';
import { markChanges } from '../../compare/changes.js';
import { mergeViews } from '../../compare/classes/merge-views.js';
import type { ClassDiagram } from '../../model/class-diagram.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { groupsOf } from '../../model/group-by.js';
import { isMessage, type SequenceDiagram, type Step } from '../../model/sequence-diagram.js';
import { diagramsOf } from '../../project/read-design.js';
import { baseOf } from '../chapter/chapter.js';
import type { Examination } from '../examine.js';
import { BEFORE } from '../submission.js';
import { type GoalCheck, unmetFor } from './matters.js';
import { startOf, toDo } from './stage.js';

/**
 * What a challenge's design has still to show, beside the design that it began from. An answer may need no new class
 * or operation, and then a new message is enough.
 */
export async function unchangedIn(
  before: readonly Diagram[],
  now: readonly Diagram[],
  folder: string,
  codeHasGrown: () => Promise<boolean>,
): Promise<Finding[]> {
  const classes = toDo(
    ofKind(now, 'class')[0] ?? startOf(folder),
    'class diagram',
    'The class diagram is as it was when you began.',
    'Decide who takes on the new responsibility, and draw the classes, operations or lines that it needs. If it needs none, go on to the sequence diagram.',
  );
  const sequence = toDo(
    startOf(folder),
    'sequence diagram',
    'No sequence diagram shows a message that is new since you began.',
    'Draw one scenario of the new behaviour, in a new .puml file in this folder.',
  );
  const hasNewMessage = newMessages(before, now).length > 0;
  const areClassesDrawn = classesDiffer(before, now) || (hasNewMessage && !(await codeHasGrown()));
  return [...(areClassesDrawn ? [] : [classes]), ...(hasNewMessage ? [] : [sequence])];
}

export function nothingToChangeFrom(folder: string): Finding {
  const message = `The folder ${BEFORE}/ is missing, so there is no telling what you have changed.`;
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

/** Whether the code has a class or a public operation that it had not before. */
export function hasGrown(before: ClassDiagram, now: ClassDiagram): boolean {
  const namesIn = ({ classes }: ClassDiagram): string[] =>
    classes.flatMap(({ name, operations }) => [
      name,
      ...operations.filter(({ visibility }) => visibility === 'public').map((each) => `${name}.${each.name}`),
    ]);
  const old = new Set(namesIn(before));
  return namesIn(now).some((name) => !old.has(name));
}

/** A challenge's new message must be one that the program needs. */
export async function goalOfChange({ pipeline, submission, comparison }: Examination): Promise<GoalCheck> {
  const { chapter, before } = submission;
  const [goal] = chapter.goals;
  if (!baseOf(chapter) || !before || !goal) return () => [];
  const added = newMessages(
    diagramsOf(await pipeline.design(before.design)),
    comparison.diagrams.flatMap(({ designs }) => designs),
  );
  return (matters) => {
    const idle = added.map(({ type, operation }) => matters.idleIn(type, operation));
    if (idle.length === 0 || idle.some(({ length }) => length === 0)) return [];
    const shortfall = 'So no new message in your sequence diagrams does the work of the change.';
    return [unmetFor(goal, startOf(submission.design), shortfall, idle.flat(), 'Which one does? Draw that.')];
  };
}

interface DrawnCall {
  /** Its classes, its operation and the loops around it: an old call in a new loop is new. */
  readonly key: string;
  readonly type: string;
  /** Absent for a creation. */
  readonly operation?: string;
}

function newMessages(before: readonly Diagram[], now: readonly Diagram[]): DrawnCall[] {
  const callsOf = (diagrams: readonly Diagram[]): DrawnCall[] =>
    ofKind(diagrams, 'sequence')
      .flatMap((diagram) => groupsOf(callsIn(diagram, diagram.steps), ({ key }) => key))
      // An old call that is now made once more is new too.
      .flatMap((alike) => alike.map((call, index) => ({ ...call, key: `${call.key} ${index}` })));
  const old = new Set(callsOf(before).map(({ key }) => key));
  return callsOf(now).filter(({ key }) => !old.has(key));
}

function callsIn(diagram: SequenceDiagram, steps: readonly Step[]): DrawnCall[] {
  const classOf = (id: string): string =>
    diagram.lifelines.find((each) => each.id === id && !each.isActor)?.className ?? '';
  return steps.flatMap((step) => {
    if (step.kind === 'fragment') {
      return step.branches
        .flatMap((branch) => callsIn(diagram, branch.steps))
        .map((call) => (step.operator === 'loop' ? { ...call, key: `loop ${call.key}` } : call));
    }
    if (!isMessage(step) || !(step.kind === 'create' || (step.kind === 'call' && step.operation))) return [];
    const [type, operation] = [classOf(step.to), step.kind === 'call' ? step.operation : undefined];
    return [{ key: `${classOf(step.from)} ${type} ${operation}`, type, operation }];
  });
}
