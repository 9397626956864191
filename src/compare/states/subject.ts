import { type ClassDiagram, simpleName } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import { distinctBy } from '../../model/lists.js';
import { looseName, nearestMiss } from '../../model/names.js';
import { instancesIn, type Run, type StateStep, type UnreadableState } from '../../model/run.js';
import type { StateDiagram } from '../../model/state-diagram.js';
import type { Behaviour } from '../behaviour.js';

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
}

/**
 * The class that the title names, however it is spaced or capitalised. Of several, it is the one whose objects are
 * seen in the most of the drawn states, and then the one that is spelt as in the code, the longest, and the first.
 */
export function subjectOf({ title = '', states }: StateDiagram, behaviour: Behaviour): Subject | undefined {
  const { code, drift, runs } = behaviour;
  const names = [
    ...drift.renamedClasses.keys(),
    ...drift.missingClasses,
    ...code.classes.filter(({ kind }) => kind !== 'enum').flatMap(({ name }) => [name, simpleName(name)]),
    ...runs.flatMap(instancesIn).map(({ className }) => className),
  ];
  const phrases = phrasesOf(title);
  const mentioned = namesIn(title, names);
  const drawn = new Set(states.map(({ name }) => looseName(name)));
  const overlap = ({ steps }: Subject): number =>
    new Set(steps.map(({ to }) => looseName(to)).filter((name) => drawn.has(name))).size;
  const isExact = ({ name }: Subject): number => Number(phrases.includes(name));
  const subjects = distinctBy(mentioned, String).map((name) => observe(name, behaviour));
  return subjects.sort((a, b) => overlap(b) - overlap(a) || isExact(b) - isExact(a))[0];
}

/**
 * The classes whose state these diagrams may need, which is known before any run. A title that names no class of the
 * code may mean any, since the class may have been renamed.
 */
export function classesShownIn(diagrams: readonly StateDiagram[], classes: ClassDiagram): string[] | 'all' {
  const code = new ClassIndex(classes);
  const named = diagrams.map(({ title = '' }) =>
    namesIn(
      title,
      code.classes.map(({ name }) => simpleName(name)),
    ),
  );
  if (named.some(({ length }) => length === 0)) return 'all';
  const types = named.flat().flatMap((name) => code.meantBy(name));
  return code.classes
    .filter((each) => types.some((type) => code.isKindOf(each.name, type.name) || code.fits(each, type)))
    .map(({ name }) => simpleName(name));
}

function namesIn(title: string, names: readonly string[]): string[] {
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

function observe(name: string, { code, drift, runs }: Behaviour): Subject {
  const className = drift.renamedClasses.get(name) ?? name;
  const sightings = runs.map((run) => {
    const objects = new Set(
      instancesIn(run)
        .filter((object) => code.isInstance(object, className))
        .map(({ id }) => id),
    );
    return {
      run,
      objects,
      steps: run.states.filter(({ object }) => objects.has(object)).map((step) => ({ ...step, run: run.name })),
    };
  });
  return {
    name,
    className,
    unreadable: runs
      .flatMap(({ unreadableStates = [] }) => unreadableStates)
      .find((failure) => code.family(className).some((relative) => simpleName(relative.name) === failure.className)),
    hasObjects: sightings.some(({ objects }) => objects.size > 0),
    occurrences: sightings,
    steps: distinctBy(
      sightings.flatMap(({ steps }) => steps),
      ({ from, to, event }) => JSON.stringify([from, to, event]),
    ),
  };
}
