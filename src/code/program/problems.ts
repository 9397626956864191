import { resolve } from 'node:path';
import type * as TS from 'typescript';
import type { Finding } from '../../model/finding.js';
import { subjectOf } from '../syntax/names.js';
import { withoutPaths } from '../syntax/type-text.js';
import { ts } from '../typescript.js';
import { packageMissedBy } from './packages.js';

export const DOES_NOT_COMPILE = 'does-not-compile';

const LONGEST_QUOTE = 160;
const UNKNOWN_NAME = 2304;
const UNKNOWN_MODULE = 2307;
/** Where Windows and macOS find `Die.ts` for `./die.js`, which Linux would not. */
const OTHER_CASE = new Set([1149, 1261]);

/** A compiler's error as a finding. `file` stands in when the error names none. */
export function problemOf(error: TS.Diagnostic, file: string, options?: TS.CompilerOptions): Finding {
  const { file: source, start = 0, code, messageText } = error;
  const [message = '', ...reasons] = withoutPaths(ts.flattenDiagnosticMessageText(messageText, '\n')).split('\n');
  const finding = {
    rule: DOES_NOT_COMPILE,
    severity: 'error',
    message: [message, ...reasons.slice(-1)].map((sentence) => sentence.trim()).join(' '),
    fix: `${adviceOn(error, options)}. The compiler calls this error TS${code}.`,
  } as const;
  if (!source) return { ...finding, subject: '', file, line: 1 };

  const { line } = source.getLineAndCharacterOfPosition(start);
  const place = { file: resolve(source.fileName), line: line + 1 };
  const text = source.text.slice(source.getPositionOfLineAndCharacter(line, 0), source.getLineEndOfPosition(start));
  const evidence = [{ ...place, label: 'code', text: text.trim().slice(0, LONGEST_QUOTE) }];
  const subject = source.fileName.endsWith('.json') ? '' : subjectOf(innermostAt(source, start));
  return { ...finding, ...place, subject, evidence };
}

function adviceOn(error: TS.Diagnostic, options?: TS.CompilerOptions): string {
  const missed = packageMissedBy(error, options);
  if (missed)
    return `The package ${missed} is not installed. Check its name, then run "npm install" in the project's folder, or "npm install ${missed}" if package.json does not list it`;
  if (OTHER_CASE.has(error.code)) return 'Give the file and each import of it the same capitals and small letters';
  if (error.code === UNKNOWN_MODULE) return 'Check the path, and the name of the file that it leads to';
  return error.code === UNKNOWN_NAME ? 'Import it, or check its spelling' : 'Fix this line';
}

function innermostAt(node: TS.Node, position: number): TS.Node {
  const child = ts.forEachChild(node, (next) => (next.pos <= position && position < next.end ? next : undefined));
  return child?.parent ? innermostAt(child, position) : node;
}
