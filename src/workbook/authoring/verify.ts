import { existsSync } from 'node:fs';
import { type Finding, isError, UNREADABLE } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { counted } from '../../model/words.js';
import { diagramsOf } from '../../project/read-design.js';
import { review } from '../../review/review.js';
import { originalOf, referenceAnswer } from '../answer.js';
import { challenged, type Chapter, partOf } from '../chapter/chapter.js';
import type { Course } from '../chapter/course.js';
import { judge, runAcceptanceTests } from '../check/judge.js';
import { asError, NOT_STARTED, startOf } from '../check/stage.js';
import { testSummary } from '../check/test-findings.js';
import { type Patience, readCodeIn, readDesignIn } from '../examine.js';
import { hintsOf } from '../hints.js';
import { updatesFor } from './generated-files.js';

/** One claim about a chapter. It holds when there is nothing against it. */
export interface Proof {
  readonly claim: string;
  readonly against: readonly Finding[];
}

/** Proves a chapter sound, a claim at a time. */
export async function* verify(course: Course, chapter: Chapter, patience: Patience): AsyncGenerator<Proof> {
  const base = challenged(chapter);
  yield lessonOf(chapter);
  yield { claim: 'its generated files are fresh', against: stale(chapter) };
  if (base) {
    yield await failsTests(
      chapter,
      partOf(base, 'solution'),
      "the solution before the change fails the challenge's tests",
      patience,
    );
  } else {
    yield { claim: 'its stubs compile', against: (await readCodeIn(partOf(chapter, 'stubs'))).problems };
    yield await failsTests(chapter, partOf(chapter, 'stubs'), 'its stubs do not pass its tests', patience);
  }
  yield* passes(course, chapter, chapter.folder, patience);

  const alternative = partOf(chapter, 'alternative');
  if (base && existsSync(alternative)) yield* passes(course, chapter, alternative, patience);
  if (existsSync(partOf(chapter, 'analysis'))) yield await analysisIsClean(chapter);
  if (chapter.start === 'mend') yield await faultsAreFound(chapter);
}

function stale(chapter: Chapter): Finding[] {
  const fix = `Make it again: node workbook generate ${chapter.name}`;
  return updatesFor(chapter).map(({ file }) => unsound(file, 'This is not what the solution now gives.', fix));
}

function lessonOf(chapter: Chapter): Proof {
  const file = partOf(chapter, 'lesson');
  const against = existsSync(file) ? [] : [unsound(file, 'There is no lesson.', 'Write it.')];
  return { claim: `it has a lesson and ${counted(hintsOf(chapter).length, 'hint')}`, against };
}

async function failsTests(chapter: Chapter, code: string, claim: string, patience: Patience): Promise<Proof> {
  const results = await runAcceptanceTests(chapter, code, patience);
  // A test file that does not load fails on any code, and so proves nothing.
  const fails = results.some(
    ({ status, failure }) => status === 'not-started' || (failure && failure.kind !== 'does-not-load'),
  );
  const finding = unsound(
    code,
    'No acceptance test tells this code from a finished answer.',
    'Add a test of what the student is to write.',
  );
  return { claim: `${claim} (${testSummary(results)})`, against: fails ? [] : [finding] };
}

/** A chapter's own answer is held to more than a student's: a warning counts against it. */
async function* passes(course: Course, chapter: Chapter, source: string, patience: Patience): AsyncGenerator<Proof> {
  const who = source === chapter.folder ? 'its solution' : 'a second design';
  const answer = referenceAnswer(course, chapter, source);
  const atSource = <T extends Place>(place: T): T => ({ ...place, file: originalOf(place.file, answer, source) });
  const { verdict } = await judge(answer, patience);
  for (const { name, status, summary, findings } of verdict.stages) {
    const toStart = status === 'not-started' ? findings.filter(({ rule }) => rule === NOT_STARTED) : [];
    yield {
      claim: `${who} passes the ${name} stage (${summary})`,
      against: [...findings.map(asError).filter(isError), ...toStart].map((finding) => ({
        ...atSource(finding),
        evidence: finding.evidence?.map(atSource),
      })),
    };
  }
}

async function analysisIsClean(chapter: Chapter): Promise<Proof> {
  const analysis = await readDesignIn(partOf(chapter, 'analysis'));
  const against = [...analysis.findings, ...review(diagramsOf(analysis))].map(asError).filter(isError);
  return { claim: 'its analysis diagrams pass review', against };
}

async function faultsAreFound(chapter: Chapter): Promise<Proof> {
  const folder = partOf(chapter, 'faulty');
  const faulty = await readDesignIn(folder);
  const rules = new Set(review(diagramsOf(faulty)).map(({ rule }) => rule));
  const faultless =
    rules.size > 0 ? [] : [unsound(folder, 'Review finds nothing to mend here.', 'Plant a fault from docs/review.md.')];
  const unreadable = faulty.findings.filter(({ rule }) => rule === UNREADABLE);
  return {
    claim: `its faulty diagrams can be drawn, and break ${rules.size} rules`,
    against: [...unreadable, ...faultless],
  };
}

function unsound(file: string, message: string, fix: string): Finding {
  return { ...startOf(file), rule: 'unsound-chapter', severity: 'error', subject: '', message, fix };
}
