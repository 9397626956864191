// Where a finished program is to be changed, the design changes before the code does.
import { lostFacts, newFacts } from '../../compare/changes.js';
import { mergeViews } from '../../compare/classes/merge-views.js';
import { type Fact, factsIn } from '../../compare/facts.js';
import { BEFORE } from '../../course/submission.js';
import type { ClassDiagram } from '../../model/class-diagram.js';
import { diagramsOf } from '../../model/design.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { keeping } from '../../model/forms.js';
import { startOf, toDo } from '../../model/stage.js';
import type { Evidence } from '../evidence.js';
import { type GoalCheck, unmetFor } from './matters.js';

/**
 * What the design has still to show, beside the design that it began from. An answer may need no new class or
 * operation, and then a new message is enough.
 */
export function leftUnchanged({ submission, design, code, before }: Evidence): Finding[] {
  if (submission.chapter.rules.design !== 'changed') return [];
  if (!before) {
    const message = `The folder ${BEFORE}/ is missing, so there is no telling what you have changed.`;
    const fix = `Hand in the whole folder, hidden files too. Or copy your iteration's design/ and code/ into ${BEFORE}/.`;
    return [toDo(startOf(submission.folder), BEFORE, message, fix)];
  }
  const now = diagramsOf(design);
  const isRefactoring = submission.chapter.rules.code === 'starter';
  const classes = toDo(
    ofKind(now, 'class')[0] ?? startOf(submission.design),
    'class diagram',
    'The class diagram is as it was when you began.',
    isRefactoring
      ? 'Decide which jobs the code has, and draw a class for each, with its operations and lines.'
      : 'Decide who takes on the new responsibility, and draw the classes, operations or lines that it needs. If it needs none, go on to the sequence diagram.',
  );
  const sequence = toDo(
    startOf(submission.design),
    'sequence diagram',
    'No sequence diagram shows a message that is new since you began.',
    `Draw one scenario of ${isRefactoring ? 'your new classes at work' : 'the new behaviour'}, in a new .puml file in this folder.`,
  );
  const hasNewMessage = newCalls(before.design, now).length > 0;
  const areClassesDrawn = classesDiffer(before.design, now) || (hasNewMessage && !hasGrown(before.code, code.diagram));
  return [...(areClassesDrawn ? [] : [classes]), ...(hasNewMessage ? [] : [sequence])];
}

/** A new message must be one that the program needs. */
export function goalOfChange({ submission, design, before }: Evidence): GoalCheck {
  const [goal] = submission.chapter.goals;
  if (!before || !goal) return () => [];
  const added = newCalls(before.design, diagramsOf(design));
  return (matters) => {
    const idle = added.map(({ type, operation }) => matters.idleIn(type, operation));
    if (idle.length === 0 || idle.some(({ length }) => length === 0)) return [];
    const shortfall = 'So no new message in your sequence diagrams does the work of the change.';
    return [unmetFor(goal, startOf(submission.design), shortfall, idle.flat(), 'Which one does? Draw that.')];
  };
}

function classesDiffer(before: readonly Diagram[], now: readonly Diagram[]): boolean {
  const [was = [], is = []] = [before, now].map((diagrams) =>
    factsIn([mergeViews(ofKind(diagrams, 'class'))], 'class', 'operation', 'member', 'line'),
  );
  return newFacts(was, is).length + newFacts(is, was).length > 0;
}

/** Whether the code has a class or a public operation that it had not before. */
function hasGrown(before: ClassDiagram, now: ClassDiagram): boolean {
  return (
    lostFacts(factsIn([keeping(now)], 'class', 'operation'), factsIn([keeping(before)], 'class', 'operation')).length >
    0
  );
}

/** An old call is new if it has another sender, is in a new loop, or is made once more. */
function newCalls(before: readonly Diagram[], now: readonly Diagram[]): NonNullable<Fact['call']>[] {
  const callsIn = (diagrams: readonly Diagram[]): Fact[] => factsIn(diagrams, 'message', 'self-message', 'life');
  return newFacts(callsIn(before), callsIn(now)).flatMap(({ call }) => call ?? []);
}
