import type { Annotation, Element } from '../../model/element.js';
import { distinctBy } from '../../model/lists.js';
import { looseName } from '../../model/names.js';
import { placeOf } from '../../model/place.js';
import { type State, type StateDiagram, TERMINAL, type Transition } from '../../model/state-diagram.js';
import { type Behaviour, type JudgedDiagram, type Report, undecided } from '../behaviour.js';
import { annotateClaims, falseClaim } from '../claims/result.js';
import { checkTransitions } from './guards.js';
import { Machine, transitionText, type Trigger } from './machine.js';
import { type Pairing, pairTransitions } from './pair-transitions.js';
import {
  finalReport,
  mismatchReport,
  renamedStateReport,
  undrawnReport,
  unobservedReport,
  unseenStateReport,
  untakenReport,
} from './state-reports.js';
import { type ObservedTransition, type Subject, subjectOf } from './subject.js';

/** Holds one state diagram against what the objects of its class did in the runs. */
export function compareStates(design: StateDiagram, behaviour: Behaviour): JudgedDiagram {
  const machine = new Machine(design);
  const subject = subjectOf(design, behaviour);
  if (subject && subject.steps.length > 0 && !subject.unreadable)
    return compareSteps(design, machine, subject, behaviour);

  const { runs, cutShort, drift } = behaviour;
  const isUndecided = subject ? cutShort || runs.length === 0 : !cutShort && runs.length === 0;
  const doubt = isUndecided ? undecided(design, behaviour) : undefined;
  const isExcused =
    subject &&
    (drift.missingClasses.has(subject.name) ||
      drift.estrangedClasses.has(subject.className) ||
      isLost('state', subject, behaviour));
  const mark: Annotation = { verdict: 'unchecked', detail: doubt?.detail ?? 'not seen' };
  return {
    design,
    marked: annotateStates(design, machine, new Map(design.transitions.map((arrow) => [arrow, mark])), []),
    holds: false,
    reports: doubt ? [doubt.report] : isExcused ? [] : [unobservedReport(design, subject, behaviour)],
    results: [],
    subject: subject?.className,
  };
}

function compareSteps(design: StateDiagram, machine: Machine, subject: Subject, behaviour: Behaviour): JudgedDiagram {
  const pairing = pairTransitions(machine, design.states, subject);
  const { renamed, steps, taken, mismatches, undrawn } = pairing;
  const mistaken = new Set(mismatches.flatMap(({ path }) => path.triggers));
  const final = machine.triggers
    .filter(({ arrow }) => arrow.to === TERMINAL)
    .filter((each) => !each.arrow.within || !taken.has(each));
  const untaken = machine.triggers.filter((each) => !taken.has(each) && !mistaken.has(each) && !final.includes(each));
  const isSeen = (state: State): boolean => steps.some(({ to }) => machine.isIn(to, state.name));
  const stray = design.states.filter(
    (state) =>
      !state.pseudo &&
      !isSeen(state) &&
      !design.transitions.some(({ from, to }) => [from, to].some((end) => machine.isIn(end, state.name))),
  );
  const doubt = behaviour.cutShort && untaken.length + stray.length > 0 ? undecided(design, behaviour) : undefined;

  const cutOff = statesCutOff(pairing, machine);
  const isEstranged = behaviour.drift.estrangedClasses.has(subject.className);
  const gaps = untaken.filter(
    ({ arrow, event }) => !isEstranged && !cutOff.has(arrow.from) && !isLost(event, subject, behaviour),
  );
  const everywhere = { ...behaviour, runs: [...behaviour.runs, ...behaviour.moreRuns] };
  const observed = (behaviour.moreRuns[0] && subjectOf(design, everywhere)) ?? subject;
  const paired = observed === subject ? pairing : pairTransitions(machine, design.states, observed);
  const results = checkTransitions(design.transitions, machine, observed, paired, everywhere);
  const falsehoods = results.flatMap(falseClaim);
  const reports: Report[] = [
    ...[...renamed]
      .filter(([state]) => !isLostLiteral(state, behaviour))
      .map(([state, name]) => renamedStateReport(state, name, subject)),
    ...mismatches
      .filter(({ path }) => !isLost(path.event, subject, behaviour))
      .map((each) => mismatchReport(each, subject)),
    ...undrawn.map((step) => undrawnReport(step, design, machine, subject)),
    ...falsehoods.map((finding) => ({ finding })),
    ...(doubt
      ? [doubt.report]
      : [
          ...gaps.map((each) => untakenReport(each, subject, behaviour)),
          ...stray.map((state) => unseenStateReport(state, subject, behaviour)),
        ]),
    ...final.map((each) => finalReport(each, subject)),
  ];

  const unexercised: Annotation = { verdict: 'unchecked', detail: doubt?.detail ?? 'never happened' };
  const isRenamed = subject.name !== subject.className;
  const annotationOf = (arrow: Transition): Annotation => {
    const isIts = (trigger: Trigger): boolean => trigger.arrow === arrow;
    const mismatch = mismatches.find(({ path }) => path.triggers.some((each) => isIts(each) && !taken.has(each)));
    if (mismatch)
      return {
        verdict: 'different',
        detail: `code: ${mismatch.differsIn === 'event' ? mismatch.step.event : transitionText({ ...mismatch.step, event: '' })}`,
      };
    if (untaken.some(isIts)) return unexercised;
    if (final.some((each) => isIts(each) && !taken.has(each))) return { verdict: 'unchecked' };
    return isRenamed ? { verdict: 'different', detail: `code: ${subject.className}` } : { verdict: 'both' };
  };
  const annotations = new Map<Element, Annotation>([
    ...design.transitions.map((arrow) => [arrow, annotationOf(arrow)] as const),
    ...stray.map((state) => [state, unexercised] as const),
    ...[...renamed].map(([state, name]) => [state, { verdict: 'different', detail: `code: ${name}` }] as const),
  ]);
  annotateClaims(annotations, results);
  const isAsDrawn =
    renamed.size + mismatches.length + undrawn.length + falsehoods.length === 0 &&
    !isRenamed &&
    gaps.length === untaken.length;
  return {
    design,
    marked: annotateStates(design, machine, annotations, undrawn),
    holds: isAsDrawn && !doubt,
    reports,
    results,
    subject: subject.className,
  };
}

