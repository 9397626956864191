// The last hurdle, for work that passes all else: the goals are held again, and count only what matters.
import { filesUnder } from '../../files/read.js';
import { type Finding, isError } from '../../model/finding.js';
import { isNoticed, type PlantedFault } from '../../model/planted-fault.js';
import type { TestResult } from '../../model/test-result.js';
import { counted } from '../../model/words.js';
import { TEST_FILE } from '../../trace/run-options.js';
import { type Chapter, goalsOf, layersOf, partOf } from '../chapter/chapter.js';
import type { Examination, Reading } from '../examine.js';
import { acceptanceOptionsOf, isGiven, runOptionsOf } from '../submission.js';
import { goalOfChange } from './challenge-design.js';
import { goalOfBalance, goalsInCode } from './code-goals.js';
import { goalsInRuns } from './goals.js';
import { Matters } from './matters.js';
import { type Shortfall, type Stage, stage } from './stage.js';
import { goalsOfCatching } from './tests-stage.js';

/** A submission with all that its tests showed. */
export interface Tested extends Examination {
  readonly own: readonly TestResult[];
  readonly acceptance: readonly TestResult[];
}

/** While another stage is open, a tick for the student's own tests does not yet say that they can fail. */
export function beforeWhatMatters(one: Stage, chapter: Chapter): Stage {
  const isUntried = one.name === 'tests' && one.status === 'passed' && goalsOf(chapter, 'own-tests').length > 0;
  return isUntried ? { ...one, summary: `${one.summary}; not yet tried against planted faults` } : one;
}

/**
 * The stages again, with the goals that only tokens have met. A goal that the chapter's own answer misses too is one that
 * its tests are too weak to judge. That is said, and held against nobody.
 */
export async function withWhatMatters(
  stages: readonly Stage[],
  tested: Tested,
  ofReference: () => Promise<readonly Shortfall[]>,
): Promise<Stage[]> {
  const shortfalls = await shortfallsOf(tested);
  if (shortfalls.length === 0) return [...stages];
  const excused = tested.submission.side === 'reference' ? shortfalls : await ofReference();
  const isExcused = ({ finding }: Shortfall): boolean =>
    excused.some((other) => other.finding.subject === finding.subject && other.finding.fix === finding.fix);
  return stages.map((passed) => {
    if (passed.status !== 'passed') return passed;
    const own = shortfalls.filter((each) => each.stage === passed.name);
    const unmet = own.filter((each) => !isExcused(each)).map(({ finding }) => finding);
    if (unmet.length > 0) {
      const summary =
        passed.name === 'tests' ? `${passed.summary}, but too few can fail` : 'too little of the design does real work';
      return {
        ...stage(
          passed.name,
          summary,
          [...unmet.filter(isError), ...passed.findings],
          unmet.filter((each) => !isError(each)),
        ),
        counts: own[0]?.counts,
      };
    }
    if (own.length === 0) return passed;
    const notes = own.map(({ finding }): Finding => ({
      ...finding,
      rule: 'weak-chapter-tests',
      severity: 'note',
      fix: "The chapter's own answer falls short here too, so this fails nothing. Its author could add a test.",
    }));
    return stage(
      passed.name,
      `${passed.summary}; the chapter's tests are too weak to judge ${counted(own.length, 'goal')}`,
      [...passed.findings, ...notes],
    );
  });
}

/** The goals that a submission meets only with tokens. */
export async function shortfallsOf(tested: Tested): Promise<Shortfall[]> {
  const [ofDesign, ofTests] = await Promise.all([
    allPass(tested.acceptance) ? ofOperations(tested) : [],
    allPass(tested.own) ? goalsOfCatching(tested, tested.own) : [],
  ]);
  return [...ofDesign, ...ofTests];
}

/** Tests that fail already can say nothing of a planted fault. */
function allPass(results: readonly TestResult[]): boolean {
  return results.length > 0 && results.every(({ status }) => status === 'passed' || status === 'not-run');
}

async function ofOperations(tested: Tested): Promise<Shortfall[]> {
  const { pipeline, submission } = tested;
  // Where the code is given and only the diagrams are the student's, there is nothing to fake.
  if (submission.chapter.start === 'mend') return [];
  const inInteractions = [goalsInCode(tested), goalsInRuns(tested), await goalOfChange(tested)];
  const balance = goalOfBalance(tested, tested.acceptance);
  const shortfallsWith = (matters: Matters): Shortfall[] => {
    const findings = inInteractions.flatMap((check) => check(matters));
    if (findings.length > 0) return findings.map((finding) => ({ stage: 'interactions', finding }));
    return balance(matters).map((finding) => ({ stage: 'structure', finding }));
  };

  // A pass needs only a few operations to matter, so those are tried alone at first. The doubtful are dropped first.
  const all = await operationsOf(tested);
  const promise = (operation: PlantedFault): number =>
    operation.size === 0
      ? 0
      : 1 +
        Number(pipeline.runtime.noticerOf(operation) !== undefined) * 2 +
        Number(!isGiven(submission, operation.file));
  let enough = all.operations;
  for (const operation of all.operations.toSorted((a, b) => promise(a) - promise(b) || (a.size ?? 0) - (b.size ?? 0))) {
    const fewer = enough.filter((each) => each !== operation);
    if (shortfallsWith(all.only(fewer)).length === 0) enough = fewer;
  }
  if (shortfallsWith(all.only(await noticedAmong(tested, enough))).length === 0) return [];
  return shortfallsWith(all.only(await noticedAmong(tested, all.operations)));
}

/** The operations, outside the files that the chapter gave, that do not matter. The code must pass the chapter's tests. */
export async function idleOperationsOf(reading: Omit<Reading, 'design'>): Promise<string[]> {
  const all = await operationsOf(reading);
  const own = all.operations.filter(({ file }) => !isGiven(reading.submission, file));
  const noticed = new Set((await noticedAmong(reading, own)).map(({ subject }) => subject));
  return own.map(({ subject }) => subject).filter((subject) => !noticed.has(subject));
}

/** A challenge's tests say what has changed, so those of the tests before it that still pass are asked too. */
export function acceptanceTestsOf(chapter: Chapter): string[] {
  return layersOf(chapter)
    .toReversed()
    .flatMap((layer) => filesUnder(partOf(layer, 'acceptanceTests'), TEST_FILE));
}

/** The operations of some code that loads, before any is found idle. */
async function operationsOf({ pipeline, submission, code }: Omit<Reading, 'design'>): Promise<Matters> {
  return Matters.in(code.diagram, await pipeline.faults(runOptionsOf(submission)));
}

/** Those of the faults that make one of the chapter's tests fail. */
async function noticedAmong(
  { pipeline, submission }: Pick<Reading, 'pipeline' | 'submission'>,
  faults: readonly PlantedFault[],
): Promise<PlantedFault[]> {
  const trials = await pipeline.trials(acceptanceTestsOf(submission.chapter), {
    ...acceptanceOptionsOf(submission),
    faults: faults.filter(({ size }) => size !== 0),
  });
  return trials.filter(isNoticed).map(({ fault }) => fault);
}
