import { type Finding, isError } from '../../model/finding.js';
import { counted } from '../../model/words.js';
import { diagramsOf } from '../../project/read-design.js';
import type { Examination } from '../examine.js';
import { unmetInCode } from './code-goals.js';
import { unmetInRuns, unmetOnPaper } from './goals.js';
import { asError, NOT_STARTED, type Stage, stage, startOf, toDo } from './stage.js';
import { stubFindings } from './stub-findings.js';

/** Do real runs go as the sequence and state diagrams say, and show what the chapter is there to teach? */
export function interactionsStage(examination: Examination): Stage {
  const { answer, design, comparison, runs, code } = examination;
  const compared = comparison.diagrams.filter(({ marked }) => marked.kind !== 'class');
  const ofClasses = new Set(comparison.diagrams.flatMap((each) => (compared.includes(each) ? [] : each.findings)));
  const ofSequences = new Set(compared.flatMap((each) => (each.marked.kind === 'sequence' ? each.findings : [])));
  const isUnexercisedBranch = (finding: Finding): boolean =>
    finding.rule === 'not-exercised' && ofSequences.has(finding);
  const findings = comparison.findings
    .filter((finding) => !ofClasses.has(finding) && ![NOT_STARTED, 'empty-design'].includes(finding.rule))
    .map((finding) => (isUnexercisedBranch(finding) ? asError(finding) : finding));

  const stubs = stubFindings(
    runs.flatMap((run) => run.stubs),
    code.diagram,
  );
  if (stubs.length > 0) return stage('interactions', 'the scenarios reach a stub', findings, stubs);
  // What an earlier stage has reported is not reported again for each message or goal that it spoils.
  const isWaiting = [...ofClasses].some(isError) || unmetOnPaper(answer, diagramsOf(design)).length > 0;
  // A goal that the code misses comes first: a switch in place of polymorphism is why its messages are never sent.
  const inCode = isWaiting || runs.some(({ fault }) => fault) ? [] : unmetInCode(examination);
  const all = [...inCode, ...findings, ...(isWaiting || findings.some(isError) ? [] : unmetInRuns(examination))];
  if (all.some(isError)) return stage('interactions', `${counted(all.filter(isError).length, 'thing')} to mend`, all);
  if (isWaiting) {
    const wait = toDo(
      startOf(answer.code),
      'interactions',
      'The runs cannot be judged yet.',
      'See to the stages above.',
    );
    return stage('interactions', 'waits for an earlier stage', all, [wait]);
  }
  const agreeing = compared.reduce((sum, { counts }) => sum + counts.both, 0);
  return stage('interactions', `${agreeing} messages and transitions agree with the runs`, all);
}
