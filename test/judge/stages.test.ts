// The stages are pure, so a rule is tested by changing a little of some evidence that is gathered once.
import { beforeAll, expect, test } from 'vitest';
import { findChapter, openCourse } from '../../src/course/course.js';
import { RULES } from '../../src/course/rules.js';
import { referenceSubmission } from '../../src/course/submission.js';
import type { Evidence, Trials } from '../../src/judge/evidence.js';
import { gather } from '../../src/judge/gather/gather.js';
import { Pipeline } from '../../src/judge/gather/pipeline.js';
import { gatherTrials } from '../../src/judge/gather/trials.js';
import { structureStage } from '../../src/judge/stages/structure-stage.js';
import { stagesOf, verdictOf } from '../../src/judge/stages/verdict.js';
import { shortfallsOf, withWhatMatters } from '../../src/judge/stages/what-matters.js';
import type { TrialOutcome } from '../../src/model/mutation.js';
import { ROOT } from '../support/binary.js';

let finished: Evidence;
let trials: Trials;

beforeAll(async () => {
  const [course, pipeline] = [openCourse(ROOT), new Pipeline()];
  const evidence = await gather(pipeline, referenceSubmission(course, findChapter(course, 'moves')));
  trials = await gatherTrials(pipeline, evidence);
  // Only plain data survives this.
  finished = structuredClone(evidence);
});

const withRules = (rules: object, side = 'work') => ({
  submission: { ...finished.submission, side, chapter: { ...finished.submission.chapter, rules } },
});
const firstTest = (kind: 'own' | 'acceptance', change: object) => ({
  [kind]: finished[kind].map((each, index) => (index === 0 ? { ...each, ...change } : each)),
});
const open = (stages: { name: string; status: string }[]) =>
  stages.filter(({ status }) => status !== 'passed').map(({ name, status }) => `${name} ${status}`);

const PLACE = { file: 'a.ts', line: 1 };
const WARNING = { ...PLACE, rule: 'missing-title', severity: 'warning', subject: '', message: '' };
const FAILED = { status: 'failed', failure: { ...PLACE, kind: 'assertion', message: '' } };

test.each([
  ['nothing', () => ({}), []],
  ['a test of their own fails', () => firstTest('own', FAILED), ['tests failing']],
  ['a test of their own is skipped', () => firstTest('own', { status: 'not-run' }), []],
  ["one of the chapter's tests fails", () => firstTest('acceptance', FAILED), ['behaviour failing']],
  [
    "one of the chapter's tests does not run",
    () => firstTest('acceptance', { status: 'not-run' }),
    ['behaviour failing'],
  ],
  ['the chapter has no tests', () => ({ acceptance: [] }), ['behaviour failing']],
  [
    'a given test is gone',
    () => ({ givenTests: [{ file: 'a.test.ts', titles: [['gone']], imports: [] }], own: [] }),
    ['tests not-started'],
  ],
  ['review warns', () => ({ review: [WARNING] }), []],
  [
    'review warns, where the design is to be fixed',
    () => ({ review: [WARNING], ...withRules(RULES.mend) }),
    ['design failing'],
  ],
  ['the design that was to change is lost', () => withRules(RULES.challenge), ['design not-started']],
  [
    'one class has all the code',
    () => ({ bulks: [{ owner: 'Board', subject: 'Board.all', size: 9 }] }),
    ['structure failing'],
  ],
])('when %s has changed, these stages are open', (_, change, expected) => {
  expect(open(stagesOf({ ...finished, ...change() }))).toEqual(expected);
});

function shortfallsWhen(outcome: TrialOutcome) {
  const emptied = trials.mutations.filter(({ kind }) => kind === 'emptied');
  return shortfallsOf(finished, { ...trials, ofOperations: emptied.map((mutation) => ({ mutation, outcome })) });
}

test.each([
  ['caught', 'caught', []],
  ['crashed', 'caught', []],
  ['missed', 'caught', ['interactions failing']],
  ['missed', 'missed', []],
  ['inconclusive', 'caught', ['interactions inconclusive']],
  ['missed', 'inconclusive', ['interactions inconclusive']],
])(
  "when every emptied operation is %s, and the reference's are %s, these stages are open",
  (own, reference, expected) => {
    const stages = withWhatMatters(stagesOf(finished), shortfallsWhen(own), shortfallsWhen(reference));
    expect(open(stages)).toEqual(expected);
    expect(verdictOf(finished, stages).passed).toBe(expected.length === 0);
  },
);

test('a class or member that the code lacks leads to scaffold, unless the code is given', () => {
  const classes = finished.code.diagram.classes
    .filter(({ name }) => name !== 'Piece')
    .map((each) => ({ ...each, operations: each.operations.filter(({ name }) => name !== 'playRound') }));
  const relations = finished.code.diagram.relations.filter(({ from, to }) => ![from, to].includes('Piece'));
  const code = { ...finished.code, diagram: { ...finished.code.diagram, classes, relations } };
  const toScaffold = (rules: object) =>
    structureStage({ ...finished, ...withRules(rules), code })
      .findings.filter(({ fix }) => fix?.includes('npm run scaffold'))
      .map(({ subject }) => subject);
  expect(toScaffold(RULES.challenge).sort()).toEqual(['MonopolyGame.playRound', 'Piece']);
  expect(toScaffold(RULES.mend)).toEqual([]);
});
