import { join } from 'node:path';
import { InputError } from '../model/input-error.js';
import type { Goal, Manifest, Weights } from './manifest.js';
import type { Rules, Start } from './rules.js';

/** A folder under `iterations/`, or a challenge inside one. */
export interface Chapter {
  /** Its folder's name. A challenge has its chapter's, with `-challenge` after it, and the next `-challenge-2`. */
  readonly name: string;
  readonly folder: string;
  readonly title: string;
  readonly summary: string;
  readonly start: Start;
  readonly rules: Rules;
  /** The chapter that it builds on. For a challenge, the chapter or the earlier challenge that it changes. */
  readonly follows?: Chapter;
  /** Files of the solution that are never stubbed. */
  readonly given: readonly string[];
  /** The classes whose state diagram is generated. */
  readonly states: readonly string[];
  /** The flags that its `play.ts` takes, each with a value. */
  readonly playFlags: readonly string[];
  /** The flags that its `play.ts` takes with no value. */
  readonly playSwitches: readonly string[];
  /** What the student is to decide, and to answer in `decisions.md`. */
  readonly questions: readonly string[];
  readonly goals: readonly Goal[];
  /** Absent where the weights in its rules will do. */
  readonly marks?: Weights;
  /** What a person is to mark, beside the stages. */
  readonly rubric: Manifest['rubric'];
  /** Files of its acceptance tests that a handout leaves out. */
  readonly keptBack: readonly string[];
  /** Whether this is a handout's copy, with its answers taken out. */
  readonly withheld: boolean;
}

const PARTS = {
  manifest: 'chapter.json',
  lesson: 'README.md',
  debrief: 'DEBRIEF.md',
  hints: 'hints.json',
  analysis: 'analysis',
  design: 'design',
  faulty: 'faulty',
  solution: 'solution',
  stubs: 'stubs',
  scenarios: 'scenarios.ts',
  starterScenarios: 'starter/scenarios.ts',
  starterDesign: 'starter/design',
  starterCode: 'starter/code',
  starterTests: 'starter/tests',
  play: 'play.ts',
  acceptanceTests: 'tests/acceptance',
  unitTests: 'tests/unit',
  challenge: 'challenge',
  alternative: 'alternative',
  removed: 'removed.txt',
} as const;

export type Part = keyof typeof PARTS;

/** Where a chapter keeps one of its parts. */
export function partOf({ folder }: Pick<Chapter, 'folder'>, part: Part): string {
  return join(folder, PARTS[part]);
}

/** The chapter that a challenge changes. Undefined for any other chapter. */
export function challenged(chapter: Chapter): Chapter | undefined {
  return chapter.rules.isChallenge ? chapter.follows : undefined;
}

/** The chapter whose finished program this one changes, with no design given: for a challenge, and for `extend`. */
export function baseOf(chapter: Chapter): Chapter | undefined {
  return chapter.rules.design === 'changed' ? chapter.follows : undefined;
}

/** For whatever needs the chapter's own answer, which a handout does not have. */
export function demandAnswers({ name, withheld }: Chapter): void {
  if (!withheld) return;
  throw new InputError(
    `The answer to ${name} is withheld in this course, and this needs it.`,
    'Your lecturer has the whole chapter.',
  );
}

/** The chapter, after all that it is laid over if it is a challenge. */
export function layersOf(chapter: Chapter): [Chapter, ...Chapter[]] {
  const base = challenged(chapter);
  return base ? [...layersOf(base), chapter] : [chapter];
}

export function goalsOf<Kind extends Goal['kind']>(chapter: Chapter, kind: Kind): Extract<Goal, { kind: Kind }>[] {
  return chapter.goals.filter((goal): goal is Extract<Goal, { kind: Kind }> => goal.kind === kind);
}
