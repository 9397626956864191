import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { readText } from '../../files/read.js';
import type { Finding } from '../../model/finding.js';
import type { TestResult } from '../../model/test-result.js';
import { counted } from '../../model/words.js';
import type { Answer } from '../answer.js';
import { goalsOf, partOf } from '../chapter/chapter.js';
import type { Reading } from '../examine.js';
import { type Stage, stage, startOf, toDo } from './stage.js';
import { stubFindings } from './stub-findings.js';
import { testFindings, testSummary } from './test-findings.js';

/** Do the tests in the student's folder pass, and has the student written those that the chapter asks for? */
export function testsStage({ answer, code }: Reading, results: readonly TestResult[]): Stage {
  const stubs = stubFindings(
    results.flatMap((result) => result.stubs),
    code.diagram,
  );
  const summary = results.length > 0 ? testSummary(results) : 'no unit tests were found, and none ran';
  return stage('tests', summary, testFindings(results), [...stillToWrite(answer, results), ...stubs]);
}

function stillToWrite(answer: Answer, results: readonly TestResult[]): Finding[] {
  return goalsOf(answer.chapter, 'own-tests').flatMap(({ kind, atLeast, why }) => {
    const written = results.filter((result) => provesSomething(result) && !isGiven(result, answer)).length;
    if (written >= atLeast) return [];
    const message = `You have written ${written} of the ${counted(atLeast, 'test')} that this chapter asks for.`;
    return [
      toDo(
        startOf(answer.tests),
        kind,
        message,
        `${why}\nA test counts if it is your own, runs your code and asserts something.`,
      ),
    ];
  });
}

/** A test that stops at a stub has not had its chance to assert, and is given the benefit of the doubt. */
function provesSomething({ status, ranCode, assertions }: TestResult): boolean {
  return status === 'not-started' || (status !== 'not-run' && ranCode && assertions > 0);
}

/** Whether a test is one of the chapter's own unit tests, which `begin --stubs` copies. */
function isGiven({ file, line }: TestResult, { chapter, side, tests }: Answer): boolean {
  const original = join(partOf(chapter, 'unitTests'), relative(tests, file));
  if (side === 'reference' || !existsSync(original)) return false;
  return readText(original).includes(readText(file).split('\n')[line - 1]?.trim() ?? '');
}
