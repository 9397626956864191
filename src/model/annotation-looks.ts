import type { Annotation } from './element.js';

/** How an annotation is shown, in any picture or page. */
export interface Look {
  /** Unlike UML's `+ - # ~`, and unlike the squares, circles and triangles that PlantUML can draw for them. */
  readonly sign: string;
  readonly colour: string;
  readonly tint: string;
  readonly meaning: string;
}

// Hues from Okabe and Ito's palette for colour-blind readers, darkened enough to be read as text on white.
const VERMILION = { colour: '#B83C00', tint: '#FDEDE3' };
const BLUE = { colour: '#0062A3', tint: '#E4F1FA' };
const PURPLE = { colour: '#9C2F7F', tint: '#FAEAF4' };
const GREY = { colour: '#66707A', tint: '#F5F7FA' };

export const LOOKS: Readonly<Record<Annotation['verdict'], Look>> = {
  both: { sign: '✓', colour: '#5C8A78', tint: GREY.tint, meaning: 'in both' },
  'only-in-design': { sign: '✗', ...VERMILION, meaning: 'only in the design' },
  'only-in-code': { sign: '★', ...BLUE, meaning: 'only in the code' },
  different: { sign: '≠', ...PURPLE, meaning: 'different' },
  unchecked: { sign: '?', ...GREY, meaning: 'not checked' },
  added: { sign: '★', ...BLUE, meaning: 'added' },
  removed: { sign: '✗', ...VERMILION, meaning: 'removed' },
  changed: { sign: '≠', ...PURPLE, meaning: 'changed' },
};
