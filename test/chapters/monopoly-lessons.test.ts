import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesUnder, readText } from '../../src/files/read.js';
import { withFreshSnippets } from '../../src/teaching/authoring/snippets.js';
import { ROOT } from '../support/binary.js';
import { courseWith } from '../support/course.js';

const CHAPTERS = ['monopoly-1-moves', 'monopoly-2-special-squares', 'monopoly-3-property-and-rent'];
const STUB = /(?<=not implemented: )[\w.]+/g;
const TEST_GROUP = /(?<=^describe\(')[^']+/gm;

function matchesUnder(folder: string, pattern: RegExp) {
  return filesUnder(folder).flatMap((file) => readText(file).match(pattern) ?? []);
}

test('the code on the page of principles is the code of the solutions', async () => {
  const page = join(ROOT, 'docs', 'principles.md');

  // `npx vitest run monopoly-lessons -u` refreshes the page.
  await expect(withFreshSnippets(page)).toMatchFileSnapshot(page);
});

test.each([
  ...CHAPTERS,
  ...CHAPTERS.map((chapter) => `${chapter}/challenge`),
  'monopoly-4-cards-and-jail',
  'bowling/challenge',
  'bowling/challenge-2',
  'space-invaders/challenge-2',
])('%s has a hint for each stub and for each group of acceptance tests', (chapter) => {
  const folder = join(ROOT, 'iterations', chapter);
  const hints: { about: string[] }[] = JSON.parse(readText(join(folder, 'hints.json')));
  const groups = matchesUnder(join(folder, 'tests', 'acceptance'), TEST_GROUP).map((group) => `${group} ›`);
  const subjects = [...matchesUnder(join(folder, 'stubs'), STUB), ...groups];

  expect(groups).not.toEqual([]);
  expect(subjects.filter((subject) => !hints.some(({ about }) => about.includes(subject)))).toEqual([]);
});

test('a broken multiplicity is caught as the first lesson shows', async () => {
  const course = courseWith(['monopoly-1-moves']);
  await course.run('begin', '1');
  course.copy('iterations/monopoly-1-moves/solution', 'work/monopoly-1-moves/code');
  course.edit('work/monopoly-1-moves/design/classes.puml', '"2..8"', '"2..4"');

  const { next } = await course.check();
  expect(course.read('iterations/monopoly-1-moves/README.md')).toContain(`✗ ${next.message}\n`);
});
