// Marks that are written into a class diagram, to show what changed between two versions of some code.
import type { Element, Mark } from '../../model/element.js';
import { LOOKS } from '../../model/mark-looks.js';
import { wrapped } from '../../model/words.js';
import { literal } from './escape.js';
import { indented, words } from './layout.js';

const DETAIL_WIDTH = 48;

/** Literal text with its mark's sign before it and its detail below. Agreement colours the sign alone. */
export function marked(text: string, mark: Mark | undefined): string {
  if (!mark) return text;
  const { sign, colour } = LOOKS[mark.verdict];
  const coloured = (line: string): string => `<color:${colour}>${line}</color>`;
  // Markup ends with its line, so each line is coloured by itself.
  const lines = text.split('\\n').map((line) => (line && standsOut(mark) ? coloured(line) : line));
  const details = wrapped(mark.detail ?? '', DETAIL_WIDTH).map((line) => coloured(`<size:12>${literal(line)}</size>`));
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
