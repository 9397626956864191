import type { SourceLine } from '../../model/diagram.js';
import { InputError } from '../../model/input-error.js';
import { placeOf } from '../../model/place.js';
import { checkLineLength } from './allowance.js';
import { withoutInvisibles } from './look-alikes.js';

/** One diagram as it stands in its file. */
export interface Block {
  /** What follows `@start`: `uml`, `mindmap`. */
  readonly type: string;
  readonly start: SourceLine;
  readonly body: readonly SourceLine[];
  readonly end: SourceLine;
}

const START = /^\s*@start(?<type>[a-z]+)/;
const END = /^\s*@end[a-z]/;
const LINE_END = /\r\n?|\n/;

/** So that a name has one spelling, invisible characters are dropped, and an accent is joined to its letter. */
export function linesOf(text: string, file: string): SourceLine[] {
  const texts = withoutInvisibles(text).normalize('NFC').split(LINE_END);
  return texts.map((line, index) => ({ file, line: index + 1, text: line }));
}

/** The diagrams among a file's lines. As in PlantUML, whatever stands between them is free text. */
export function blocksOf(lines: readonly SourceLine[]): Block[] {
  const blocks: Block[] = [];
  let open: { type: string; start: SourceLine; body: SourceLine[] } | undefined;
  for (const line of lines) {
    const type = START.exec(line.text)?.groups?.type;
    if (type) {
      if (open) throw neverEnded(open);
      open = { type: type.startsWith('uml') ? 'uml' : type, start: line, body: [] };
    } else if (END.test(line.text)) {
      if (!open) throw neverStarted(line);
      blocks.push({ ...open, end: line });
      open = undefined;
    } else {
      open?.body.push(line);
    }
  }
  if (open) throw neverEnded(open);
  return blocks;
}

function neverEnded({ type, start }: Pick<Block, 'type' | 'start'>): InputError {
  const fix = `Put a line "@end${type}" below the diagram.`;
  return new InputError(`This @start${type} has no @end${type}.`, fix, placeOf(start));
}

function neverStarted(end: SourceLine): InputError {
  const fix = 'Put a line "@startuml", in small letters, above the diagram; or remove this line.';
  return new InputError('This line ends a diagram that has no @startuml.', fix, placeOf(end));
}

/** Joins each line that ends in a backslash to the next. The whole stands at the place of its first part. */
export function joinContinued(lines: readonly SourceLine[]): SourceLine[] {
  const joined: SourceLine[] = [];
  let unfinished: SourceLine | undefined;
  for (const line of lines) {
    const whole: SourceLine = unfinished ? { ...unfinished, text: unfinished.text + line.text } : line;
    checkLineLength(whole.text.length, whole);
    const goesOn = line.text.endsWith('\\') && !line.text.endsWith('\\\\') && !line.text.trimStart().startsWith("'");
    unfinished = goesOn ? { ...whole, text: whole.text.slice(0, -1) } : undefined;
    if (!goesOn) joined.push(whole);
  }
  return unfinished ? [...joined, unfinished] : joined;
}
