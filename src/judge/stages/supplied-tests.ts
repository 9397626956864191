// The unit tests that a chapter gave a student, who may move, reformat and rewrite them, but not just drop them.
import { basename } from 'node:path';
import { simpleName } from '../../model/class-diagram.js';
import type { Finding } from '../../model/finding.js';
import { startOf, toDo } from '../../model/stage.js';
import type { TestResult } from '../../model/test-result.js';
import { counted, listed } from '../../model/words.js';
import type { Evidence, SuppliedFile } from '../evidence.js';

const CLASS_NAME = /^[A-Z][a-z]/;

/** The tests that are the student's own, run their code and assert something. One that stops at a stub may yet. */
export function ownTestsAmong(results: readonly TestResult[], supplied: readonly SuppliedFile[]): TestResult[] {
  const titles = supplied.flatMap((each) => each.titles);
  return results
    .filter(
      ({ status, ranCode, assertions }) =>
        status === 'not-started' || (status !== 'not-run' && ranCode && assertions > 0),
    )
    .filter((result) => !titles.some((parts) => isTitled(result, parts)));
}

/**
 * A design may change, and its tests with it. So a file that has lost tests is made up for by one test of the
 * student's own, and the tests of a class that the code no longer has are not asked for.
 */
export function droppedTests({ submission, code, own: results, givenTests: supplied }: Evidence): Finding[] {
  const ran = results.filter(
    ({ status, ranCode, assertions }) => status !== 'not-run' && (ranCode || assertions > 0 || status !== 'passed'),
  );
  const classes = new Set(code.diagram.classes.map(({ name }) => simpleName(name)));
  const hasLostAClass = ({ imports }: SuppliedFile): boolean =>
    imports.some(({ name, from }) => from.includes('/solution/') && CLASS_NAME.test(name) && !classes.has(name));
  const gaps = supplied
    .filter((each) => ran.length === 0 || !hasLostAClass(each))
    .map(({ file, titles }) => ({ file, lost: titles.filter((parts) => !ran.some((test) => isTitled(test, parts))) }))
    .filter(({ lost }) => lost.length > 0);
  const own = ownTestsAmong(results, supplied).length;
  const [first] = gaps;
  if (!first || own >= gaps.length) return [];

  const lost = gaps.flatMap((gap) => gap.lost);
  const files = listed(gaps.map(({ file }) => basename(file)));
  const message = `${counted(lost.length, 'test')} that the chapter gave you ${lost.length > 1 ? 'are' : 'is'} gone, skipped or empty, from ${files}.`;
  const fix =
    'Bring them back, with no .skip, .todo or .only.\n' +
    `If your design has changed, replace them: write ${counted(gaps.length - own, 'more test')} of your own.`;
  const evidence = [{ ...startOf(first.file), label: 'given', text: first.lost[0]?.join('…') ?? '' }];
  return [{ ...toDo(startOf(submission.tests), 'supplied-tests', message, fix), evidence }];
}

function isTitled({ name }: TestResult, parts: readonly string[]): boolean {
  const title = name.split(' › ').at(-1) ?? '';
  return parts.length === 1
    ? name.endsWith(` › ${parts[0]}`) || name === parts[0]
    : title.startsWith(parts[0] ?? '') && parts.every((part) => title.includes(part));
}
