import type { DiagramSource } from '../model/diagram.js';
import { InputError } from '../model/input-error.js';
import { placeOf } from '../model/place.js';
import { shortened } from '../model/words.js';
import type { Failure } from './job.js';

const ASSUMED_KIND = /\s*\(Assumed diagram type: (?<kind>[^)]*)\)$/;
const JAVA_PACKAGE = /\b(?:[a-z]+\.)+(?=[A-Z])/g;
const QUOTED_LENGTH = 80;

/** A failure of the engine in the user's terms, at the file and line that they wrote. */
export function explainFailure(failure: Failure, source: DiagramSource): InputError {
  switch (failure.kind) {
    case 'rejected':
      return explainRejection(failure.reason, failure.line, source);
    case 'crashed':
      return new InputError(
        `PlantUML failed while drawing this diagram (${shortened(failure.reason.replace(JAVA_PACKAGE, ''), QUOTED_LENGTH)}).`,
        'Take out parts of it until it draws, to find the one at fault. If it is large, split it.',
        placeOf(source),
      );
    case 'timed-out':
      return new InputError(
        `Drawing this diagram passed the limit on layout time, which is ${failure.seconds} seconds.`,
        'Split it into smaller diagrams, or draw a smaller part of the code.',
        placeOf(source),
      );
  }
}

function explainRejection(reason: string, lineNumber: number, source: DiagramSource): InputError {
  const line = source.lines[lineNumber - 1] ?? { ...placeOf(source), text: '' };
  const kind = ASSUMED_KIND.exec(reason)?.groups?.kind;
  const cause = reason.replace(ASSUMED_KIND, '').replace(/[.?!]$/, '');
  const detail = /^syntax error$/i.test(cause) ? '' : ` (${shortened(cause, QUOTED_LENGTH)})`;
  const message = `PlantUML cannot read "${shortened(line.text.trim(), QUOTED_LENGTH)}"${detail}.`;
  const fix = kind
    ? `Correct this line, and see that every block is closed. PlantUML took this for ${withArticle(kind)} diagram.`
    : 'Correct this line, or take it out.';
  return new InputError(message, fix, placeOf(line));
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}
