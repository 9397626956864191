import type { Reading } from '../../judge/evidence.js';
import type { ParsedDiagram } from '../../model/design.js';
import type { Diagram } from '../../model/diagram.js';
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

export function classPicture({ submission, code }: Reading, names: PictureNames): Picture {
  const title = `${submission.chapter.title}, as the code has it`;
  return generated({ ...code.diagram, title }, 'code', names.of('code class'));
}
