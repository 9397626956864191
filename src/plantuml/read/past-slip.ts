// A slip is one finding, and the rest of its diagram is still read.
import type { DiagramSource, SourceLine } from '../../model/diagram.js';
import type { InputError } from '../../model/input-error.js';
import { Unclosed } from './statements.js';

/** The diagram with a lost ending put in, or without the line that an error is about. Absent if it is about no line. */
export function pastSlip(source: DiagramSource, error: InputError): DiagramSource | undefined {
  const { lines } = source;
  const last = lines.length - 1;
  const indexOf = (place?: InputError['at']): number =>
    lines.findIndex(
      ({ file, line }, index) => index > 0 && index < last && file === place?.file && line === place.line,
    );
  if (error instanceof Unclosed) {
    const at = error.next ? indexOf(error.next) : last;
    return { ...source, lines: lines.toSpliced(at, 0, { ...(lines[at - 1] as SourceLine), text: error.ending }) };
  }
  const at = indexOf(error.at);
  if (at < 0) return undefined;
  // A mistyped heading takes its members with it.
  const opens = lines[at]?.text.trimEnd().endsWith('{');
  const end = opens ? lines.findIndex(({ text }, index) => index > at && text.trim() === '}') : at;
  return { ...source, lines: lines.toSpliced(at, Math.max(end, at) - at + 1) };
}
