import { filesUnder, readText } from '../../files/read.js';
import type { Finding } from '../../model/finding.js';
import type { TestResult } from '../../model/test-result.js';
import { counted } from '../../model/words.js';
import type { Answer } from '../answer.js';
import { goalsOf, partOf } from '../chapter/chapter.js';
import type { Reading } from '../examine.js';
import { type Stage, stage, startOf, toDo } from './stage.js';
import { stubFindings } from './stub-findings.js';
import { testFindings, testSummary } from './test-findings.js';

const CALL = String.raw`(?:\btest|\bit|\))\(\s*`;
const QUOTED = String.raw`(?<quote>['"\x60])(?<words>(?:\\.|[^\\\n])*?)\k<quote>`;
const TITLE = new RegExp(CALL + QUOTED, 'g');
const PLACEHOLDER = /%[a-z#]|\$\{[^}]*\}|\$[\w.]+/;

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
    const given = givenTitles(answer);
    const written = results.filter(
      (result) => provesSomething(result) && !given.some((parts) => isTitled(result, parts)),
    ).length;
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

/** The titles of the chapter's own unit tests, which `begin --stubs` copies and a student may move or reformat. */
function givenTitles({ chapter, side }: Answer): string[][] {
  const texts = side === 'work' ? filesUnder(partOf(chapter, 'unitTests')).map((file) => readText(file)) : [];
  const titles = texts.flatMap((text) => [...text.matchAll(TITLE)].map(({ groups }) => groups?.['words'] ?? ''));
  return titles
    .map((title) => title.replaceAll('\\', '').split(PLACEHOLDER))
    .filter((parts) => parts.join('').trim() !== '');
}

/** @param parts A title, cut at the places where `test.each` puts values in. */
function isTitled({ name }: TestResult, parts: readonly string[]): boolean {
  const title = name.split(' › ').at(-1) ?? '';
  return parts.length === 1
    ? title === parts[0]
    : title.startsWith(parts[0] ?? '') && parts.every((part) => title.includes(part));
}
