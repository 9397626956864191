/** @module-tag slow */
import { expect, test } from 'vitest';
import { readFolder } from '../../src/files/read.js';
import { courseWith } from '../support/course.js';

const ONE = 'monopoly-1-moves';
const WORK = `work/${ONE}-challenge`;

test('a challenge asks for the design first, then the code, and then shows what the change cost', async () => {
  const course = courseWith([ONE]);
  await course.run('begin', '1');
  course.copy(`iterations/${ONE}/solution`, `work/${ONE}/code`);
  const iteration = readFolder(course.path(`work/${ONE}`));
  await course.run('begin', '1', '--challenge');
  expect(await course.check()).toMatchObject({
    chapter: `${ONE}-challenge`,
    statuses: { design: 'not-started', behaviour: 'failing' },
  });

  course.copy(`iterations/${ONE}/challenge/alternative/design`, `${WORK}/design`);
  expect((await course.check()).statuses).toMatchObject({ design: 'passed', structure: 'failing' });

  course.copy(`iterations/${ONE}/challenge/alternative/solution`, `${WORK}/code`);
  const { status, stdout } = await course.run('check');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Yours +The reference[^]*Edited classes +\w+[^]*challenge\/DEBRIEF.md/);
  expect(readFolder(course.path(`work/${ONE}`))).toEqual(iteration);

  const played = await course.runProcess(
    'play',
    '1',
    '--challenge',
    '--players',
    '2',
    '--rounds',
    '1',
    '--dice',
    '2,2,1,2,1,2',
  );
  expect(played.stdout).toContain('Player 1 ends on Square 7');
});

test('working code with unchanged diagrams does not pass a challenge', async () => {
  const course = courseWith([ONE]);
  await course.run('begin', '1', '--challenge', '--stubs');
  course.copy(`iterations/${ONE}/challenge/solution`, `${WORK}/code`);
  const { status, statuses, next } = await course.check('1-challenge');
  expect([status, statuses.behaviour, next.subject]).toEqual([1, 'passed', 'class diagram']);
});
