import { digest } from '../files/digest.js';
import { PACKAGE } from '../files/package.js';
import type { DiagramSource } from '../model/diagram.js';
import { textOf } from '../plantuml/write/style.js';
import { withLegend } from '../plantuml/write/write-diagram.js';
import type { Annotated } from '../render/marks/annotate.js';
import { keyOf } from '../render/marks/key.js';
import { markedSvg } from '../render/marks/marked-svg.js';
import { renderSvg } from '../render/renderer.js';
import { pumlWithChecksum, svgWithChecksum, ifUnedited } from './checksum.js';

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

/** The content of a comparison's `.svg` file: the design's picture, which `source` gave, with the marks over it. */
export function markedSvgFileOf(designSvg: string, source: DiagramSource, annotated: Annotated): string {
  return svgWithChecksum(markedSvg(designSvg, source, annotated), digest(textOf(source)));
}

/** The content of a comparison's `.puml` file. PlantUML cannot lay marks over a picture, so it has their key alone. */
export function markedPumlFileOf(source: DiagramSource, annotated: Annotated): string {
  return pumlFileOf(
    withLegend(
      source,
      keyOf(annotated).map(({ badge, text }) => `${badge} ${text}`),
    ),
  );
}
