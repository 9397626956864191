import type { Element, Mark } from '../../model/element.js';
import { literal } from './escape.js';
import { indented, words, wrapped } from './layout.js';

interface Look {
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

const LOOKS: Readonly<Record<Mark['verdict'], Look>> = {
  both: { sign: '✓', colour: '#5C8A78', tint: GREY.tint, meaning: 'in both' },
  'only-in-design': { sign: '✗', ...VERMILION, meaning: 'only in the design' },
  'only-in-code': { sign: '★', ...BLUE, meaning: 'only in the code' },
  different: { sign: '≠', ...PURPLE, meaning: 'different' },
  unchecked: { sign: '?', ...GREY, meaning: 'not checked' },
  added: { sign: '★', ...BLUE, meaning: 'added' },
  removed: { sign: '✗', ...VERMILION, meaning: 'removed' },
  changed: { sign: '≠', ...PURPLE, meaning: 'changed' },
};

const DETAIL_WIDTH = 48;

/** Literal text with its mark's sign before it and its detail below. Agreement colours the sign alone. */
export function marked(text: string, mark: Mark | undefined): string {
  if (!mark) return text;
  const { sign, colour } = LOOKS[mark.verdict];
  const coloured = (line: string): string => `<color:${colour}>${line}</color>`;
  // Markup ends with its line, so each line is coloured by itself.
  const lines = text.split('\\n').map((line) => (line && standsOut(mark) ? coloured(line) : line));
  const details = wrapped(mark.detail ?? '', DETAIL_WIDTH).map((line) => coloured(`<size:11>${literal(line)}</size>`));
  return [words(coloured(sign), lines.join('\\n')), ...details].join('\\n    ');
}

/** What goes inside an arrow to colour it, as in `-[#0062A3]->`. */
export function arrowColour(mark: Mark | undefined): string {
  return standsOut(mark) ? `[${LOOKS[mark.verdict].colour}]` : '';
}

/** What goes after a declaration to tint its box. */
export function boxColour(mark: Mark | undefined): string {
  return standsOut(mark) ? LOOKS[mark.verdict].tint : '';
}

/** Whether a mark is anything but agreement. */
export function standsOut(mark: Mark | undefined): mark is Mark {
  return mark !== undefined && mark.verdict !== 'both';
}

/** A key to the marks that these elements bear, on one line so that it takes little of the screen. */
export function legendFor(elements: readonly Element[]): string[] {
  const used = new Set(elements.map(({ mark }) => mark?.verdict));
  const verdicts = (Object.keys(LOOKS) as Mark['verdict'][]).filter((verdict) => used.has(verdict));
  const entries = verdicts.map((verdict) => marked(LOOKS[verdict].meaning, { verdict }));
  return entries.length === 0 ? [] : ['legend', ...indented([entries.join('     ')]), 'endlegend'];
}
