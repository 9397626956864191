import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesUnder, readText } from '../../src/files/read.js';
import { withFreshSnippets } from '../../src/workbook/authoring/snippets.js';
import { ROOT } from '../support/binary.js';

const CHAPTERS = ['monopoly-1-moves', 'monopoly-2-special-squares', 'monopoly-3-property-and-rent'];
const STUB = /(?<=not implemented: )[\w.]+/g;
const TEST_GROUP = /(?<=^describe\(')[^']+/gm;

function matchesUnder(folder: string, pattern: RegExp) {
  return filesUnder(folder).flatMap((file) => readText(file).match(pattern) ?? []);
}

test('the code on the page of principles is the code of the solutions', async () => {
  const page = join(ROOT, 'docs', 'principles.md');

  // `npx vitest run -u monopoly-lessons` refreshes the page.
  await expect(withFreshSnippets(page)).toMatchFileSnapshot(page);
});

test.each([...CHAPTERS, ...CHAPTERS.map((chapter) => `${chapter}/challenge`)])(
  '%s has a hint for each stub and for each group of acceptance tests',
  (chapter) => {
    const folder = join(ROOT, 'iterations', chapter);
    const hints: { about: string[] }[] = JSON.parse(readText(join(folder, 'hints.json')));
    const groups = matchesUnder(join(folder, 'tests', 'acceptance'), TEST_GROUP).map((group) => `${group} ›`);
    const subjects = [...matchesUnder(join(folder, 'stubs'), STUB), ...groups];

    expect(groups).not.toEqual([]);
    expect(subjects.filter((subject) => !hints.some(({ about }) => about.includes(subject)))).toEqual([]);
  },
);
