// The last hurdle, for work that passes all else: the goals are held again, and count only what matters.
import type { Chapter } from '../../course/chapter.js';
import { type Finding, INCONCLUSIVE, isError } from '../../model/finding.js';
import { isNoticed, type Trial } from '../../model/mutation.js';
import { hasPassed, type Shortfall, type Stage, stage, type StageName } from '../../model/stage.js';
import { counted } from '../../model/words.js';
import type { Evidence, Trials } from '../evidence.js';
import { goalOfChange } from './changed-design.js';
import { goalOfBalance, goalsInCode } from './code-goals.js';
import { goalsInRuns } from './goals.js';
import { isWait } from './interactions-stage.js';
import { Matters } from './matters.js';
import { goalOfStating } from './stated.js';
import { goalOfCatching, testsWanted } from './tests-stage.js';

/** While another stage is open, a tick for the student's own tests does not yet say that they can fail. */
export function beforeWhatMatters(stages: readonly Stage[], chapter: Chapter): Stage[] {
  const isUntried = (one: Stage): boolean => one.name === 'tests' && hasPassed(one) && testsWanted(chapter) > 0;
  return stages.map((one) =>
    isUntried(one) ? { ...one, summary: `${one.summary}; not yet tried against planted faults` } : one,
  );
}

/**
 * The goals of the design, made ready to be held against one guess after another at what matters.
 * The check takes what is known to matter, and what has not been shown not to.
 */
export function goalsOfDesign(evidence: Evidence): (known: Matters, possible: Matters) => Shortfall[] {
  const inInteractions = [goalsInCode(evidence), goalsInRuns(evidence), goalOfChange(evidence)];
  const [balance, stating] = [goalOfBalance(evidence, evidence.bulks), goalOfStating(evidence)];
  return (known, possible) => {
    const findings = inInteractions.flatMap((check) => check(known));
    const imbalance = findings.some(({ subject }) => subject === 'classes') ? [] : balance(known);
    return [...of('interactions', findings), ...of('structure', imbalance), ...of('design', stating(known, possible))];
  };
}

function of(name: StageName, findings: readonly Finding[]): Shortfall[] {
  return findings.map((finding) => ({ stage: name, finding }));
}

/** The goals that a submission meets only with tokens, or that its trials leave in doubt. */
export function shortfallsOf(evidence: Evidence, { mutations, ofOperations, ofSlips }: Trials): Shortfall[] {
  const all = Matters.in(evidence.code.diagram, mutations);
  const ofDesign = (trials: readonly Trial[]): Shortfall[] => {
    const shortfallsWith = goalsOfDesign(evidence);
    const atBest = trials.map((each): Trial =>
      each.outcome === 'inconclusive' ? { ...each, outcome: 'caught' } : each,
    );
    const idle = new Set(trials.filter((each) => !isNoticed(each)).map(({ mutation }) => mutation.id));
    const possible = all.only(all.operations.filter(({ id, size }) => !idle.has(id) && size !== 0));
    const certain = shortfallsWith(all.after(atBest), possible);
    return certain.length > 0
      ? certain
      : shortfallsWith(all.after(trials), possible).map((each) => ({ ...each, isInconclusive: true }));
  };
  return [
    ...(ofOperations ? ofDesign(ofOperations) : of('design', goalOfStating(evidence)(all, all))),
    ...(ofSlips ? goalOfCatching(evidence, ofSlips) : []),
  ];
}

/**
 * The stages again, with the goals that only tokens have met. A goal that the chapter's own answer misses too is one that
 * its tests are too weak to judge. That is said, and held against nobody.
 */
export function withWhatMatters(
  stages: readonly Stage[],
  shortfalls: readonly Shortfall[],
  ofReference: readonly Shortfall[],
): Stage[] {
  const twinOf = ({ finding }: Shortfall): Shortfall | undefined =>
    ofReference.find((other) => other.finding.subject === finding.subject && other.finding.fix === finding.fix);
  return stages.map((passed) => {
    // A slip in a stage must not hide that the design is a blob, or says nothing.
    const isTold = ({ finding }: Shortfall): boolean =>
      hasPassed(passed) || passed.findings.some(isWait) || finding.reached !== undefined;
    const own = shortfalls.filter((each) => each.stage === passed.name && isTold(each));
    const doubtful = own.filter((each) => (twinOf(each) ?? each).isInconclusive);
    const unmet = own.filter((each) => !twinOf(each) && !each.isInconclusive);
    if (unmet.length > 0) return withUnmet(passed, unmet);
    if (!hasPassed(passed)) return passed;
    if (doubtful.length > 0) return inconclusive(passed, doubtful);
    return own.length > 0 ? withExcused(passed, own) : passed;
  });
}

function withUnmet({ name, summary, findings: earlier }: Stage, shortfalls: readonly Shortfall[]): Stage {
  const unmet = shortfalls.map(({ finding }) => finding);
  const findings = earlier.filter(
    (each) => !isWait(each) && !unmet.some(({ rule, subject }) => rule === each.rule && subject === each.subject),
  );
  const lack = name === 'design' ? 'too little is drawn' : 'too little of the design does real work';
  const words = name === 'tests' ? `${summary}, but too few catch a planted fault` : lack;
  const toStart = unmet.filter((each) => !isError(each));
  return { ...stage(name, words, [...unmet.filter(isError), ...findings], toStart), counts: shortfalls[0]?.counts };
}

function inconclusive(passed: Stage, shortfalls: readonly Shortfall[]): Stage {
  const doubts = shortfalls.map(({ finding: { subject, file, line } }): Finding => {
    const message = `The goal "${subject}" was not judged: the tests went past a limit before any fault was planted.`;
    const fix = 'Check again. If the code is only slow, allow it more with --timeout.';
    return { rule: INCONCLUSIVE, severity: 'warning', subject, message, fix, file, line };
  });
  const summary = `${passed.summary}; ${counted(doubts.length, 'goal')} could not be judged`;
  return { ...passed, status: 'inconclusive', summary, findings: [...doubts, ...passed.findings] };
}

function withExcused({ name, summary, findings }: Stage, shortfalls: readonly Shortfall[]): Stage {
  const notes = shortfalls.map(({ finding }): Finding => ({
    ...finding,
    rule: 'weak-chapter-tests',
    severity: 'note',
    fix: "The chapter's own answer falls short here too, so this fails nothing. Its author could add a test.",
  }));
  const words = `${summary}; the chapter's tests are too weak to judge ${counted(notes.length, 'goal')}`;
  return stage(name, words, [...findings, ...notes]);
}
