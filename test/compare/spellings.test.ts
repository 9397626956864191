// A style is not a design: each chapter's solution, rewritten in each spelling, gets the same verdicts and findings.
/** @module-tag slow */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { compare } from '../../src/compare/compare.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';
import { BOWLING, CARDS, INVADERS, MOVES, programOf, RENT, solutionOf, SQUARES, textsIn } from './chapters.js';
import { diagramsIn } from './models.js';
import { SPELLINGS } from './spellings.js';

const CHAPTERS = [MOVES, SQUARES, RENT, CARDS, BOWLING, INVADERS];
/** The chapters' state readers reach these with brackets. */
const REACHED = ['owner'];
const DRIFTS_TRIED = 40;

const DRIFTS: [RegExp, (found: string) => string][] = [
  [/(?<![\w#])\d+(?!\w)/g, (number) => String(Number(number) + 1)],
  [/\b[a-z]\w{3,}(?=\()/g, (name) => `${name}x`],
  [/\b[a-z]\w{3,}(?=\()/g, () => 'somethingElse'],
  [/(?<=^\s*)[-+](?=\w)/gm, (sign) => (sign === '+' ? '-' : '+')],
  [/(?<=: )number\b(?!\[)/g, () => 'string'],
  [/ [<>]=? /g, (sign) => (sign.includes('<') ? ' > ' : ' < ')],
  [/^\w+ -\w*-?> .*\n/gm, () => ''],
];

function driftsOf(files: [string, string][]) {
  return files.flatMap(([name, text], index) =>
    DRIFTS.flatMap(([pattern, change]) =>
      [...text.matchAll(pattern)].map((found) => {
        const changed = text.slice(0, found.index) + change(found[0]) + text.slice(found.index + found[0].length);
        return { what: `${name}: ${found[0]} at ${found.index}`, files: files.with(index, [name, changed]), name };
      }),
    ),
  );
}

/** All that a student is told, but for the code's own text and how a collection is shown. */
function verdictOn(program, files: [string, string][], only?: string) {
  const all = files.flatMap(([name, text]) => diagramsIn(text, name));
  const design = all.filter(({ kind, file }) => !only || kind === 'class' || file === only);
  const { counts, diagrams, findings } = compare({ ...program, design, strict: true });
  return {
    counts,
    claims: diagrams.map(({ claims }) => claims),
    findings: findings.map(({ rule, severity, subject, message }) => [
      rule,
      severity,
      subject,
      message.replace(/\._(?=\w)/g, '.'),
    ]),
  };
}

describe.each(CHAPTERS)('%s', (chapter) => {
  const [code, design] = [textsIn(chapter, 'solution'), textsIn(chapter, 'design')];
  const spellings = Object.entries(SPELLINGS)
    .map(([name, rewrite]) => ({ name, files: rewrite(code, REACHED) }))
    .filter(({ files }) => String(files) !== String(code));

  test('has something to rewrite in nearly every spelling', () => {
    expect(spellings.length).toBeGreaterThanOrEqual(Object.keys(SPELLINGS).length - 1);
  });

  test.each(spellings)('in $name has the same findings, for its design and for drifts from it', async ({ files }) => {
    const [original, rewritten] = [await solutionOf(chapter), await programOf(chapter, [], files)];
    expect(verdictOn(rewritten, design)).toEqual(verdictOn(original, design));

    let noticed = 0;
    for (const drift of fc.sample(fc.constantFrom(...driftsOf(design)), { seed: 22, numRuns: DRIFTS_TRIED })) {
      const expected = verdictOn(original, drift.files, drift.name);
      expect(verdictOn(rewritten, drift.files, drift.name), drift.what).toEqual(expected);
      if (expected.findings.some(([, severity]) => severity === 'error')) noticed++;
    }
    expect(noticed).toBeGreaterThan(DRIFTS_TRIED / 2);
  });
});

test.each([SQUARES, BOWLING])('%s passes the same stages in every spelling at once', async (chapter) => {
  const course = courseWith(chapter === SQUARES ? [MOVES, SQUARES] : [chapter]);
  await course.run('begin', chapter, chapter === SQUARES ? '--stubs' : '--blank');
  const work = `work/${chapter}`;
  const { sets, 'named constants': constants, 'arrow fields': arrows, '#private': hashes } = SPELLINGS;
  const files = [sets, constants, hashes, arrows].reduce(
    (each, rewrite) => rewrite(each, REACHED),
    textsIn(chapter, 'solution'),
  );
  course.copy(`iterations/${chapter}/design`, `${work}/design`);
  writeFiles(course.path(`${work}/code`), Object.fromEntries(files));
  expect(extractClasses(course.path(`${work}/code`)).problems).toEqual([]);

  const { statuses } = await course.check(chapter);
  // Bowling asks for tests of the student's own, which are not written here.
  const open = Object.keys(statuses).filter((stage) => statuses[stage] !== 'passed');
  expect(open).toEqual(chapter === BOWLING ? ['tests'] : []);
});
