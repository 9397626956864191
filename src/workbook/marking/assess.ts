import { basename } from 'node:path';
import { isInside, portablePath } from '../../files/paths.js';
import type { FileSet } from '../../files/write.js';
import { type Finding, isError } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import type { Pipeline } from '../../project/pipeline.js';
import { commentsStage } from '../check/comments-stage.js';
import { withCounts } from '../check/counts.js';
import { designStage } from '../check/design-stage.js';
import { judge } from '../check/judge.js';
import { NOT_STARTED, type Stage } from '../check/stage.js';
import { structureStage } from '../check/structure-stage.js';
import { compareWith, type Examination, read } from '../examine.js';
import { diagramsOf } from '../../project/read-design.js';
import type { Submission } from '../submission.js';
import { flagsOn, shapesOf } from './flags.js';
import { marksFor } from './marks.js';
import type { Assessment } from './result.js';

export interface Judged {
  readonly examination: Examination;
  readonly stages: readonly Stage[];
}

const MOST_ADVICE = 5;
/** What a busy machine can bring about. */
const BY_CHANCE = new Set(['timed-out', 'out-of-memory', 'exited']);
/** The rules of the findings after which some tests or scenarios cannot run at all. */
const STOPS = new Set([...BY_CHANCE, 'does-not-load', 'too-much-output']);

/** For the design alone, none of the student's code is run. */
export async function judgeHandIn(pipeline: Pipeline, submission: Submission, isDesignOnly: boolean): Promise<Judged> {
  if (!isDesignOnly) {
    const { examination, verdict } = await judge(pipeline, submission, { isForMarks: true });
    return { examination, stages: verdict.stages };
  }
  const reading = await read(pipeline, submission);
  const examination = { ...reading, runs: [], comparison: compareWith(reading, diagramsOf(reading.design)) };
  const stages = [await designStage(examination), structureStage(examination), commentsStage(examination)];
  return { examination, stages: stages.map((stage) => withCounts(stage, examination, { own: [], acceptance: [] })) };
}

export async function assess(
  { examination, stages }: Judged,
  files: FileSet,
  isDesignOnly: boolean,
): Promise<Assessment> {
  const { pipeline, submission } = examination;
  const findings = stages.flatMap((stage) => stage.findings);
  const textOf = (finding: Finding): string => `${finding.message} (${placeIn(submission, finding)})`;
  const stop = findings.find(({ rule }) => STOPS.has(rule));
  return {
    marks: marksFor(submission.chapter, isDesignOnly, stages),
    stages: stages.map(({ name, status, summary, counts, findings: all }) => {
      const open = all.filter((finding) => isError(finding) || finding.rule === NOT_STARTED).slice(0, MOST_ADVICE);
      return { name, status, summary, counts, advice: open.map((each) => `${textOf(each)}\n${each.fix ?? ''}`.trim()) };
    }),
    flags: flagsOn(submission, files),
    shapes: await shapesOf(pipeline, submission.chapter, submission),
    problem: stop && textOf(stop),
    isSettled: !findings.some(({ rule }) => BY_CHANCE.has(rule)),
  };
}

/** A place as the student knows it, which tells nothing of the marker's machine. */
export function placeIn({ folder, chapter }: Submission, { file, line }: Place): string {
  const home = [folder, chapter.folder].find((each) => isInside(each, file));
  const path = (home && portablePath(home, file)) || basename(file);
  return /\.\w+$/.test(path) ? `${path}:${line}` : path;
}
