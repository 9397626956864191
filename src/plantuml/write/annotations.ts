// Marks that are written into a class diagram, to show what changed between two versions of some code.
import { LOOKS } from '../../model/annotation-looks.js';
import type { Annotation, Element } from '../../model/element.js';
import { wrapped } from '../../model/words.js';
import { literal } from './escape.js';
import { indented, words } from './layout.js';

const DETAIL_WIDTH = 48;

/** Literal text with its annotation's sign before it and its detail below. Agreement colours the sign alone. */
export function marked(text: string, mark: Annotation | undefined): string {
  if (!mark) return text;
  const { sign, colour } = LOOKS[mark.verdict];
  const coloured = (line: string): string => `<color:${colour}>${line}</color>`;
  // Markup ends with its line, so each line is coloured by itself.
  const lines = text.split('\\n').map((line) => (line && standsOut(mark) ? coloured(line) : line));
  const details = wrapped(mark.detail ?? '', DETAIL_WIDTH).map((line) => coloured(`<size:12>${literal(line)}</size>`));
  return [words(coloured(sign), lines.join('\\n')), ...details].join('\\n    ');
}

/** What goes inside an arrow to colour it, as in `-[#0062A3]->`. */
export function arrowColour(mark: Annotation | undefined): string {
  return standsOut(mark) ? `[${LOOKS[mark.verdict].colour}]` : '';
}

/** What goes after a declaration to tint its box. */
export function boxColour(mark: Annotation | undefined): string {
  return standsOut(mark) ? LOOKS[mark.verdict].tint : '';
}

/** Whether an annotation is anything but agreement. */
export function standsOut(mark: Annotation | undefined): mark is Annotation {
  return mark !== undefined && mark.verdict !== 'both';
}

/** A key to the annotations that these elements bear, on one line so that it takes little of the screen. */
export function legendFor(elements: readonly Element[]): string[] {
  const used = new Set(elements.map(({ mark }) => mark?.verdict));
  const verdicts = (Object.keys(LOOKS) as Annotation['verdict'][]).filter((verdict) => used.has(verdict));
  const entries = verdicts.map((verdict) => marked(LOOKS[verdict].meaning, { verdict }));
  return entries.length === 0 ? [] : ['legend', ...indented([entries.join('     ')]), 'endlegend'];
}
