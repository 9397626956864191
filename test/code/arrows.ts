import type { ClassDiagram } from '../../src/model/class-diagram.js';

/** Each relation as a line of words: `Order association Item items *`. */
export function arrowsOf({ relations }: ClassDiagram) {
  return relations.map(({ from, kind, to, role, multiplicity }) =>
    [from, kind, to, role, multiplicity].filter(Boolean).join(' '),
  );
}
