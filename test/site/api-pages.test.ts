/** @module-tag slow */
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { courseWith } from '../support/course.js';

const SOLUTION = 'iterations/bowling/solution';

test("docs writes a flat page for each of a solution's types, the API's pages and an index, with no warning", async () => {
  const course = courseWith(['bowling'], {
    [`${SOLUTION}/lane [old].ts`]:
      'export enum Oil { Dry }\n/** Sixty feet. */\nexport class Lane { private boards = 39; #wear = 0; }',
    'docs/api/bowling/classes/Gone.html': '',
  });
  course.edit('iterations/bowling/chapter.json', /"title": "[^"]*"/, '"title": "Pins <b> & balls"');

  const { status, stdout, stderr } = await course.run('docs');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('Open docs/api/index.html');

  const lane = course.read('docs/api/bowling/classes/Lane.html');
  for (const text of ['Sixty feet.', 'boards', '#wear']) expect(lane).toContain(text);
  expect(lane).not.toContain('Defined in');
  expect(course.read('docs/api/bowling/enums/Oil.html')).toContain('Dry');
  expect(course.read('docs/api/bowling/interfaces/BowlingGame.html')).toContain('roll');
  expect(course.read('docs/api/workbook/functions/compare.html')).toContain('Comparison');
  expect(course.read('docs/api/index.html')).toContain('<a href="bowling/index.html">Pins &lt;b> &amp; balls</a>');
  expect(existsSync(course.path('docs/api/bowling/classes/Gone.html'))).toBe(false);
});

test('docs passes on a warning about a broken link in a doc comment', async () => {
  const course = courseWith(['bowling'], {
    [`${SOLUTION}/lane.ts`]: '/** See {@link Gutter}. */\nexport class Lane {}',
  });
  const { status, stderr } = await course.run('docs');
  expect(stderr).toContain('Gutter');
  expect(status).toBe(0);
});
