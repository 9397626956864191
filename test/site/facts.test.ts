import { expect, test } from 'vitest';
import { codeIn, smallCourse } from './small-course.js';

test('check gives its verdict although the pages cannot be written to', async () => {
  // A folder in the file's place stops even an administrator.
  const course = smallCourse({
    ...codeIn('work/lamps/code'),
    'diagrams/index.html': '',
    '.workbook/work.js/kept': '',
  });
  expect((await course.check('lamps')).statuses.behaviour).toBe('passed');
});
