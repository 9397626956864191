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
  /** Set where its `@start` or its `@end` is missing. */
  readonly slip?: InputError;
}

const START = /^\s*@start(?<type>[a-z]+)/;
const END = /^\s*@end[a-z]/;
const MISTYPED_FRAME = /^\s*(?:@(?:start|end) ?uml|(?:start|end)uml)\s*$/i;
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
  let outside: SourceLine[] = [];
  const closeUnended = (): void => {
    if (open) blocks.push({ ...open, end: open.body.at(-1) ?? open.start, slip: neverEnded(open) });
  };
  for (const line of lines) {
    const type = START.exec(line.text)?.groups?.type;
    if (type) {
      closeUnended();
      open = { type: type.startsWith('uml') ? 'uml' : type, start: line, body: [] };
    } else if (END.test(line.text)) {
      const unstarted = { type: 'uml', start: outside[0] ?? line, body: outside, slip: neverStarted(line) };
      blocks.push({ ...(open ?? unstarted), end: line });
      [open, outside] = [undefined, []];
    } else if (!MISTYPED_FRAME.test(line.text)) {
      (open?.body ?? outside).push(line);
    }
  }
  closeUnended();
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
