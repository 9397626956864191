import type { Chapter, Start } from '../chapter/chapter.js';
import type { Weights } from '../chapter/manifest.js';
import { type Stage, type StageName, STAGES } from '../check/stage.js';
import { InputError } from '../../model/input-error.js';

export interface StageMark {
  readonly name: StageName;
  readonly mark: number;
  readonly outOf: number;
}

export interface Marks {
  readonly mark: number;
  readonly outOf: number;
  readonly stages: readonly StageMark[];
}

const OF_DESIGNING: Weights = { design: 25, structure: 15, comments: 10, tests: 10, behaviour: 25, interactions: 15 };
const OF_BUILDING: Weights = { design: 5, structure: 5, comments: 5, tests: 20, behaviour: 45, interactions: 20 };
const OF_MENDING: Weights = { design: 40, structure: 30, comments: 0, tests: 0, behaviour: 0, interactions: 30 };

/** What a chapter gives away is worth little. */
const USUAL_WEIGHTS: Readonly<Record<Start, Weights>> = {
  blank: OF_DESIGNING,
  extend: OF_DESIGNING,
  challenge: OF_DESIGNING,
  stubs: OF_BUILDING,
  carry: OF_BUILDING,
  mend: OF_MENDING,
};

const ON_PAPER: readonly StageName[] = ['design', 'structure', 'comments'];
/** The rest is for passing. Otherwise one compiler error among sixty things that agree would cost next to nothing. */
const MOST_WITHOUT_PASSING = 0.9;

/** The marks for some stages. One that is missing earns nothing, so the totals are the same for every hand-in. */
export function marksFor(chapter: Chapter, isDesignOnly: boolean, judged: readonly Stage[] = []): Marks {
  const weights = chapter.marks ?? USUAL_WEIGHTS[chapter.start];
  const stages = (isDesignOnly ? ON_PAPER : STAGES).map((name) => ({
    name,
    mark: rounded(weights[name] * shareOf(judged.find((stage) => stage.name === name))),
    outOf: weights[name],
  }));
  const total = (field: 'mark' | 'outOf'): number => rounded(stages.reduce((sum, stage) => sum + stage[field], 0));
  if (total('outOf') > 0) return { mark: total('mark'), outOf: total('outOf'), stages };
  const fix = 'Give them some under "marks" in chapter.json, or leave out --design-only.';
  throw new InputError('The design, structure and comments of this chapter are worth no marks.', fix);
}

export function rounded(mark: number): number {
  return Math.round(mark * 100) / 100;
}

function shareOf(stage: Stage | undefined): number {
  if (stage?.status === 'passed') return 1;
  const { right = 0, total = 0 } = stage?.counts ?? {};
  return total === 0 ? 0 : (MOST_WITHOUT_PASSING * right) / total;
}
