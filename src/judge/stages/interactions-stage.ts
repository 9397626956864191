import { claimsText } from '../../model/comparison.js';
import { diagramsOf } from '../../model/design.js';
import { type Finding, isError } from '../../model/finding.js';
import { asError, NOT_STARTED, type Stage, stage, startOf, toDo } from '../../model/stage.js';
import { counted } from '../../model/words.js';
import type { Evidence } from '../evidence.js';
import { goalsInCode } from './code-goals.js';
import { goalsInRuns, unmetOnPaper } from './goals.js';
import { Matters } from './matters.js';
import { withAdviceFor } from './structure-stage.js';
import { stubFindings } from './stub-findings.js';

const WAITS_FOR = 'differences of structure';

/** Do real runs go as the sequence and state diagrams say, and show what the chapter is there to teach? */
export function interactionsStage(evidence: Evidence): Stage {
  const { submission, design, comparison, runs, code } = evidence;
  const compared = comparison.diagrams.filter(({ marked }) => marked.kind !== 'class');
  // What a class diagram claims of the runs, such as a multiplicity, is judged here and not with the structure.
  const ofClasses = new Set(
    comparison.diagrams
      .flatMap((each) => (compared.includes(each) ? [] : each.findings))
      .filter(({ rule }) => rule !== 'false-claim'),
  );
  const ofSequences = new Set(compared.flatMap((each) => (each.marked.kind === 'sequence' ? each.findings : [])));
  const isUnexercisedBranch = (finding: Finding): boolean =>
    finding.rule === 'not-exercised' && ofSequences.has(finding);
  const findings = comparison.findings
    .filter((finding) => !ofClasses.has(finding) && ![NOT_STARTED, 'empty-design'].includes(finding.rule))
    .map((finding) => (isUnexercisedBranch(finding) ? asError(finding) : finding))
    .map((finding) => withAdviceFor(submission.chapter, finding));

  const stubs = stubFindings(
    runs.flatMap((run) => run.stubs),
    code.diagram,
  );
  if (stubs.length > 0) return stage('interactions', 'the scenarios reach a stub', findings, stubs);
  // What an earlier stage has reported is not reported again for each message or goal that it spoils.
  const isOnPaper = unmetOnPaper(submission, diagramsOf(design)).length === 0;
  const isWaiting = [...ofClasses].some(isError) || !isOnPaper;
  const everything = Matters.in(code.diagram);
  // A goal that the code misses comes first: a switch in place of polymorphism is why its messages are never sent.
  const inCode = isWaiting || runs.some(({ failure }) => failure) ? [] : goalsInCode(evidence)(everything);
  const all = [
    ...inCode,
    ...findings,
    ...(isWaiting || findings.some(isError) ? [] : goalsInRuns(evidence)(everything)),
  ];
  if (all.some(isError)) return stage('interactions', `${counted(all.filter(isError).length, 'thing')} to fix`, all);
  if (isWaiting) {
    const wait = toDo(
      startOf(submission.code),
      isOnPaper ? WAITS_FOR : 'interactions',
      'The runs cannot be judged yet.',
      'See to the stages above.',
    );
    return stage('interactions', 'waits for an earlier stage', all, [wait]);
  }
  return stage('interactions', `the runs agree: ${claimsText(comparison.diagrams)}`, all);
}

/** Whether a finding says that this stage is open only for a difference that `structure` has reported. */
export function isWait({ rule, subject }: Finding): boolean {
  return rule === NOT_STARTED && subject === WAITS_FOR;
}
