import { join, relative } from 'node:path';
import { annotateChanges } from '../../compare/changes.js';
import { challenged, partOf } from '../../course/chapter.js';
import type { Submission } from '../../course/submission.js';
import { exists } from '../../files/paths.js';
import type { Examination } from '../../judge/evidence.js';
import { readCodeIn } from '../../judge/gather/gather.js';
import { Pipeline } from '../../judge/gather/pipeline.js';
import type { ComparedDiagram } from '../../model/comparison.js';
import type { Place } from '../../model/place.js';
import { annotate } from '../../render/annotations/annotate.js';
import type { ComparisonView, DiagramPlan, Picture } from './diagram-plan.js';
import { PictureNames } from './picture-names.js';
import { besideDesign, classPicture, generated, handDrawn } from './pictures.js';
import { RunPictures } from './run-pictures.js';

/** Decides which pictures a submission has, and writes their PlantUML. */
export async function planDiagrams(pipeline: Pipeline, examination: Examination): Promise<DiagramPlan> {
  const { submission, design, comparison } = examination;
  const names = new PictureNames();
  const extras = await Promise.all(
    (submission.side === 'reference' ? (['analysis', 'faulty'] as const) : []).map(async (role) => ({
      role,
      design: await pipeline.design(partOf(submission.chapter, role)),
    })),
  );
  const designs = design.diagrams
    .filter(({ source }) => isShown(source, submission))
    .map((parsed) => handDrawn(parsed, 'design', names));
  const classes = classPicture(examination, names);
  const changes = await changesPicture(pipeline, examination, names);
  const ofRuns = new RunPictures(examination, names);

  const viewsOf = (compared: ComparedDiagram): ComparisonView[] =>
    annotate(compared).flatMap((annotated) => {
      const drawn = designs.find(({ diagram }) => diagram === annotated.design);
      if (!drawn) return [];
      const code = compared.marked.kind === 'class' ? classes : ofRuns.beside(compared);
      return [{ name: names.ofComparison(annotated.design), design: drawn, annotated, code, compared }];
    });
  const views = comparison.diagrams.flatMap(viewsOf);
  ofRuns.drawEvidence();
  const pictures = [
    ...extras.flatMap(({ role, design: { diagrams } }) => diagrams.map((parsed) => handDrawn(parsed, role, names))),
    ...designs,
    classes,
    ...(changes ? [changes] : []),
    ...ofRuns.pictures,
  ];
  const findings = [...extras.flatMap((extra) => extra.design.findings), ...design.findings, ...ofRuns.findings];
  return { examination, pictures, views, drawnRuns: ofRuns.drawnRuns, changes, findings };
}

/** A challenge's reference shows only the diagrams that differ from its chapter's. */
function isShown({ file }: Place, { chapter, side, design }: Submission): boolean {
  return side === 'work' || !challenged(chapter) || exists(join(partOf(chapter, 'design'), relative(design, file)));
}

async function changesPicture(
  pipeline: Pipeline,
  { submission, design, code }: Examination,
  names: PictureNames,
): Promise<Picture | undefined> {
  if (!submission.before) return undefined;
  const before = await readCodeIn(pipeline, submission.before.code);
  const changes = annotateChanges(besideDesign(before.diagram, design), besideDesign(code.diagram, design));
  const title = `What changed since ${submission.chapter.follows?.title}`;
  return generated({ ...changes, title }, 'code', names.of('code class changes'));
}
