import type { ClassDiagram } from '../model/class-diagram.js';
import { escapeXml } from './xml.js';

const BOX = /<g class="entity" (?=[^>]*?data-qualified-name="(?<path>[^"]*)"[^>]*>(?<heading>.*?)(?:<line|<\/g>))/gs;
/** Centred text is the letter in a box's circle. */
const TEXT_RUN = /<text(?![^>]*text-anchor)[^>]*>(?<text>[^<]*)/g;

/** Gives the group of each class's box `data-class="<its name>"`, in a picture of a design or of a written model. */
export function withClassHooks(svg: string, diagram: ClassDiagram): string {
  const names = new Set(diagram.classes.map(({ name }) => escapeXml(name)));
  return svg.replace(BOX, (start, path: string, heading: string) => {
    const name = namesFor(path, heading).find((candidate) => names.has(candidate));
    return name === undefined ? start : `${start}data-class="${name}" `;
  });
}

/** What a box may be called: what it shows, or else what the source calls it, with ever more of its packages. */
function namesFor(path: string, heading: string): string[] {
  // A note is an entity too, and may well show the name of a class. Its outline is a path.
  if (heading.startsWith('<path')) return [];
  const shown = [...heading.matchAll(TEXT_RUN)].map((run) => run.groups?.text?.trim() ?? '');
  const parts = path.split('.');
  return [...shown, ...parts.map((_, index) => parts.slice(-index - 1).join('.'))];
}
