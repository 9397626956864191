// What a design states that no code and no run could settle. This needs the design alone, so it can be said at once.
import type { Classifier } from '../model/class-diagram.js';
import { ClassIndex } from '../model/class-index.js';
import { type Diagram, ofKind } from '../model/diagram.js';
import type { EvidenceLine } from '../model/finding.js';
import { formOf } from '../model/forms.js';
import {
  allMessages,
  allSteps,
  type Branch,
  EDGE,
  type Fragment,
  isMessage,
  type Message,
  type SequenceDiagram,
} from '../model/sequence-diagram.js';
import { type StateDiagram, TERMINAL } from '../model/state-diagram.js';
import { namesIn, parseExpression } from './claims/expression.js';
import { mergeViews } from './classes/merge-views.js';
import { inDesign } from './findings.js';
import { isOptional } from './sequences/route.js';
import { expressionIn } from './sequences/values/drawn-value.js';
import { isCounting } from './sequences/values/loops.js';
import { saysThrow } from './sequences/values/messages.js';
import { transitionText } from './states/machine.js';
import { isPlainData } from './states/state-reports.js';
import { namesInTitle } from './states/subject.js';

const PROSE = 'it is prose. To have it checked, write it as the code would';

/** One line for each such claim: its text, and why. */
export function uncheckableIn(design: readonly Diagram[]): EvidenceLine[] {
  const classes = new ClassIndex(mergeViews(ofKind(design, 'class')));
  return [
    ...[...classes.relations, ...classes.classes.flatMap(({ attributes }) => attributes)]
      .filter(({ properties }) => properties?.includes('ordered'))
      .map((each) => inDesign(each, '{ordered}: a run cannot show it')),
    ...ofKind(design, 'sequence').flatMap(inSequence),
    ...ofKind(design, 'state').flatMap((diagram) => inStates(diagram, classes)),
  ];
}

function inSequence({ lifelines, steps }: SequenceDiagram): EvidenceLine[] {
  const isOutside = (id: string): boolean => lifelines.find((each) => each.id === id)?.isActor ?? id === EDGE;
  const isCall = (message: Message): boolean => message.kind !== 'reply' && !isOutside(message.to);

  const ofMessage = (message: Message): string[] => {
    const { kind, label, operation, guard, arguments: values = [] } = message;
    if (kind === 'reply') return [];
    if (!isCall(message)) return [`${label}: it goes to an actor, or out of the diagram`];
    if (kind === 'call' && operation === undefined) return [`${label}: its label names no operation`];
    return [
      ...(guard && isProse(guard) ? [`[${guard}]: ${PROSE}`] : []),
      ...values.filter((text) => !expressionIn(text) && !/\.\.|…/.test(text)).map((text) => `${text}: ${PROSE}`),
    ];
  };
  const ofBranch = ({ operator }: Fragment, { guard, steps: inside }: Branch): string[] => {
    if (operator === 'loop' && isCounting(guard)) return [];
    if (isProse(guard.replace(/^while /i, ''))) return [`[${guard}]: ${PROSE}`];
    const isSeen = allMessages(inside).some((each) => isCall(each) || saysThrow(each));
    return isSeen || saysNothing(guard)
      ? []
      : [`[${guard}]: its branch has no call and no throw, so a run does not show when it is taken`];
  };
  return allSteps(steps).flatMap((step) => {
    if (isMessage(step)) return ofMessage(step).map((text) => inDesign(step, text));
    if (step.kind !== 'fragment' || !isOptional(step)) return [];
    return step.branches.flatMap((branch) => ofBranch(step, branch).map((text) => inDesign(branch, text)));
  });
}

function inStates(diagram: StateDiagram, classes: ClassIndex): EvidenceLine[] {
  const named = namesInTitle(
    diagram.title ?? '',
    classes.classes.map(({ name }) => name),
  ).flatMap((name) => classes.named(name) ?? []);
  const hasNoEvents = (box: Classifier): boolean =>
    formOf(box) === 'module' || (formOf(box) === 'type' && isPlainData(box.name, classes));
  if (named[0] && named.every(hasNoEvents))
    return [
      inDesign(
        diagram,
        `${diagram.title}: only an object with operations has events, and ${named[0].name} is drawn as none`,
      ),
    ];
  return diagram.transitions.flatMap((arrow) => {
    const { guard, action, to, event, within } = arrow;
    const reasons = [
      guard && isProse(guard) && `[${guard}]: ${PROSE}`,
      action && `/ ${action}: it is an action. To have it checked, make it the event`,
      to === TERMINAL &&
        !event &&
        !within &&
        `${transitionText(arrow)}: a run does not show when an object ceases to be`,
    ];
    return reasons.flatMap((text) => (text ? inDesign(arrow, text) : []));
  });
}

function saysNothing(guard: string): boolean {
  return /^(?:else|otherwise)?$/i.test(guard);
}

function isProse(guard: string): boolean {
  const expression = parseExpression(guard);
  return !saysNothing(guard) && (!expression || namesIn(expression).length === 0);
}
