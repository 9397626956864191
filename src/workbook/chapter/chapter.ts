import { join } from 'node:path';
import type { Goal } from './manifest.js';

/** How a student's folder is first filled. */
export const STARTS = ['stubs', 'carry', 'blank', 'mend', 'challenge'] as const;
export type Start = (typeof STARTS)[number];

/** A folder under `iterations/`, or the challenge inside one. */
export interface Chapter {
  /** Its folder's name. A challenge has its chapter's, with `-challenge` after it. */
  readonly name: string;
  readonly folder: string;
  readonly title: string;
  readonly summary: string;
  readonly start: Start;
  /** The chapter that it builds on. For a challenge, the one that it changes. */
  readonly follows?: Chapter;
  /** Files of the solution that are never stubbed. */
  readonly given: readonly string[];
  /** The classes whose state diagram is generated. */
  readonly states: readonly string[];
  /** The flags that its `play.ts` takes, each with a value. */
  readonly playFlags: readonly string[];
  readonly goals: readonly Goal[];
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
  play: 'play.ts',
  acceptanceTests: 'tests/acceptance',
  unitTests: 'tests/unit',
  challenge: 'challenge',
  alternative: 'alternative',
} as const;

export type Part = keyof typeof PARTS;

/** Where a chapter keeps one of its parts. */
export function partOf({ folder }: Pick<Chapter, 'folder'>, part: Part): string {
  return join(folder, PARTS[part]);
}

/** The chapter that a challenge changes. Undefined for any other chapter. */
export function challenged(chapter: Chapter): Chapter | undefined {
  return chapter.start === 'challenge' ? chapter.follows : undefined;
}

/** The chapter, after the one that it changes if it is a challenge. */
export function layersOf(chapter: Chapter): Chapter[] {
  const base = challenged(chapter);
  return base ? [base, chapter] : [chapter];
}

export function goalsOf<Kind extends Goal['kind']>(chapter: Chapter, kind: Kind): Extract<Goal, { kind: Kind }>[] {
  return chapter.goals.filter((goal): goal is Extract<Goal, { kind: Kind }> => goal.kind === kind);
}
