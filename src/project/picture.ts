import { digest } from '../files/digest.js';
import { PACKAGE } from '../files/package.js';
import type { DiagramSource } from '../model/diagram.js';
import { textOf } from '../plantuml/write/style.js';
import { renderSvg } from '../render/renderer.js';
import { sealPuml, sealSvg, unseal } from './seal.js';

/** The content of a diagram's `.puml` file. */
export function pumlFileOf(source: DiagramSource): string {
  return sealPuml(`${textOf(source).trimEnd()}\n`);
}

/** The content of a diagram's `.svg` file. `existing` is used again if this tool made it from this same PlantUML. */
export async function svgFileOf(source: DiagramSource, existing = ''): Promise<string> {
  const origin = digest(textOf(source), PACKAGE.version, PACKAGE.dependencies['@plantuml/core'] ?? '');
  const earlier = unseal(existing);
  return sealSvg(earlier?.origin === origin ? earlier.text : `${(await renderSvg(source)).trimEnd()}\n`, origin);
}
