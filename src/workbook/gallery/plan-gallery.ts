import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { markChanges } from '../../compare/changes.js';
import type { ComparedDiagram } from '../../model/comparison.js';
import type { Place } from '../../model/place.js';
import { PictureNames } from '../../project/picture-names.js';
import type { Answer } from '../answer.js';
import { challenged, partOf } from '../chapter/chapter.js';
import { type Examination, readCodeIn, readDesignIn } from '../examine.js';
import type { Gallery, Picture, Study } from './gallery.js';
import { classPicture, generated, handDrawn } from './pictures.js';
import { RunPictures } from './run-pictures.js';

/** Decides which pictures an answer has, and writes their PlantUML. */
export async function planGallery(examination: Examination): Promise<Gallery> {
  const { answer, design, comparison } = examination;
  const names = new PictureNames();
  const extras = await Promise.all(
    (answer.side === 'reference' ? (['analysis', 'faulty'] as const) : []).map(async (role) => ({
      role,
      design: await readDesignIn(partOf(answer.chapter, role)),
    })),
  );
  const designs = design.sheets
    .filter(({ source }) => isShown(source, answer))
    .map((sheet) => handDrawn(sheet, 'design', names));
  const classes = classPicture(examination, names);
  const changes = await changesPicture(examination, names);
  const ofRuns = new RunPictures(examination, names);

  const studyOf = (compared: ComparedDiagram): Study => ({
    compared,
    designs: designs.filter(({ diagram }) => compared.designs.some((each) => each === diagram)),
    code: compared.marked.kind === 'class' ? classes : ofRuns.beside(compared),
    comparison: generated(compared.marked, 'comparison', names.ofComparison(compared)),
  });
  const studies = comparison.diagrams
    .filter((each) => each.designs.some((drawn) => isShown(drawn, answer)))
    .map(studyOf);
  const pictures = [
    ...extras.flatMap(({ role, design: { sheets } }) => sheets.map((sheet) => handDrawn(sheet, role, names))),
    ...designs,
    classes,
    ...(changes ? [changes] : []),
    ...ofRuns.pictures,
    ...studies.map((study) => study.comparison),
  ];
  const findings = [...extras.flatMap((extra) => extra.design.findings), ...design.findings, ...ofRuns.findings];
  return { examination, pictures, studies, walks: ofRuns.walks, changes, findings };
}

/** A challenge's reference shows only the diagrams that differ from its chapter's. */
function isShown({ file }: Place, { chapter, side, design }: Answer): boolean {
  return side === 'work' || !challenged(chapter) || existsSync(join(partOf(chapter, 'design'), relative(design, file)));
}

async function changesPicture({ answer, code }: Examination, names: PictureNames): Promise<Picture | undefined> {
  if (!answer.before) return undefined;
  const changes = markChanges((await readCodeIn(answer.before.code)).diagram, code.diagram);
  const title = `What changed since ${answer.chapter.follows?.title}`;
  return generated({ ...changes, title }, 'code', names.of('code class changes'));
}
