import type { SourceLine } from '../../model/diagram.js';
import { InputError } from '../../model/input-error.js';
import { placeOf } from '../../model/place.js';

export interface CommentedLine extends SourceLine {
  /** The line without its comment, trimmed. */
  readonly code: string;
  readonly comment: string;
}

const OPEN = "/'";
const CLOSE = "'/";

/** Parts each line into code and comment. PlantUML sees a comment only at a line's start or, if closed, at its end. */
export function separateComments(lines: readonly SourceLine[]): CommentedLine[] {
  let opening: SourceLine | undefined;
  const separated = lines.map((line) => {
    const text = line.text.trim();
    if (!opening && text.startsWith(OPEN) && !text.includes(CLOSE)) opening = line;
    if (!opening) return { ...line, ...partsOf(text) };
    if (text.endsWith(CLOSE)) opening = undefined;
    return { ...line, code: '', comment: text };
  });
  if (opening) {
    throw new InputError('This comment is never closed.', `End its last line with ${CLOSE}.`, placeOf(opening));
  }
  return separated;
}

function partsOf(text: string): Pick<CommentedLine, 'code' | 'comment'> {
  const [opens, closes] = [text.startsWith(OPEN), text.endsWith(CLOSE)];
  if (text.startsWith("'") || (opens && closes)) return { code: '', comment: text };
  if (opens) {
    const end = text.indexOf(CLOSE) + CLOSE.length;
    return { code: text.slice(end).trim(), comment: text.slice(0, end) };
  }
  const start = closes ? text.lastIndexOf(OPEN) : -1;
  return start < 0 ? { code: text, comment: '' } : { code: text.slice(0, start).trim(), comment: text.slice(start) };
}
