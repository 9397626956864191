import type { DiagramSource } from '../../src/model/diagram.js';
import type { Box } from '../../src/render/labels/geometry.js';

/** Some text as the source that a file of this name would give. */
export function sourceFrom(text: string, file = 'design.puml'): DiagramSource {
  return { file, line: 1, lines: text.split('\n').map((text, index) => ({ file, line: index + 1, text })) };
}

export function uml(...lines: string[]) {
  return sourceFrom(['@startuml', ...lines, '@enduml'].join('\n'));
}

const CHARACTERS: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** Each run of text in a picture, with its attributes and where it ends up. */
export function runsIn(svg: string) {
  return [...svg.matchAll(/<text([^>]*)>([^<]*)/g)].map(([, tag, content]) => {
    const attributes = Object.fromEntries(
      [...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]),
    );
    const [dx, dy] = attributes.transform?.match(/-?\d+/g)?.map(Number) ?? [0, 0];
    const text = content.replace(/&\w+;/g, (entity) => CHARACTERS[entity]);
    return { text, attributes, x: Number(attributes.x) + dx, y: Number(attributes.y) + dy };
  });
}

export function textsIn(svg: string) {
  return runsIn(svg).map(({ text }) => text);
}

export function runOf(svg: string, text: string) {
  const run = runsIn(svg).find((candidate) => candidate.text.trim() === text);
  if (!run) throw new Error(`The picture does not show "${text}".`);
  return run;
}

/** The texts that start inside some boxes. */
export function textsWithin(svg: string, boxes: readonly Box[]) {
  const isInside = ({ x, y }) =>
    boxes.some(({ left, top, right, bottom }) => left - 0.1 <= x && x < right && top < y && y < bottom);
  return runsIn(svg)
    .filter((run) => run.text.trim() && isInside(run))
    .map(({ text }) => text);
}
