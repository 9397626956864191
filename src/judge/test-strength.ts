// How good a submission's own tests are, told by the mutations that they catch.
import { classesRunIn } from '../code/bulk.js';
import { isGiven, runOptionsOf, type Submission, testFilesOf } from '../course/submission.js';
import { keeping } from '../model/forms.js';
import { distinctBy } from '../model/lists.js';
import { isNoticed, type Mutation, slipsAmong, type TestStrength, type Trial } from '../model/mutation.js';
import { statementsRunBy } from '../model/test-result.js';
import { givenTestsOf } from './gather/gather.js';
import type { Pipeline } from './gather/pipeline.js';
import { tryAgainstChapter } from './gather/trials.js';
import { ownerOf } from './stages/matters.js';
import { ownTestsAmong } from './stages/supplied-tests.js';

const MISSES_SHOWN = 3;
const MISSES_TRIED = 12;
const MOST_TELLING_FIRST: readonly Mutation['kind'][] = ['condition', 'arithmetic', 'statement', 'constant'];

/** For code that passes the chapter's tests. Undefined unless it has tests of its own, and they all pass. */
export async function strengthOf(
  pipeline: Pipeline,
  submission: Submission,
  judgesSupplied: boolean,
): Promise<TestStrength | undefined> {
  const [files, options] = [testFilesOf(submission), runOptionsOf(submission)];
  const results = await pipeline.tests(files, options);
  if (results.length === 0 || results.some(({ status }) => status === 'failed' || status === 'not-started'))
    return undefined;
  const given = judgesSupplied ? [] : await givenTestsOf(pipeline, submission);
  if (given.length > 0 && ownTestsAmong(results, given).length === 0) return undefined;
  const all = (await pipeline.mutations(options)).filter(({ file }) => !isGiven(submission, file));
  const trials = await pipeline.trials(files, { ...options, mutations: slipsAmong(all), needsAssertion: true });
  if (trials.some(({ outcome }) => outcome === 'inconclusive')) return undefined;
  const misses = trials.filter((trial) => !isNoticed(trial));

  const reached = new Set([...statementsRunBy(results)].flatMap(([file, offsets]) => classesRunIn(file, offsets)));
  const classes = new Set(keeping((await pipeline.code(submission.code)).diagram).classes.map(({ name }) => name));
  const withCode = new Set(all.filter(({ size }) => size).map(ownerOf));
  return {
    planted: trials.length,
    caught: trials.filter(({ outcome }) => outcome === 'caught').length,
    crashed: trials.filter(({ outcome }) => outcome === 'crashed').length,
    missed: misses.map(({ mutation }) => mutation),
    telling: await tellingAmong(misses, pipeline, submission),
    unreachedClasses: [...withCode].filter((name) => classes.has(name) && !reached.has(name)),
  };
}

/** Some mutations change nothing that anyone could see. One that the chapter's tests notice is surely a real mistake. */
async function tellingAmong(misses: readonly Trial[], pipeline: Pipeline, submission: Submission): Promise<Mutation[]> {
  // It says more that a test ran a mutation and passed, than that no test came near it.
  const rank = ({ mutation, outcome }: Trial): number =>
    MOST_TELLING_FIRST.indexOf(mutation.kind) + (outcome === 'missed' ? 0 : MOST_TELLING_FIRST.length);
  const ranked = misses.toSorted((a, b) => rank(a) - rank(b)).map(({ mutation }) => mutation);
  const varied = distinctBy(
    [...distinctBy(ranked, ({ subject }) => subject), ...ranked],
    ({ file, line }) => `${file}:${line}`,
  );
  const trials = await tryAgainstChapter(pipeline, submission, varied.slice(0, MISSES_TRIED), MISSES_SHOWN);
  return trials
    .filter(isNoticed)
    .slice(0, MISSES_SHOWN)
    .map(({ mutation }) => mutation);
}
