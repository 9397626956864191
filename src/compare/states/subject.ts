import { type ClassDiagram, type Classifier, simpleName } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import { formOf } from '../../model/forms.js';
import { distinctBy } from '../../model/lists.js';
import { looseName, nearestMiss } from '../../model/names.js';
import { instancesIn, type Run, type StateStep, type UnreadableState } from '../../model/run.js';
import { type StateDiagram, TERMINAL } from '../../model/state-diagram.js';
import { isImmutable, withSuccessors } from '../../model/successors.js';
import type { Behaviour } from '../behaviour.js';
import { isEvent, Machine } from './machine.js';

const WORD = /[\p{L}\p{N}_$]+(?:\.[\p{L}_$][\p{L}\p{N}_$]*)*/gu;
const MOST_WORDS_IN_A_NAME = 4;

/** The class whose states a diagram shows, with what its objects did. */
export interface Subject {
  /** As the design names it. */
  readonly name: string;
  readonly className: string;
  readonly hasObjects: boolean;
  /** One of each kind. */
  readonly steps: readonly ObservedTransition[];
  /** Every step, run by run. */
  readonly occurrences: readonly { readonly run: Run; readonly steps: readonly ObservedTransition[] }[];
  /** Set when reading a state failed, so that the steps are not the whole story. */
  readonly unreadable: UnreadableState | undefined;
}

export interface ObservedTransition extends StateStep {
  readonly run: string;
  /** For a part of a step: the step of the log at which the object was in `from`, and had the event. */
  readonly since?: number;
  /** The same for the parts that are one change, with different events. */
  readonly part?: number;
}

/** One of each kind. */
export function distinctSteps(steps: readonly ObservedTransition[]): ObservedTransition[] {
  return distinctBy(steps, ({ from, to, event }) => JSON.stringify([from, to, event]));
}

/**
 * The class that the title names, however it is spaced or capitalised. Of several, it is the one whose objects are
 * seen in the most of the drawn states, and then the one that is spelt as in the code, the longest, and the first.
 */
export function subjectOf(diagram: StateDiagram, behaviour: Behaviour): Subject | undefined {
  const { title = '', states } = diagram;
  const { code, drift, runs } = behaviour;
  const names = [
    ...drift.renamedClasses.keys(),
    ...drift.missingClasses,
    ...code.classes.filter(mayHaveStates).flatMap(({ name }) => [name, simpleName(name)]),
    ...runs.flatMap(instancesIn).map(({ className }) => className),
  ];
  const phrases = phrasesOf(title);
  const mentioned = namesInTitle(title, names);
  const drawn = new Set(states.map(({ name }) => looseName(name)));
  const overlap = ({ steps }: Subject): number =>
    new Set(steps.map(({ to }) => looseName(to)).filter((name) => drawn.has(name))).size;
  const isExact = ({ name }: Subject): number => Number(phrases.includes(name));
  const subjects = distinctBy(mentioned, String).map((name) => observe(name, new Machine(diagram), behaviour));
  return subjects.sort((a, b) => overlap(b) - overlap(a) || isExact(b) - isExact(a))[0];
}

/**
 * The classes whose state these diagrams may need, which is known before any run. A title that names no class of the
 * code may mean any, since the class may have been renamed.
 */
export function classesShownIn(diagrams: readonly StateDiagram[], classes: ClassDiagram): string[] | 'all' {
  const code = new ClassIndex(classes);
  const named = diagrams.map(({ title = '' }) =>
    namesInTitle(
      title,
      code.classes.filter(mayHaveStates).map(({ name }) => simpleName(name)),
    ),
  );
  if (named.some(({ length }) => length === 0)) return 'all';
  const types = named.flat().flatMap((name) => code.meantBy(name));
  return code.classes
    .filter((each) => types.some((type) => code.isKindOf(each.name, type.name) || code.fits(each, type)))
    .map(({ name }) => simpleName(name));
}

function mayHaveStates(box: Classifier): boolean {
  return box.kind !== 'enum' && formOf(box) !== 'module' && box.literals.length === 0;
}

export function namesInTitle(title: string, names: readonly string[]): string[] {
  return phrasesOf(title).flatMap((phrase) =>
    distinctBy(names, String).filter((name) => [name, `${name}s`].map(looseName).includes(looseName(phrase))),
  );
}

/** The class that a title with no subject comes nearest to naming. */
export function nearlyNamed({ title = '' }: StateDiagram, { code }: Behaviour): string | undefined {
  return phrasesOf(title).flatMap((phrase) => nearestMiss(phrase, code.classes, ({ name }) => name)?.name ?? [])[0];
}

/** Each run of a few words, longest first. */
function phrasesOf(title: string): string[] {
  const words = title.match(WORD) ?? [];
  const lengths = Array.from({ length: MOST_WORDS_IN_A_NAME }, (_, index) => MOST_WORDS_IN_A_NAME - index);
  return lengths.flatMap((length) =>
    words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(' ')),
  );
}

function observe(name: string, machine: Machine, { code, drift, runs }: Behaviour): Subject {
  const className = drift.renamedClasses.get(name) ?? name;
  const recorded = runs.map((run) => {
    const objects = new Set(
      instancesIn(run).flatMap((object) => (code.isInstance(object, className) ? object.id : [])),
    );
    return { run, objects, steps: run.states.filter(({ object }) => objects.has(object)) };
  });
  const isStart = (state: string): boolean =>
    machine.paths.some(({ from, to }) => from === TERMINAL && machine.isIn(state, to));
  // An operation that the diagram does not name may make a neighbour, which starts as any new object does.
  const isTransition = (step: StateStep, isNew: boolean): boolean => {
    const paths = machine.paths.filter(({ from, event }) => from !== TERMINAL && isEvent(event, step.event));
    return paths.length > 0 || (isNew && !isStart(step.to));
  };
  const hasSuccessors = isImmutable(recorded);
  const sightings = recorded.map((each) => ({
    ...each,
    steps: (hasSuccessors ? withSuccessors(each, isTransition, isStart) : each.steps).map((step) => ({
      ...step,
      run: each.run.name,
    })),
  }));
  return {
    name,
    className,
    unreadable: runs
      .flatMap(({ unreadableStates = [] }) => unreadableStates)
      .find((failure) => code.family(className).some((relative) => simpleName(relative.name) === failure.className)),
    hasObjects: sightings.some(({ objects }) => objects.size > 0),
    occurrences: sightings,
    steps: distinctSteps(sightings.flatMap(({ steps }) => steps)),
  };
}
