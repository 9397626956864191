// What the editor is told of a workspace: at each keystroke what needs no run, and after a save all of it.
import { join } from 'node:path';
import { compare } from '../compare/compare.js';
import { openCourse } from '../course/course.js';
import type { Submission } from '../course/submission.js';
import { compareProject } from '../judge/any-project.js';
import { causesOf } from '../judge/causes.js';
import type { Evidence } from '../judge/evidence.js';
import { gather } from '../judge/gather/gather.js';
import type { Pipeline } from '../judge/gather/pipeline.js';
import { judge } from '../judge/judge.js';
import { commentsStage } from '../judge/stages/comments-stage.js';
import { designStage } from '../judge/stages/design-stage.js';
import { withoutEchoes } from '../judge/stages/misspellings.js';
import { nextIn } from '../judge/stages/next.js';
import { structureStage } from '../judge/stages/structure-stage.js';
import { tutorReadingOf } from '../judge/tutor-report.js';
import type { Comparison } from '../model/comparison.js';
import { diagramsOf } from '../model/design.js';
import { type Finding, isError } from '../model/finding.js';
import { FACADE } from '../model/names.js';
import { placeOf } from '../model/place.js';
import { ON_PAPER, type Stage } from '../model/stage.js';
import { counted } from '../model/words.js';
import { review } from '../review/review.js';
import { sidesOf, type Workspace } from './workspace.js';

export interface Opinion {
  /** What the text alone shows. */
  readonly onPaper: readonly Finding[];
  /** What only a run shows. */
  readonly ofRuns: readonly Finding[];
  readonly comparison: Comparison;
  /** For a student's work: the stages that were judged, and the next step. */
  readonly stages: readonly Stage[];
  readonly next?: Finding;
}

export async function opinionOnPaper(pipeline: Pipeline, workspace: Workspace): Promise<Opinion> {
  if (workspace.submission) {
    const evidence = await gather(pipeline, workspace.submission, { runsNoCode: true });
    const stages = [designStage(evidence), structureStage(evidence), commentsStage(evidence)];
    const next = nextIn(stages, workspace.submission.chapter.rules, evidence.hints);
    return {
      onPaper: [...stages.flatMap(({ findings }) => findings), ...(await remarksOn(pipeline, workspace.submission))],
      ofRuns: [],
      comparison: evidence.comparison,
      stages,
      next,
    };
  }
  const { design, code } = await sidesOf(pipeline, workspace);
  const diagrams = diagramsOf(design);
  const comparison = compare({ design: diagrams, code: code.diagram, facade: join(workspace.code, FACADE) });
  const reviewed = withoutEchoes(review(diagrams), comparison, code.diagram);
  return {
    onPaper: [...design.findings, ...reviewed, ...comparison.findings, ...code.problems],
    ofRuns: [],
    comparison,
    stages: [],
  };
}

export async function opinionAfterRuns(pipeline: Pipeline, workspace: Workspace): Promise<Opinion> {
  if (!workspace.submission) {
    const paper = await opinionOnPaper(pipeline, workspace);
    if (!workspace.run) return paper;
    const comparison = await compareProject({ ...workspace, seconds: pipeline.limits.seconds });
    const onPaper = paper.onPaper.filter(({ rule }) => rule !== 'not-checked');
    const ofRuns = comparison.findings.filter(({ message }) => !onPaper.some((each) => each.message === message));
    return { ...paper, onPaper, comparison, ofRuns };
  }
  const { evidence, verdict } = await judge(pipeline, workspace.submission);
  const findingsOf = (test: (stage: Stage) => boolean): Finding[] =>
    verdict.stages.filter(test).flatMap(({ findings }) => findings);
  const failures = failuresOf(evidence);
  const ofInteractions = findingsOf(({ name }) => name === 'interactions');
  return {
    onPaper: [
      ...findingsOf(({ name }) => ON_PAPER.includes(name)),
      ...(await remarksOn(pipeline, workspace.submission)),
    ],
    // A body that fails its tests spoils the scenarios too.
    ofRuns: [...failures, ...(failures[0] ? ofInteractions.filter((each) => !isError(each)) : ofInteractions)],
    comparison: evidence.comparison,
    stages: verdict.stages,
    next: verdict.next,
  };
}

async function remarksOn(pipeline: Pipeline, submission: Submission): Promise<Finding[]> {
  const course = await pipeline.cache.get(['course', submission.chapter.folder], () =>
    openCourse(submission.chapter.folder),
  );
  const { findings = [] } = (await tutorReadingOf(pipeline, course, submission)) ?? {};
  return findings.map((each) => ({ ...each, fix: `${each.question} See ${each.principle}.` }));
}

/** The tests that fail, as one finding for each line of the student's that is the likely cause. */
function failuresOf({ own, acceptance, submission }: Evidence): Finding[] {
  return causesOf([...own, ...acceptance]).map(({ tests, place, passing }) => {
    const [{ name, failure }] = tests;
    const values =
      failure?.expected === undefined ? failure?.message : `It expected ${failure.expected}, and got ${failure.actual}`;
    const at = placeOf(place ?? (own.includes(tests[0]) ? tests[0] : { file: join(submission.code, FACADE), line: 1 }));
    const lead = `${counted(tests.length, 'test')} ${tests[1] ? 'fail' : 'fails'}${passing === undefined ? '' : `, and ${tests[1] ? 'they all run' : 'it runs'} this line`}`;
    const evidence = [
      { ...at, label: 'code', text: '' },
      ...tests.slice(0, 3).map((test) => ({ ...placeOf(test), label: 'test', text: test.name })),
    ];
    return {
      ...at,
      rule: 'test-failed',
      severity: 'error',
      subject: '',
      message: `${lead}: ${name}. ${values}`,
      evidence,
    };
  });
}
