import { basename, dirname, join } from 'node:path';
import { layersOf, partOf } from '../../course/chapter.js';
import type { Submission } from '../../course/submission.js';
import { isInside, portablePath } from '../../files/paths.js';
import type { FileSet } from '../../files/write.js';
import type { Evidence } from '../../judge/evidence.js';
import { gather } from '../../judge/gather/gather.js';
import type { Pipeline } from '../../judge/gather/pipeline.js';
import { judge } from '../../judge/judge.js';
import { stagesOf, verdictOf } from '../../judge/stages/verdict.js';
import { type Finding, INCONCLUSIVE, isError } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { NOT_STARTED, ON_PAPER, type Stage } from '../../model/stage.js';
import { flagsOn, shapesOf } from './flags.js';
import { LEANS_ON_GOAL, marksFor, withLossesExplained } from './marks.js';
import type { Assessment } from './result.js';

export interface Judged {
  readonly examination: Evidence;
  readonly stages: readonly Stage[];
}

const MOST_ADVICE = 5;
/** What a busy machine can bring about. */
const BY_CHANCE = new Set([INCONCLUSIVE, 'timed-out', 'out-of-memory', 'exited']);
/** The rules of the findings after which some tests or scenarios cannot run at all. */
const STOPS = new Set([...BY_CHANCE, 'does-not-load', 'too-much-output']);

/** For the design alone, none of the student's code is run. */
export async function judgeHandIn(pipeline: Pipeline, submission: Submission, isDesignOnly: boolean): Promise<Judged> {
  if (!isDesignOnly) {
    const { evidence, verdict } = await judge(pipeline, submission, { isForMarks: true });
    return { examination: evidence, stages: withLossesExplained(verdict.stages) };
  }
  const evidence = await gather(pipeline, submission, { runsNoCode: true });
  const stages = stagesOf(evidence).filter(({ name }) => ON_PAPER.includes(name));
  return { examination: evidence, stages: verdictOf(evidence, stages).stages };
}

export async function assess(
  pipeline: Pipeline,
  { examination, stages }: Judged,
  files: FileSet,
  isDesignOnly: boolean,
  given: number,
): Promise<Assessment> {
  const { submission, own, acceptance, runs } = examination;
  const findings = stages.flatMap((stage) => stage.findings);
  const textOf = (finding: Finding): string => `${finding.message} (${placeIn(submission, finding)})`;
  const stop = findings.find(({ rule }) => STOPS.has(rule));
  const isInDoubt =
    stages.some(({ status }) => status === 'inconclusive') ||
    [...own, ...acceptance, ...runs].some(({ failure }) => failure?.isInconclusive || failure?.isRepeat);
  const doubt = {
    flag: 'inconclusive',
    detail: 'Some of its code was stopped before it was shown to be right or wrong. Try a longer --timeout',
  };
  return {
    marks: marksFor(submission.chapter, isDesignOnly, stages, given),
    stages: stages.map(({ name, status, summary, counts, findings: all }) => {
      const open = all
        .filter((finding) => isError(finding) || [NOT_STARTED, LEANS_ON_GOAL].includes(finding.rule))
        .slice(0, MOST_ADVICE);
      return { name, status, summary, counts, advice: open.map((each) => `${textOf(each)}\n${each.fix ?? ''}`.trim()) };
    }),
    flags: [...(isInDoubt ? [doubt] : []), ...flagsOn(submission, files)],
    shapes: await shapesOf(pipeline, submission.chapter, submission),
    problem: stop && textOf(stop),
    isSettled: !findings.some(({ rule }) => BY_CHANCE.has(rule)),
  };
}

/** A place as the student knows it, which tells nothing of the marker's machine. A file that they may not have has none. */
export function placeIn({ folder, chapter }: Submission, { file, line }: Place): string {
  const layers = layersOf(chapter);
  const isKeptBack = layers.some((layer) =>
    layer.keptBack.some((name) => isInside(join(partOf(layer, 'acceptanceTests'), name), file)),
  );
  if (isKeptBack) return 'a test that your lecturer keeps';
  const home = [folder, dirname(dirname(layers[0].folder))].find((each) => isInside(each, file));
  const path = (home && portablePath(home, file)) || basename(file);
  return /\.\w+$/.test(path) ? `${path}:${line}` : path;
}
