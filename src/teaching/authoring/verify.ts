import { basename, dirname, join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { marked } from 'marked';
import { baseOf, type Chapter, partOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import { hintsOf } from '../../course/hints.js';
import { originalOf, referenceSubmission } from '../../course/submission.js';
import { exists, portablePath } from '../../files/paths.js';
import { filesUnder, readText } from '../../files/read.js';
import { examine, readCodeIn, runAcceptanceTests } from '../../judge/gather/gather.js';
import type { Pipeline } from '../../judge/gather/pipeline.js';
import { judge } from '../../judge/judge.js';
import { testFindings, testSummary } from '../../judge/stages/test-findings.js';
import { diagramsOf } from '../../model/design.js';
import { type Finding, isError, UNREADABLE } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { asError, NOT_STARTED, startOf } from '../../model/stage.js';
import { counted } from '../../model/words.js';
import { review } from '../../review/review.js';
import { planDiagrams } from '../../site/pictures/plan-diagrams.js';
import { updatesFor } from './generated-files.js';

/** One claim about a chapter. It holds when there is nothing against it. */
export interface Proof {
  readonly claim: string;
  readonly against: readonly Finding[];
}

/** Its place is the line that shows it. */
interface MissingPicture extends Place {
  readonly href: string;
  /** Whether `diagrams` would draw it. */
  readonly isPlanned: boolean;
}

/** Proves a chapter sound, a claim at a time. */
export async function* verify(course: Course, chapter: Chapter, pipeline: Pipeline): AsyncGenerator<Proof> {
  const base = baseOf(chapter);
  yield lessonOf(chapter);
  yield { claim: 'its generated files are fresh', against: stale(chapter) };
  if (chapter.rules.code === 'starter') {
    yield await worksAlready(chapter, pipeline);
  } else if (base) {
    yield await failsTests(
      chapter,
      referenceSubmission(course, base).code,
      `the solution before the change fails the ${chapter.rules.isChallenge ? 'challenge' : 'chapter'}'s tests`,
      pipeline,
    );
  } else {
    yield { claim: 'its stubs compile', against: (await readCodeIn(pipeline, partOf(chapter, 'stubs'))).problems };
    yield await failsTests(chapter, partOf(chapter, 'stubs'), 'its stubs do not pass its tests', pipeline);
  }
  yield* passes(course, chapter, chapter.folder, pipeline);

  const alternative = partOf(chapter, 'alternative');
  const others = filesUnder(alternative).flatMap(
    (file) => /^[^/]+(?=\/(?:design|solution)\/)/.exec(portablePath(alternative, file)) ?? [],
  );
  for (const name of exists(alternative) ? ['', ...new Set(others)] : [])
    yield* passes(course, chapter, join(alternative, name), pipeline);
  if (exists(partOf(chapter, 'analysis'))) yield await analysisIsClean(chapter, pipeline);
  if (chapter.rules.design === 'fixed') yield await mistakesAreFound(chapter, pipeline);
  yield await picturesAreThere(course, chapter, pipeline);
}

function stale(chapter: Chapter): Finding[] {
  const fix = `Make it again: node workbook generate ${chapter.name}`;
  return updatesFor(chapter).map(({ file }) => unsound(file, 'This is not what the solution now gives.', fix));
}

function lessonOf(chapter: Chapter): Proof {
  const file = partOf(chapter, 'lesson');
  const against = exists(file) ? [] : [unsound(file, 'There is no lesson.', 'Write it.')];
  return { claim: `it has a lesson and ${counted(hintsOf(chapter).length, 'hint')}`, against };
}

async function failsTests(chapter: Chapter, code: string, claim: string, pipeline: Pipeline): Promise<Proof> {
  const results = await runAcceptanceTests(pipeline, chapter, code);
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

async function worksAlready(chapter: Chapter, pipeline: Pipeline): Promise<Proof> {
  const results = await runAcceptanceTests(pipeline, chapter, partOf(chapter, 'starterCode'));
  const claim = `the code to improve passes the tests already (${testSummary(results)})`;
  return { claim, against: testFindings(results).map(asError) };
}

/** A chapter's own submission is held to more than a student's: a warning counts against it. */
async function* passes(course: Course, chapter: Chapter, source: string, pipeline: Pipeline): AsyncGenerator<Proof> {
  const who =
    source === chapter.folder
      ? 'its solution'
      : source === partOf(chapter, 'alternative')
        ? 'a second design'
        : `the design in ${basename(source)}/`;
  const submission = referenceSubmission(course, chapter, source);
  const atSource = <T extends Place>(place: T): T => ({ ...place, file: originalOf(place.file, submission, source) });
  const { verdict } = await judge(pipeline, submission);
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

async function analysisIsClean(chapter: Chapter, pipeline: Pipeline): Promise<Proof> {
  const analysis = await pipeline.design(partOf(chapter, 'analysis'));
  const against = [...analysis.findings, ...review(diagramsOf(analysis))].map(asError).filter(isError);
  return { claim: 'its analysis diagrams pass review', against };
}

async function mistakesAreFound(chapter: Chapter, pipeline: Pipeline): Promise<Proof> {
  const folder = partOf(chapter, 'faulty');
  const faulty = await pipeline.design(folder);
  const rules = new Set(review(diagramsOf(faulty)).map(({ rule }) => rule));
  const flawless =
    rules.size > 0
      ? []
      : [unsound(folder, 'Review finds nothing to fix here.', 'Plant a mistake from docs/review.md.')];
  const unreadable = faulty.findings.filter(({ rule }) => rule === UNREADABLE);
  return {
    claim: `its faulty diagrams can be drawn, and break ${rules.size} rules`,
    against: [...unreadable, ...flawless],
  };
}

/** A chapter that has never been drawn is not to blame, so long as `diagrams` would draw all that it shows. */
async function picturesAreThere(course: Course, chapter: Chapter, pipeline: Pipeline): Promise<Proof> {
  const missing = await missingPictures(pipeline, course, chapter);
  const draw = `node workbook diagrams ${chapter.name}`;
  if (
    missing.length > 0 &&
    missing.every(({ isPlanned }) => isPlanned) &&
    !exists(join(course.root, 'diagrams', chapter.name))
  )
    return { claim: `its lesson's pictures can be drawn (none is yet: ${draw})`, against: [] };
  const against = missing.map(({ file, line, href, isPlanned }) => {
    const fix = isPlanned
      ? `Draw it: ${draw}`
      : `Correct the name: diagrams/${chapter.name}/ has those that the chapter gives.`;
    return { ...unsound(file, `The picture ${href} is missing.`, fix), line };
  });
  return { claim: "its lesson's pictures are there", against };
}

function unsound(file: string, message: string, fix: string): Finding {
  return { ...startOf(file), rule: 'unsound-chapter', severity: 'error', subject: '', message, fix };
}

/** The pictures that a chapter's lesson or debrief shows, and that are not there. */
async function missingPictures(pipeline: Pipeline, course: Course, chapter: Chapter): Promise<MissingPicture[]> {
  const pages = [partOf(chapter, 'lesson'), partOf(chapter, 'debrief')].filter((file) => exists(file));
  const missing = pages.flatMap(picturesIn).filter(({ path }) => !exists(path));
  if (missing.length === 0) return [];
  const submission = referenceSubmission(course, chapter);
  const { pictures, views } = await planDiagrams(pipeline, await examine(pipeline, submission));
  const planned = [...pictures, ...views].map(({ name }) => join(submission.pictures, `${name}.svg`));
  return missing.map(({ path, ...picture }) => ({ ...picture, isPlanned: planned.includes(path) }));
}

function picturesIn(file: string): (Place & { href: string; path: string })[] {
  const text = readText(file);
  const hrefs: string[] = [];
  void marked.walkTokens(marked.lexer(text), (token) => void (token.type === 'image' && hrefs.push(token['href'])));
  return hrefs
    .filter((href) => !/^[a-z][a-z\d+.-]*:/i.test(href))
    .map((href) => ({
      file,
      line: text.slice(0, Math.max(0, text.indexOf(href))).split('\n').length,
      href,
      path: resolve(dirname(file), unescape(href.replace(/#.*/, ''))),
    }));
}
