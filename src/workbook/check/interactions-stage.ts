import { type Finding, isError } from '../../model/finding.js';
import { counted } from '../../model/words.js';
import type { Examination } from '../examine.js';
import { unmetInRuns } from './goals.js';
import { asError, NOT_STARTED, type Stage, stage, startOf, toDo } from './stage.js';
import { stubFindings } from './stub-findings.js';

/** Do real runs go as the sequence and state diagrams say, and show what the chapter is there to teach? */
export function interactionsStage(examination: Examination): Stage {
  const { answer, comparison, runs, code } = examination;
  const compared = comparison.diagrams.filter(({ marked }) => marked.kind !== 'class');
  const ofClasses = new Set(comparison.diagrams.flatMap((each) => (compared.includes(each) ? [] : each.findings)));
  const ofSequences = new Set(compared.flatMap((each) => (each.marked.kind === 'sequence' ? each.findings : [])));
  const isUnexercisedBranch = (finding: Finding): boolean =>
    finding.rule === 'not-exercised' && ofSequences.has(finding);
  const findings = comparison.findings
    .filter((finding) => !ofClasses.has(finding) && finding.rule !== NOT_STARTED)
    .map((finding) => (isUnexercisedBranch(finding) ? asError(finding) : finding));

  const stubs = stubFindings(
    runs.flatMap((run) => run.stubs),
    code.diagram,
  );
  if (stubs.length > 0) return stage('interactions', 'the scenarios reach a stub', findings, stubs);
  if (findings.some(isError))
    return stage('interactions', counted(findings.filter(isError).length, 'difference'), findings);
  if ([...ofClasses].some(isError)) {
    // What the classes have already reported is not reported again for each message that it spoils.
    const mend = toDo(
      startOf(answer.code),
      'interactions',
      'The classes differ from their design.',
      'Mend the structure first.',
    );
    return stage('interactions', 'waits for the structure', findings, [mend]);
  }
  const agreeing = compared.reduce((sum, { counts }) => sum + counts.both, 0);
  return stage('interactions', `${agreeing} messages and transitions agree with the runs`, [
    ...findings,
    ...unmetInRuns(examination),
  ]);
}
