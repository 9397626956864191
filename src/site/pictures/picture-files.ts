import { digest } from '../../files/digest.js';
import { PACKAGE } from '../../files/package.js';
import type { Diagram, DiagramSource } from '../../model/diagram.js';
import { overview } from '../../plantuml/write/overview.js';
import { textOf, withHouseStyle } from '../../plantuml/write/style.js';
import { sourceOf, withLegend } from '../../plantuml/write/write-diagram.js';
import type { Annotated } from '../../render/annotations/annotate.js';
import { annotatedSvg } from '../../render/annotations/annotated-svg.js';
import { keyOf } from '../../render/annotations/key.js';
import { renderSvg } from '../../render/renderer.js';
import { ifUnedited, pumlWithChecksum, svgWithChecksum } from './checksum.js';

/** The content of a diagram's `.puml` file. */
export function pumlFileOf(source: DiagramSource): string {
  return pumlWithChecksum(`${textOf(source).trimEnd()}\n`);
}

/** The content of a diagram's `.svg` file. `existing` is used again if this tool made it from this same PlantUML. */
export async function svgFileOf(source: DiagramSource, existing = ''): Promise<string> {
  const origin = digest(textOf(source), PACKAGE.version, PACKAGE.dependencies['@plantuml/core'] ?? '');
  const earlier = ifUnedited(existing);
  return svgWithChecksum(
    earlier?.origin === origin ? earlier.text : `${(await renderSvg(source)).trimEnd()}\n`,
    origin,
  );
}

/** The content of a comparison's `.svg` file: the design's picture, which `source` gave, with the annotations over it. */
export function annotatedSvgFileOf(designSvg: string, source: DiagramSource, annotated: Annotated): string {
  return svgWithChecksum(annotatedSvg(designSvg, source, annotated), digest(textOf(source)));
}

/** The content of a comparison's `.puml` file. PlantUML cannot lay annotations over a picture, so it has their key alone. */
export function annotatedPumlFileOf(source: DiagramSource, annotated: Annotated): string {
  return pumlFileOf(
    withLegend(
      source,
      keyOf(annotated).map(({ badge, text }) => `${badge} ${text}`),
    ),
  );
}

/** The PlantUML that pictures a diagram drawn from code or from a run. */
export function styledSourceOf(diagram: Diagram, view: typeof overview = overview): DiagramSource {
  return withHouseStyle(sourceOf(diagram.kind === 'class' ? view(diagram) : diagram));
}
