// How much of each stage is right, as data. Partial credit is worked out from this.
import { diagramsOf } from '../../model/design.js';
import { ofKind } from '../../model/diagram.js';
import { type Finding, isError } from '../../model/finding.js';
import { type Counts, NOT_STARTED, type Stage, type StageName } from '../../model/stage.js';
import type { Evidence } from '../evidence.js';
import { unmetOnPaper } from './goals.js';
import { ownTestsAmong } from './supplied-tests.js';
import { testsWanted } from './tests-stage.js';

type Counter = (open: readonly Finding[], evidence: Evidence) => Counts;

const GOALS_ON_PAPER = new Set(['classes', 'sequence', 'states']);

const COUNTERS: Readonly<Record<StageName, Counter>> = {
  design(open, { submission, design }) {
    const diagrams = diagramsOf(design);
    const goals = submission.chapter.goals.filter(({ kind }) => GOALS_ON_PAPER.has(kind)).length;
    const unmet = unmetOnPaper(submission, diagrams).length;
    const mistakes = open.filter(({ rule }) => rule !== 'unmet-goal');
    const sound = diagrams.filter(({ file }) => !mistakes.some((mistake) => mistake.file === file)).length;
    const hasBegun = ofKind(diagrams, 'class').length > 0 && !open.some(({ rule }) => rule === NOT_STARTED);
    return countsOf(hasBegun ? sound + goals - unmet : 0, unmet + mistakes.length);
  },
  structure: (open, evidence) => agreement(open, evidence, (kind) => kind === 'class'),
  // The stage counts for itself, once there is anything to describe.
  comments: (open) => countsOf(0, open.length),
  tests(open, { submission, own, chapterTests }) {
    const passed = own.filter(({ status }) => status === 'passed');
    const unwritten = Math.max(0, testsWanted(submission.chapter) - ownTestsAmong(own, chapterTests).length);
    const real = passed.filter(({ ranCode, assertions }) => ranCode && assertions > 0).length;
    return countsOf(real, open.length === 0 ? 0 : Math.max(1, own.length - passed.length + unwritten));
  },
  behaviour: (_open, { acceptance }) => ({
    right: acceptance.filter(({ status }) => status === 'passed').length,
    total: acceptance.length,
  }),
  interactions: (open, evidence) => agreement(open, evidence, (kind) => kind !== 'class'),
};

export function withCounts(stage: Stage, evidence: Evidence): Stage & { counts: Counts } {
  const open = stage.findings.filter((finding) => isError(finding) || finding.rule === NOT_STARTED);
  return { ...stage, counts: stage.counts ?? COUNTERS[stage.name](open, evidence) };
}

/** One finding may stand for many elements, as for a class that is missing, so the greater number counts. */
function agreement(open: readonly Finding[], { comparison }: Evidence, isWanted: (kind: string) => boolean): Counts {
  const all = comparison.diagrams.filter(({ marked }) => isWanted(marked.kind)).map(({ counts }) => counts);
  const right = all.reduce((sum, { both }) => sum + both, 0);
  const wrong = all.reduce((sum, counts) => sum + counts['only-in-design'] + counts.different, 0);
  return countsOf(right, open.length === 0 ? 0 : Math.max(wrong, open.length));
}

function countsOf(right: number, wrong: number): Counts {
  return { right, total: right + wrong };
}
