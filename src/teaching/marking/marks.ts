import type { Chapter } from '../../course/chapter.js';
import { isWait } from '../../judge/stages/interactions-stage.js';
import { type Finding, isError } from '../../model/finding.js';
import { InputError } from '../../model/input-error.js';
import { ON_PAPER, type Stage, type StageName, STAGES } from '../../model/stage.js';

export interface StageMark {
  readonly name: StageName;
  readonly mark: number;
  readonly outOf: number;
  /** How the mark comes about: `25 × 0.9 × 78/80`. */
  readonly working?: string;
}

export interface Marks {
  readonly mark: number;
  readonly outOf: number;
  readonly stages: readonly StageMark[];
  /** What the chapter's starting point would have got, if that is anything. It has been taken off. */
  readonly given?: number;
}

export const LEANS_ON_GOAL = 'leans-on-goal';

/** The rest is for passing. Otherwise one compiler error among sixty things that agree would cost next to nothing. */
const MOST_WITHOUT_PASSING = 0.9;

/** It is easy for an empty design to agree with the code, and for a blob to agree with its design. */
const LEANING_ON: Readonly<Record<string, readonly StageName[]>> = {
  stated: ['design', 'structure'],
  polymorphism: ['interactions'],
  classes: ['design', 'structure', 'interactions'],
};

/** The unmet goal that takes the most from a stage. */
function spoilerOf(name: StageName, stages: readonly Stage[]): (Finding & { readonly reached: number }) | undefined {
  return stages
    .flatMap(({ findings }) => findings)
    .flatMap(({ reached = 1, ...finding }) =>
      reached < 1 && isError(finding) && LEANING_ON[finding.subject]?.includes(name) ? { ...finding, reached } : [],
    )
    .sort((a, b) => a.reached - b.reached)[0];
}

/** The stages, each with a word on any goal that takes from its mark. */
export function withLossesExplained(stages: readonly Stage[]): Stage[] {
  return stages.map((each) => {
    const spoiler = spoilerOf(each.name, stages);
    if (!spoiler) return each;
    const { subject, file, line, reached } = spoiler;
    const message = `This stage counts for ${Math.round(100 * reached)}% of its mark. ${spoiler.message}`;
    const loss: Finding = { rule: LEANS_ON_GOAL, severity: 'warning', subject, message, file, line };
    return { ...each, findings: [...each.findings, loss] };
  });
}

/**
 * The marks for some stages. One that is missing earns nothing, so the totals are the same for every hand-in.
 * @param given What the work that a student starts from would get.
 */
export function marksFor(
  chapter: Chapter,
  isDesignOnly: boolean,
  judged: readonly Stage[] = [],
  given: number = 0,
): Marks {
  const weights = chapter.marks ?? chapter.rules.weights;
  const plain = (isDesignOnly ? ON_PAPER : STAGES).map((name): StageMark => {
    const spoiler = spoilerOf(name, judged);
    const factors: Factor[] = [
      [weights[name]],
      ...factorsOf(judged.find((stage) => stage.name === name)),
      ...(spoiler ? [[spoiler.reached, `${Math.round(100 * spoiler.reached)}%`] as const] : []),
    ];
    const mark = rounded(factors.reduce((product, [value]) => product * value, 1));
    const working = factors.map(([value, text]) => text ?? value).join(' × ');
    return { name, mark, outOf: weights[name], working: factors[1] ? `${working} = ${mark}` : undefined };
  });
  const outOf = totalOf(plain, 'outOf');
  const stages = given > 0 && given < outOf ? beyond(given, plain) : plain;
  if (outOf > 0) return { mark: totalOf(stages, 'mark'), outOf, stages, ...(stages !== plain && { given }) };
  const fix = 'Give them some under "marks" in chapter.json, or leave out --design-only.';
  throw new InputError('The design, structure and comments of this chapter are worth no marks.', fix);
}

/**
 * What was given earns nothing, so every loss is stretched until that work would get 0. A stage bears its own loss. What
 * it cannot bear comes off the others alike.
 */
function beyond(given: number, stages: readonly StageMark[]): StageMark[] {
  const whole = totalOf(stages, 'outOf');
  const stretched = stages.map((each) => ({
    ...each,
    mark: each.outOf - ((each.outOf - each.mark) * whole) / (whole - given),
  }));
  const left = stretched.map((each) => ({ ...each, mark: Math.max(0, each.mark) }));
  const share = Math.max(0, totalOf(stretched, 'mark')) / (totalOf(left, 'mark') || 1);
  return left.map((each) => ({ ...each, mark: rounded(each.mark * share) }));
}

function totalOf(stages: readonly StageMark[], field: 'mark' | 'outOf'): number {
  return rounded(stages.reduce((sum, stage) => sum + stage[field], 0));
}

export function rounded(mark: number): number {
  return Math.round(mark * 100) / 100;
}

/** A number, and how to show it. */
type Factor = readonly [value: number, text?: string];

function factorsOf(stage: Stage | undefined): Factor[] {
  if (stage?.status === 'passed') return [];
  const { right = 0, total = 0 } = stage?.counts ?? {};
  if (total === 0) return [[0]];
  const share: Factor = [right / total, `${right}/${total}`];
  // One cause costs once. But where most of the messages could not be found for it, they have not been shown true.
  if (stage?.findings.some(isWait)) return 2 * right < total ? [[2], share] : [];
  return [[MOST_WITHOUT_PASSING], share];
}
