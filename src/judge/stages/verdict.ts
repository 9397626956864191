import type { Finding } from '../../model/finding.js';
import { hasPassed, ON_PAPER, type Stage } from '../../model/stage.js';
import type { TestResult } from '../../model/test-result.js';
import type { Evidence } from '../evidence.js';
import { behaviourStage } from './behaviour-stage.js';
import { commentsStage } from './comments-stage.js';
import { withCounts } from './counts.js';
import { designStage } from './design-stage.js';
import { interactionsStage } from './interactions-stage.js';
import { nextIn } from './next.js';
import { remindersOf } from './reminders.js';
import { structureStage } from './structure-stage.js';
import { testsStage } from './tests-stage.js';

/** How a submission stands, stage by stage. */
export interface Verdict {
  readonly chapter: string;
  readonly passed: boolean;
  /** Whether the design, its classes, their signatures and their doc comments stand, bodies or not. */
  readonly designed: boolean;
  readonly stages: readonly Stage[];
  /** The one thing to see to next. */
  readonly next?: Finding;
  /** What is worth a word, and fails no stage. */
  readonly reminders: readonly Finding[];
  readonly tests: Pick<Evidence, 'own' | 'acceptance'>;
}

/** The six stages, before any mutation has been tried. */
export function stagesOf(evidence: Evidence): Stage[] {
  const behaviour = behaviourStage(evidence);
  return [
    designStage(evidence),
    structureStage(evidence, hasPassed(behaviour) ? evidence.bulks : undefined),
    commentsStage(evidence),
    testsStage(evidence),
    behaviour,
    interactionsStage(evidence),
  ];
}

export function verdictOf(evidence: Evidence, stages: readonly Stage[]): Verdict {
  const { submission, hints, own, acceptance } = evidence;
  return {
    chapter: submission.chapter.name,
    passed: stages.every(hasPassed),
    designed: stages.filter(({ name }) => ON_PAPER.includes(name)).every(hasPassed),
    stages: stages.map((each) => withCounts(each, evidence)),
    next: nextIn(stages, submission.chapter.rules, hints),
    reminders: remindersOf(evidence),
    tests: { own: own.map(withoutStatements), acceptance: acceptance.map(withoutStatements) },
  };
}

/** A verdict is stored and printed, and they would be most of it. */
function withoutStatements(result: TestResult): TestResult {
  return { ...result, statements: undefined };
}
