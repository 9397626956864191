import type { Chapter } from '../../course/chapter.js';
import { InputError } from '../../model/input-error.js';
import { ON_PAPER, type Stage, type StageName, STAGES } from '../../model/stage.js';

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

/** The rest is for passing. Otherwise one compiler error among sixty things that agree would cost next to nothing. */
const MOST_WITHOUT_PASSING = 0.9;

/** The marks for some stages. One that is missing earns nothing, so the totals are the same for every hand-in. */
export function marksFor(chapter: Chapter, isDesignOnly: boolean, judged: readonly Stage[] = []): Marks {
  const weights = chapter.marks ?? chapter.rules.weights;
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
