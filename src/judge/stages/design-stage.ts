import { mergeViews } from '../../compare/classes/merge-views.js';
import { diagramsOf, notChecked } from '../../model/design.js';
import { ofKind } from '../../model/diagram.js';
import { type Finding, isError } from '../../model/finding.js';
import { asError, type Stage, stage, startOf, toDo } from '../../model/stage.js';
import { counted } from '../../model/words.js';
import type { Evidence } from '../evidence.js';
import { leftUnchanged } from './changed-design.js';
import { lostByFixing } from './fixed-design.js';
import { foresightOf } from './foresight.js';
import { unmetOnPaper } from './goals.js';
import { withoutEchoes } from './misspellings.js';

/** Are the diagrams readable, in good notation, and enough for what the chapter teaches? */
export function designStage(evidence: Evidence): Stage {
  const { submission, design, review, comparison, code } = evidence;
  const diagrams = diagramsOf(design);
  const isFixing = submission.chapter.rules.design === 'fixed';
  const reviewed = [...design.findings, ...withoutEchoes(review, comparison, code.diagram)];
  const findings = [...(isFixing ? reviewed.map(asError) : reviewed), ...notChecked(design)];
  if (isFixing && !evidence.clinic) findings.push(lossNotChecked(submission.design));
  const mistakes = findings.filter(isError).length;
  if (mistakes > 0) return stage('design', `${counted(mistakes, 'mistake')} to fix`, findings);

  const views = ofKind(diagrams, 'class');
  if (views.length === 0 || mergeViews(views).classes.length === 0) {
    const place = design.diagrams[0]?.source ?? startOf(submission.design);
    const fix = 'Read the requirements, decide on your classes, and draw them with their operations.';
    return stage('design', 'no classes drawn yet', findings, [
      toDo(place, 'design', 'The design has no classes.', fix),
    ]);
  }
  const unchanged = leftUnchanged(evidence);
  if (unchanged.length > 0) return stage('design', 'the change is not drawn yet', findings, unchanged);
  const lacking = [...lostByFixing(evidence), ...unmetOnPaper(submission, diagrams)];
  const { claims, goals } = foresightOf(evidence);
  const uncheckable = claims[0]?.evidence?.length;
  const summary = [
    lacking.length > 0 ? `${counted(lacking.length, 'thing')} still to draw` : counted(diagrams.length, 'diagram'),
    goals.length > 0 && `${counted(goals.length, 'goal')} not drawn`,
    uncheckable && `${counted(uncheckable, 'claim')} that no run can check`,
  ];
  return stage('design', summary.filter(Boolean).join('; '), [...goals, ...findings, ...lacking, ...claims]);
}

function lossNotChecked(folder: string): Finding {
  const message = 'The fixed design is withheld, so it is not checked here that your diagrams have lost nothing.';
  const fix = 'Marking does check that. Fix each faulty part, and delete none.';
  return { ...startOf(folder), rule: 'not-checked', severity: 'note', subject: 'design', message, fix };
}
