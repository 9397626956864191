// One layout for all the steps of a run, so that no box moves. Graphviz leads each line round the boxes.
import { groupBy } from '../../model/lists.js';
import type { Graphviz } from '../../render/engine/graphviz.js';
import { fontOf, textWidth } from '../../render/engine/text-metrics.js';
import { OBJECT_TEXT, type ObjectsData, type PlacedLink, type SceneText } from '../page-data.js';
import type { Cast } from './object-scenes.js';
import type { Sources } from './sources.js';

interface Layout {
  readonly bb: string;
  readonly objects?: readonly { readonly pos: string }[];
  readonly edges?: readonly { readonly id: string; readonly pos: string; readonly lp: string }[];
}

const POINTS_PER_INCH = 72;
/** The widest picture that a laptop shows without scrolling. */
const WIDTH = 790;
const DOWNWARDS = `nodesep=0.12; ranksep=0.35; ratio=compress; size="${WIDTH / POINTS_PER_INCH},100";`;
const ACROSS = 'nodesep=0.12; ranksep=0.1; rankdir=LR;';

export function laidOutObjects({ boxes, links, scenes }: Cast, graphviz: Graphviz, sources: Sources): ObjectsData {
  const { size, line, padding } = OBJECT_TEXT;
  const widthOf = (texts: readonly SceneText[]): number =>
    Math.ceil(
      Math.max(
        1,
        ...texts.map(({ text, changedBy }) => textWidth(text, fontOf(size, changedBy === 'step' ? 'bold' : ''))),
      ),
    );
  const contents = groupBy(
    scenes.flatMap((each) => each.boxes),
    ({ place }) => place,
  );
  const labels = groupBy(
    scenes.flatMap((each) => each.links),
    ({ place }) => place,
  );
  const sizes = boxes.map((_, place) => {
    const own = contents.get(place) ?? [];
    return {
      width: widthOf(own.flatMap(({ heading, fields }) => [heading, ...fields])) + 2 * padding,
      height: line * (1 + Math.max(...own.map(({ fields }) => fields.length))) + padding,
    };
  });
  // Graphviz is given sizes alone, and none of the student's text.
  const dot = [
    'node [shape=box fixedsize=true label=""]; edge [arrowhead=none];',
    ...sizes.map(
      ({ width, height }, place) => `${place} [width=${width / POINTS_PER_INCH} height=${height / POINTS_PER_INCH}];`,
    ),
    ...links.map(({ from, to }, place) => {
      const room = `<table border="0"><tr><td width="${widthOf(labels.get(place) ?? []) + padding}" height="${line - 4}"></td></tr></table>`;
      return `${from} -> ${to} [id=${place} label=<${room}>];`;
    }),
  ].join('\n');
  const down = layoutOf(`digraph { ${DOWNWARDS} ${dot} }`, graphviz);
  const across = down.width > WIDTH ? layoutOf(`digraph { ${ACROSS} ${dot} }`, graphviz) : down;
  const layout = across.width < down.width ? across : down;
  return {
    width: layout.width,
    height: layout.height,
    boxes: sizes.map(({ width, height }, place) => {
      const [x = 0, y = 0] = numbersIn(layout.objects?.[place]?.pos ?? '');
      const declared = boxes[place]?.declared;
      return {
        left: x - width / 2,
        top: y - height / 2,
        width,
        height,
        source: declared && sources.sourceLinkOf(declared),
      };
    }),
    links: (layout.edges ?? [])
      .toSorted((one, other) => Number(one.id) - Number(other.id))
      .map(({ pos, lp }): PlacedLink => {
        const [x = 0, y = 0] = numbersIn(lp);
        return { path: `M${pos.replace(' ', 'C')}`, x, y };
      }),
    scenes,
  };
}

function layoutOf(dot: string, graphviz: Graphviz): Layout & { readonly width: number; readonly height: number } {
  const layout: Layout = JSON.parse(graphviz.renderString(dot, { format: 'json0', yInvert: true }));
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = numbersIn(layout.bb);
  return { ...layout, width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
}

function numbersIn(list: string): number[] {
  return list.split(',').map(Number);
}
