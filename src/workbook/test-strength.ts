// How good a submission's own tests are, told by the planted faults that they catch.
import { classesRunIn } from '../code/bulk.js';
import { filesUnder } from '../files/read.js';
import { distinctBy, groupBy } from '../model/group-by.js';
import { isNoticed, type PlantedFault, slipsAmong, type TestStrength, type Trial } from '../model/planted-fault.js';
import type { Pipeline } from '../project/pipeline.js';
import { TEST_FILE } from '../trace/run-options.js';
import { ownerOf } from './check/matters.js';
import { hasOnlySupplied } from './check/supplied-tests.js';
import { acceptanceTestsOf } from './check/what-matters.js';
import { acceptanceOptionsOf, isGiven, runOptionsOf, type Submission } from './submission.js';

const MISSES_SHOWN = 3;
const MISSES_TRIED = 12;
const MOST_TELLING_FIRST: readonly PlantedFault['kind'][] = ['condition', 'arithmetic', 'statement', 'constant'];

/** For code that passes the chapter's tests. Undefined unless it has tests of its own, and none of them fails. */
export async function strengthOf(
  pipeline: Pipeline,
  submission: Submission,
  judgesSupplied: boolean,
): Promise<TestStrength | undefined> {
  const [files, options] = [filesUnder(submission.tests, TEST_FILE), runOptionsOf(submission)];
  const results = await pipeline.tests(files, options);
  if (results.length === 0 || results.some(({ status }) => status === 'failed' || status === 'not-started'))
    return undefined;
  if (!judgesSupplied && hasOnlySupplied(submission, results)) return undefined;
  const all = (await pipeline.faults(options)).filter(({ file }) => !isGiven(submission, file));
  const trials = await pipeline.trials(files, { ...options, faults: slipsAmong(all), needsAssertion: true });
  const misses = trials.filter((trial) => !isNoticed(trial));

  const ran = groupBy(
    results.flatMap(({ statements = [] }) => statements),
    ({ file }) => file,
  );
  const reached = new Set(
    [...ran].flatMap(([file, all]) =>
      classesRunIn(
        file,
        all.map(({ offset }) => offset),
      ),
    ),
  );
  const classes = new Set((await pipeline.code(submission.code)).diagram.classes.map(({ name }) => name));
  const withCode = new Set(all.filter(({ size }) => size).map(ownerOf));
  return {
    planted: trials.length,
    caught: trials.filter(({ outcome }) => outcome === 'caught').length,
    crashed: trials.filter(({ outcome }) => outcome === 'crashed').length,
    missed: misses.map(({ fault }) => fault),
    telling: await tellingAmong(misses, pipeline, submission),
    unreachedClasses: [...withCode].filter((name) => classes.has(name) && !reached.has(name)),
  };
}

/** Some faults change nothing that anyone could see. One that the chapter's tests notice is surely a real mistake. */
async function tellingAmong(
  misses: readonly Trial[],
  pipeline: Pipeline,
  submission: Submission,
): Promise<PlantedFault[]> {
  // It says more that a test ran a fault and passed, than that no test came near it.
  const rank = ({ fault, outcome }: Trial): number =>
    MOST_TELLING_FIRST.indexOf(fault.kind) + (outcome === 'missed' ? 0 : MOST_TELLING_FIRST.length);
  const ranked = misses.toSorted((a, b) => rank(a) - rank(b)).map(({ fault }) => fault);
  const varied = distinctBy(
    [...distinctBy(ranked, ({ subject }) => subject), ...ranked],
    ({ file, line }) => `${file}:${line}`,
  );
  const trials = await pipeline.trials(acceptanceTestsOf(submission.chapter), {
    ...acceptanceOptionsOf(submission),
    faults: varied.slice(0, MISSES_TRIED),
    enoughCatchers: MISSES_SHOWN,
  });
  return trials
    .filter(isNoticed)
    .slice(0, MISSES_SHOWN)
    .map(({ fault }) => fault);
}
