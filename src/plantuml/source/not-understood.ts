import type { SourceLine } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import { placeOf } from '../../model/place.js';
import { shortened } from '../../model/words.js';

const LONGEST_QUOTATION = 60;

/** The warning for a line that is not read as its author may expect. `problem` goes on from the line's own text. */
export function notUnderstood(line: SourceLine, problem: string, fix: string): Finding {
  const subject = shortened(line.text.trim(), LONGEST_QUOTATION);
  const message = `"${subject}" ${problem}.`;
  return { rule: 'not-understood', severity: 'warning', subject, message, fix, ...placeOf(line) };
}
