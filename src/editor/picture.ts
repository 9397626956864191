// The marked pictures of one file, in which each part knows its line.
import type { Comparison } from '../model/comparison.js';
import { type Design, isComparable } from '../model/design.js';
import { isError } from '../model/finding.js';
import { withHouseStyle } from '../plantuml/write/style.js';
import { annotate } from '../render/annotations/annotate.js';
import { annotatedSvg } from '../render/annotations/annotated-svg.js';
import { rectangle } from '../render/annotations/overlay.js';
import { regionsOf } from '../render/regions/regions-of.js';
import { renderSvg } from '../render/renderer.js';

/** There are none while the file cannot be read, so that the last good picture can stay. */
export async function picturesOf(file: string, design: Design, comparison?: Comparison): Promise<string[]> {
  if (design.findings.some((each) => each.file === file && isError(each))) return [];
  const annotated =
    comparison?.diagrams.filter(({ designs }) => designs.some((each) => each.file === file)).flatMap(annotate) ?? [];
  const draw = async (parsed: Design['diagrams'][number]): Promise<string> => {
    const source = withHouseStyle(parsed.source);
    const plain = await renderSvg(source);
    if (!isComparable(parsed)) return plain;
    const marks = annotated.find((each) => each.design === parsed.diagram);
    const boxes = [...regionsOf(plain, parsed.diagram, source)]
      .filter(([element]) => element.file === file)
      .flatMap(([{ line }, region]) => region.boxes.map((box) => ({ line, box, height: box.bottom - box.top })));
    // A member lies on top of its class.
    const targets = boxes
      .sort((a, b) => b.height - a.height)
      .map(({ line, box }) => rectangle(box, { 'data-line': line, fill: 'transparent' }));
    return (marks ? annotatedSvg(plain, source, marks) : plain).replace(
      /<\/svg>\s*$/,
      () => `${targets.join('')}</svg>`,
    );
  };
  return Promise.all(design.diagrams.filter(({ source }) => source.file === file).map(draw));
}
