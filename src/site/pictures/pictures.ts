import { drawnIn, type Reading } from '../../judge/evidence.js';
import type { ClassDiagram } from '../../model/class-diagram.js';
import type { Design, ParsedDiagram } from '../../model/design.js';
import type { Diagram } from '../../model/diagram.js';
import { keeping, pictureOf } from '../../model/forms.js';
import { withHouseStyle } from '../../plantuml/write/style.js';
import type { Picture } from './diagram-plan.js';
import { styledSourceOf } from './picture-files.js';
import { type PictureNames, stemOf } from './picture-names.js';

/** The picture of a diagram that someone wrote. */
export function handDrawn({ source, diagram }: ParsedDiagram, role: Picture['role'], names: PictureNames): Picture {
  const stem = stemOf(source.file);
  const model = diagram.kind === 'other' ? undefined : diagram;
  return {
    name: names.of(role, stem),
    role,
    title: diagram.title ?? stem,
    source: withHouseStyle(source),
    diagram: model,
  };
}

/** The picture of a diagram that the tool made. */
export function generated<D extends Diagram>(
  diagram: D,
  role: Picture['role'],
  name: string,
): Picture & { diagram: D } {
  return { name, role, title: diagram.title ?? name, source: styledSourceOf(diagram), diagram };
}

/** A union of texts is a value, as a number is, so beside a design it has a box only if the design gives it one. */
export function besideDesign(code: ClassDiagram, design: Design): ClassDiagram {
  const isDrawn = drawnIn(design, code);
  return pictureOf(
    keeping(code, (box) => isDrawn(box) || box.literals.length === 0),
    isDrawn,
  );
}

export function classPicture({ submission, design, code }: Reading, names: PictureNames): Picture {
  const title = `${submission.chapter.title}, as the code has it`;
  return generated({ ...besideDesign(code.diagram, design), title }, 'code', names.of('code class'));
}
