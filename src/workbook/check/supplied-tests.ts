// The unit tests that a chapter gave a student, who may move, reformat and rewrite them, but not just drop them.
import { basename, join } from 'node:path';
import { type TestOutline, testOutlineOf } from '../../code/test-titles.js';
import { exists } from '../../files/paths.js';
import { filesUnder, readText } from '../../files/read.js';
import { simpleName } from '../../model/class-diagram.js';
import type { Finding } from '../../model/finding.js';
import type { TestResult } from '../../model/test-result.js';
import { counted, listed } from '../../model/words.js';
import { TEST_FILE } from '../../trace/run-options.js';
import { baseOf, challenged, type Chapter, isRefactoring, partOf } from '../chapter/chapter.js';
import type { Reading } from '../examine.js';
import type { Submission } from '../submission.js';
import { recordIn } from '../work/work-folder.js';
import { startOf, toDo } from './stage.js';

interface SuppliedFile extends TestOutline {
  readonly file: string;
}

const CLASS_NAME = /^[A-Z][a-z]/;

export function suppliedBy(chapter: Chapter): SuppliedFile[] {
  return filesUnder(partOf(chapter, 'unitTests'), TEST_FILE).map((file) => ({
    file,
    ...testOutlineOf(file, readText(file)),
  }));
}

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

export function hasOnlySupplied(submission: Submission, results: readonly TestResult[]): boolean {
  const supplied = suppliedBy(baseOf(submission.chapter) ?? submission.chapter);
  return wasSupplied(submission) && ownTestsAmong(results, supplied).length === 0;
}

/**
 * A design may change, and its tests with it. So a file that has lost tests is made up for by one test of the
 * student's own, and the tests of a class that the code no longer has are not asked for.
 */
export function droppedTests({ submission, code }: Reading, results: readonly TestResult[]): Finding[] {
  if (!wasSupplied(submission)) return [];
  const supplied = suppliedBy(baseOf(submission.chapter) ?? submission.chapter);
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

/** Work that was begun blank got no tests, and nor did a challenge that was copied from it. */
function wasSupplied({ chapter, side, folder, tests }: Submission): boolean {
  if (side !== 'work' || isRefactoring(chapter)) return false;
  const base = baseOf(chapter);
  const record = recordIn(folder);
  if (base && challenged(base)) return record?.fromReference ?? false;
  const start = base && !record?.fromReference ? recordIn(join(folder, '..', base.name))?.start : record?.start;
  if (start) return start !== 'blank';
  // With no record, as in some hand-ins, the note that a blank start leaves in place of tests tells.
  return (base ?? chapter).start !== 'blank' && !exists(join(tests, 'README.md'));
}

function isTitled({ name }: TestResult, parts: readonly string[]): boolean {
  const title = name.split(' › ').at(-1) ?? '';
  return parts.length === 1
    ? name.endsWith(` › ${parts[0]}`) || name === parts[0]
    : title.startsWith(parts[0] ?? '') && parts.every((part) => title.includes(part));
}