/** The states that were never reached because a transition on the way to them went elsewhere. */
function statesCutOff({ mismatches, steps }: Pairing, machine: Machine): Set<string> {
  const isUnseen = (state: string): boolean => !steps.some(({ to }) => machine.isIn(to, state));
  const cutOff = new Set(mismatches.map(({ path }) => path.to).filter(isUnseen));
  for (const state of cutOff)
    for (const { from, to } of machine.paths) if (from === state && isUnseen(to)) cutOff.add(to);
  return cutOff;
}

/** Whether the comparison of classes has reported this member of the subject as missing or renamed. */
function isLost(member: string, { className }: Subject, { code, drift }: Behaviour): boolean {
  const family = code.family(className).map(({ name }) => name);
  return drift.lostMembers.some(
    (lost) => looseName(lost.name) === looseName(member) && family.includes(lost.className),
  );
}

function isLostLiteral(state: State, { code, drift }: Behaviour): boolean {
  return drift.lostMembers.some(
    ({ className, name }) => code.named(className)?.kind === 'enum' && looseName(name) === looseName(state.name),
  );
}

/** The drawn diagram with its annotations, and with the steps and states that happened and are not drawn. */
function annotateStates(
  design: StateDiagram,
  machine: Machine,
  annotations: ReadonlyMap<Element, Annotation>,
  undrawn: readonly ObservedTransition[],
): StateDiagram {
  const mark: Annotation = { verdict: 'only-in-code' };
  const withAnnotation = <T extends Element>(element: T): T =>
    annotations.has(element) ? { ...element, mark: annotations.get(element) } : element;
  const drawnName = (name: string): string => machine.stateNamed(name)?.name ?? name;
  const arrows = undrawn.map((step): Transition => ({
    ...placeOf(step),
    from: drawnName(step.from),
    to: drawnName(step.to),
    event: step.event,
    mark,
  }));
  const ends = arrows.flatMap((arrow) =>
    [arrow.from, arrow.to].map((name): State => ({ ...placeOf(arrow), name, mark })),
  );
  const newStates = distinctBy(
    ends.filter(({ name }) => name !== TERMINAL && !machine.stateNamed(name)),
    ({ name }) => looseName(name),
  );
  return {
    ...design,
    states: [...design.states.map(withAnnotation), ...newStates],
    transitions: [...design.transitions.map(withAnnotation), ...arrows],
  };
}
