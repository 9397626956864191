// The second round of gathering: mutations of the code, tried against the tests.
import { bulksIn } from '../../code/bulk.js';
import { type Chapter, layersOf, partOf } from '../../course/chapter.js';
import { acceptanceOptionsOf, isGiven, runOptionsOf, type Submission, testFilesOf } from '../../course/submission.js';
import { filesUnder } from '../../files/read.js';
import { LIMITS } from '../../model/limits.js';
import { type Mutation, slipsAmong, type Trial } from '../../model/mutation.js';
import { statementsRunBy, type TestResult } from '../../model/test-result.js';
import { TEST_FILE } from '../../run/run-options.js';
import type { Evidence, Trials } from '../evidence.js';
import { Matters, ownerOf } from '../stages/matters.js';
import { ownTestsAmong } from '../stages/supplied-tests.js';
import { testsWanted } from '../stages/tests-stage.js';
import { goalsOfDesign } from '../stages/what-matters.js';
import type { Pipeline } from './pipeline.js';

const MOST_FAILING = 0.25;

export async function gatherTrials(pipeline: Pipeline, evidence: Evidence): Promise<Trials> {
  const { submission, own, acceptance } = evidence;
  const mutations = await pipeline.mutations(runOptionsOf(submission));
  // Where the code is given and only the diagrams are the student's, there is nothing to fake.
  const triesOperations = mostPass(acceptance) && submission.chapter.rules.code !== 'given';
  const [ofOperations, ofSlips] = await Promise.all([
    triesOperations ? tryEnoughOperations(pipeline, evidence, mutations) : undefined,
    allPass(own) && testsWanted(submission.chapter) > 0 ? trySlips(pipeline, evidence, mutations) : undefined,
  ]);
  return { mutations, ofOperations, ofSlips };
}

/** Tries mutations against the chapter's tests. An operation that is empty already is not worth emptying. */
export function tryAgainstChapter(
  pipeline: Pipeline,
  submission: Submission,
  mutations: readonly Mutation[],
  enoughCatchers?: number,
): Promise<Trial[]> {
  return pipeline.trials(acceptanceTestsOf(submission.chapter), {
    ...acceptanceOptionsOf(submission),
    mutations: mutations.filter(({ size }) => size !== 0),
    enoughCatchers,
  });
}

/** A challenge's tests say what has changed, so those of the tests before it that still pass are asked too. */
function acceptanceTestsOf(chapter: Chapter): string[] {
  return layersOf(chapter)
    .toReversed()
    .flatMap((layer) => filesUnder(partOf(layer, 'acceptanceTests'), TEST_FILE));
}

/** Tests that fail already can say nothing of a mutation. */
function allPass(results: readonly TestResult[]): boolean {
  return results.length > 0 && results.every(({ status }) => status === 'passed' || status === 'not-run');
}

/** A bug must not hide that classes do nothing. But with few tests left, classes that do work would seem not to. */
function mostPass(results: readonly TestResult[]): boolean {
  const failed = results.filter(({ status }) => status !== 'passed' && status !== 'not-run');
  return results.length > 0 && failed.length <= results.length * MOST_FAILING;
}

/** A pass needs only a few operations to matter, so those are tried alone at first. The doubtful are dropped first. */
async function tryEnoughOperations(
  pipeline: Pipeline,
  evidence: Evidence,
  mutations: readonly Mutation[],
): Promise<Trial[]> {
  const { submission, code } = evidence;
  const [all, shortfallsWith] = [Matters.in(code.diagram, mutations), goalsOfDesign(evidence)];
  const promise = (operation: Mutation): number =>
    operation.size === 0
      ? 0
      : 1 +
        Number(pipeline.runtime.noticerOf(operation) !== undefined) * 2 +
        Number(!isGiven(submission, operation.file));
  let enough = all.operations;
  for (const operation of all.operations.toSorted((a, b) => promise(a) - promise(b) || (a.size ?? 0) - (b.size ?? 0))) {
    const fewer = enough.filter((each) => each !== operation);
    if (shortfallsWith(all.only(fewer), all).length === 0) enough = fewer;
  }
  const few = await tryAgainstChapter(pipeline, submission, enough);
  return shortfallsWith(all.after(few), all).length === 0
    ? few
    : tryAgainstChapter(pipeline, submission, all.operations);
}

function trySlips(pipeline: Pipeline, evidence: Evidence, mutations: readonly Mutation[]): Promise<Trial[]> {
  const { submission, own, chapterTests, code } = evidence;
  // Only so many are tried, and those in a class that no test runs would crowd out the rest.
  const ran = [...statementsRunBy(own)].flatMap(([file, offsets]) => bulksIn(file, new Set(offsets)));
  const isReached = (mutation: Mutation): boolean =>
    ran.some(({ owner }) => owner === ownerOf(mutation)) ||
    !code.diagram.classes.some(({ name, operations }) => name === ownerOf(mutation) && operations.length > 0);
  return pipeline.trials(testFilesOf(submission), {
    ...runOptionsOf(submission),
    mutations: slipsAmong(mutations.length > LIMITS.mutations ? mutations.filter(isReached) : mutations),
    needsAssertion: true,
    only: ownTestsAmong(own, chapterTests).map(({ name }) => name),
    enoughCatchers: testsWanted(submission.chapter),
  });
}
