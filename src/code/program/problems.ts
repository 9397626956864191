import { resolve } from 'node:path';
import type * as TS from 'typescript';
import type { Finding } from '../../model/finding.js';
import { subjectOf } from '../syntax/names.js';
import { withoutPaths } from '../syntax/type-text.js';
import { ts } from '../typescript.js';

export const DOES_NOT_COMPILE = 'does-not-compile';

const LONGEST_QUOTE = 160;
const UNKNOWN_NAME = 2304;

/** A compiler's error as a finding. `file` stands in when the error names none. */
export function problemOf(error: TS.Diagnostic, file: string): Finding {
  const { file: source, start = 0, code, messageText } = error;
  const [message = '', ...reasons] = withoutPaths(ts.flattenDiagnosticMessageText(messageText, '\n')).split('\n');
  const finding = {
    rule: DOES_NOT_COMPILE,
    severity: 'error',
    message: [message, ...reasons.slice(-1)].map((sentence) => sentence.trim()).join(' '),
    fix: `${code === UNKNOWN_NAME ? 'Import it, or check its spelling' : 'Mend this line'}. The compiler calls this error TS${code}.`,
  } as const;
  if (!source) return { ...finding, subject: '', file, line: 1 };

  const { line } = source.getLineAndCharacterOfPosition(start);
  const place = { file: resolve(source.fileName), line: line + 1 };
  const text = source.text.slice(source.getPositionOfLineAndCharacter(line, 0), source.getLineEndOfPosition(start));
  const evidence = [{ ...place, label: 'code', text: text.trim().slice(0, LONGEST_QUOTE) }];
  const subject = source.fileName.endsWith('.json') ? '' : subjectOf(innermostAt(source, start));
  return { ...finding, ...place, subject, evidence };
}

function innermostAt(node: TS.Node, position: number): TS.Node {
  const child = ts.forEachChild(node, (next) => (next.pos <= position && position < next.end ? next : undefined));
  return child?.parent ? innermostAt(child, position) : node;
}
