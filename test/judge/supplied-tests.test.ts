/** @module-tag slow */
import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFolder } from '../../src/files/read.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';

const ONE = 'monopoly-1-moves';
const WORK = `work/${ONE}`;
const OWN_TEST = `import { expect, test } from 'vitest';
import { Die } from '../code/die.js';
test('a die shows the face that it was dealt', () => {
  const die = new Die(() => 5);
  die.roll();
  expect(die.getFaceValue()).toBe(5);
});`;

async function finished(...flags: string[]) {
  const course = courseWith([ONE]);
  await course.run('begin', '1', ...flags);
  rmSync(course.path(`${WORK}/design`), { recursive: true });
  course.copy(`iterations/${ONE}/design`, `${WORK}/design`);
  course.copy(`iterations/${ONE}/solution`, `${WORK}/code`);
  return course;
}

test('supplied tests that are skipped or deleted leave the stage not started, until they are replaced', async () => {
  const course = await finished();
  course.edit(`${WORK}/tests/die.test.ts`, "test('is not rolled", "test.skip('is not rolled");
  expect(await course.check()).toMatchObject({
    status: 1,
    statuses: { tests: 'not-started' },
    next: { message: '1 test that the chapter gave you is gone, skipped or empty, from die.test.ts.' },
  });

  rmSync(course.path(`${WORK}/tests/die.test.ts`));
  writeFiles(course.path(`${WORK}/tests`), { 'mine.test.ts': OWN_TEST });
  expect((await course.check()).status).toBe(0);

  for (const name of readFolder(course.path(`${WORK}/tests`)).keys()) {
    if (name !== 'mine.test.ts') rmSync(course.path(`${WORK}/tests/${name}`));
  }
  expect((await course.check()).next).toMatchObject({
    message: expect.stringContaining('16 tests that the chapter gave you'),
    fix: expect.stringContaining('write 4 more tests'),
  });
});

test('work that was begun blank is not asked for the supplied tests, and nor is its challenge', async () => {
  const course = await finished('--blank');
  expect((await course.check()).status).toBe(0);
  await course.run('begin', '1', '--challenge');
  expect((await course.check('1-challenge')).statuses.tests).toBe('passed');

  writeFiles(course.path(`${WORK}/tests`), { 'mine.test.ts': OWN_TEST.replace("test('", "test.skip('") });
  expect((await course.check('1')).next).toMatchObject({ message: 'Every test is skipped, so none ran.' });
});
