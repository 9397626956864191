import type { Diagram, DiagramSource } from '../../model/diagram.js';
import { overview } from '../../plantuml/write/overview.js';
import { withHouseStyle } from '../../plantuml/write/style.js';
import { sourceOf } from '../../plantuml/write/write-diagram.js';

/** The PlantUML that pictures a diagram drawn from code or from a run. */
export function styledSourceOf(diagram: Diagram, view: typeof overview = overview): DiagramSource {
  return withHouseStyle(sourceOf(diagram.kind === 'class' ? view(diagram) : diagram));
}
