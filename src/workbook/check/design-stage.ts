import { mergeViews } from '../../compare/classes/merge-views.js';
import { type Diagram, ofKind } from '../../model/diagram.js';
import { type Finding, isError } from '../../model/finding.js';
import { counted } from '../../model/words.js';
import { diagramsOf, notChecked } from '../../project/read-design.js';
import { review } from '../../review/review.js';
import type { Answer } from '../answer.js';
import { partOf } from '../chapter/chapter.js';
import { type Examination, readDesignIn } from '../examine.js';
import { nothingToChangeFrom, unchangedIn } from './challenge-design.js';
import { unmetOnPaper } from './goals.js';
import { lostFrom } from './mended-design.js';
import { asError, type Stage, stage, startOf, toDo } from './stage.js';

/** Are the diagrams readable, in good notation, and enough for what the chapter teaches? */
export async function designStage({ answer, design, runs }: Examination): Promise<Stage> {
  const diagrams = diagramsOf(design);
  const isMending = answer.chapter.start === 'mend';
  const reviewed = [...design.findings, ...review(diagrams, { runs, ignoreSwitchOffs: isMending })];
  const findings = [...(isMending ? reviewed.map(asError) : reviewed), ...notChecked(design)];
  const faults = findings.filter(isError).length;
  if (faults > 0) return stage('design', `${counted(faults, 'fault')} to mend`, findings);

  const views = ofKind(diagrams, 'class');
  if (views.length === 0 || mergeViews(views).classes.length === 0) {
    const place = design.sheets[0]?.source ?? startOf(answer.design);
    const fix = 'Read the requirements, decide on your classes, and draw them with their operations.';
    return stage('design', 'no classes drawn yet', findings, [
      toDo(place, 'design', 'The design has no classes.', fix),
    ]);
  }
  const [lost, unchanged] = await Promise.all([lostByMending(answer, diagrams), leftUnchanged(answer, diagrams)]);
  if (unchanged.length > 0) return stage('design', 'the change is not drawn yet', findings, unchanged);
  const lacking = [...lost, ...unmetOnPaper(answer, diagrams)];
  const summary =
    lacking.length > 0 ? `${counted(lacking.length, 'thing')} still to draw` : counted(diagrams.length, 'diagram');
  return stage('design', summary, [...findings, ...lacking]);
}

async function lostByMending({ chapter, design }: Answer, diagrams: readonly Diagram[]): Promise<Finding[]> {
  if (chapter.start !== 'mend') return [];
  return lostFrom(diagramsOf(await readDesignIn(partOf(chapter, 'design'))), diagrams, design);
}

async function leftUnchanged({ chapter, before, design }: Answer, diagrams: readonly Diagram[]): Promise<Finding[]> {
  if (chapter.start !== 'challenge') return [];
  if (!before) return [nothingToChangeFrom(design)];
  return unchangedIn(diagramsOf(await readDesignIn(before.design)), diagrams, design);
}
