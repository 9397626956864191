import { mergeViews } from '../../compare/classes/merge-views.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import { type Finding, isError } from '../../model/finding.js';
import { allSteps } from '../../model/sequence-diagram.js';
import { counted } from '../../model/words.js';
import { diagramsOf, notChecked } from '../../project/read-design.js';
import { baseOf, partOf } from '../chapter/chapter.js';
import { type Examination, readCodeIn } from '../examine.js';
import { recordIn } from '../work/work-folder.js';
import { hasGrown, nothingToChangeFrom, unchangedIn } from './challenge-design.js';
import { unmetOnPaper } from './goals.js';
import { claimsDeleted } from './fixed-claims.js';
import { lostFrom } from './fixed-design.js';
import { asError, type Stage, stage, startOf, toDo } from './stage.js';

/** Are the diagrams readable, in good notation, and enough for what the chapter teaches? */
export async function designStage(examination: Examination): Promise<Stage> {
  const { submission, design } = examination;
  const diagrams = diagramsOf(design);
  const isFixing = submission.chapter.start === 'mend';
  const reviewed = [...design.findings, ...(await reviewOf(examination, isFixing))];
  const findings = [...(isFixing ? reviewed.map(asError) : reviewed), ...notChecked(design)];
  if (isFixing && submission.chapter.withheld) findings.push(lossNotChecked(submission.design));
  const faults = findings.filter(isError).length;
  if (faults > 0) return stage('design', `${counted(faults, 'fault')} to fix`, findings);

  const views = ofKind(diagrams, 'class');
  if (views.length === 0 || mergeViews(views).classes.length === 0) {
    const place = design.diagrams[0]?.source ?? startOf(submission.design);
    const fix = 'Read the requirements, decide on your classes, and draw them with their operations.';
    return stage('design', 'no classes drawn yet', findings, [
      toDo(place, 'design', 'The design has no classes.', fix),
    ]);
  }
  const [lost, unchanged] = await Promise.all([
    lostByFixing(examination, diagrams),
    leftUnchanged(examination, diagrams),
  ]);
  if (unchanged.length > 0) return stage('design', 'the change is not drawn yet', findings, unchanged);
  const lacking = [...lost, ...unmetOnPaper(submission, diagrams)];
  const summary =
    lacking.length > 0 ? `${counted(lacking.length, 'thing')} still to draw` : counted(diagrams.length, 'diagram');
  return stage('design', summary, [...findings, ...lacking]);
}

/** A review loads a dictionary, so it is stored. Only a design that destroys an object needs the runs as well. */
async function reviewOf({ pipeline, submission, design, runs }: Examination, isFixing: boolean): Promise<Finding[]> {
  const reviewWith = async (known: Examination['runs']): Promise<Finding[]> => {
    const { review } = await import('../../review/review.js');
    return review(diagramsOf(await pipeline.design(submission.design)), { runs: known, ignoreSwitchOffs: isFixing });
  };
  const steps = ofKind(diagramsOf(design), 'sequence').flatMap((each) => allSteps(each.steps));
  if (steps.some(({ kind }) => kind === 'destroy')) return reviewWith(runs);
  return pipeline.cache.get(['review', submission.design, isFixing], () => reviewWith([]), { isStored: () => true });
}

function lossNotChecked(folder: string): Finding {
  const message = 'The fixed design is withheld, so it is not checked here that your diagrams have lost nothing.';
  const fix = 'Marking does check that. Fix each faulty part, and delete none.';
  return { ...startOf(folder), rule: 'not-checked', severity: 'note', subject: 'design', message, fix };
}

async function lostByFixing(
  { pipeline, submission: { chapter, design, folder } }: Examination,
  diagrams: readonly Diagram[],
): Promise<Finding[]> {
  if (chapter.start !== 'mend') return [];
  const correct = diagramsOf(await pipeline.design(partOf(chapter, 'design')));
  const faulty = recordIn(folder)?.keepsClaims ? diagramsOf(await pipeline.design(partOf(chapter, 'faulty'))) : [];
  return [...lostFrom(correct, diagrams, design), ...claimsDeleted(faulty, correct, diagrams)];
}

async function leftUnchanged(
  { pipeline, code, submission: { chapter, before, design } }: Examination,
  diagrams: readonly Diagram[],
): Promise<Finding[]> {
  if (!baseOf(chapter)) return [];
  if (!before) return [nothingToChangeFrom(design)];
  const codeHasGrown = async (): Promise<boolean> =>
    hasGrown((await readCodeIn(pipeline, before.code)).diagram, code.diagram);
  return unchangedIn(diagramsOf(await pipeline.design(before.design)), diagrams, design, codeHasGrown);
}
