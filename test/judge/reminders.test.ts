import { appendFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codeIn, smallCourse } from '../site/small-course.js';
import { courseWith } from '../support/course.js';

const rulesOf = ({ reminders }) => reminders.map(({ rule }) => rule);

test('a blank decisions.md, and a decision on a class that is not there, are said aloud and fail no stage', async () => {
  const course = smallCourse({}, { questions: ['Who counts the presses?'] });
  await course.run('begin', 'lamps');
  for (const [name, text] of Object.entries(codeIn('work/lamps/code'))) writeFileSync(course.path(name), text);
  const blank = await course.check('lamps');
  expect(rulesOf(blank)).toEqual(['blank-decisions']);
  expect((await course.run('hand-in', 'lamps', '--name', 'Ann')).stdout).toContain('decisions.md is blank');

  appendFileSync(course.path('work/lamps/decisions.md'), '\nChoice: Lamp, by Information Expert.\n');
  expect(rulesOf(await course.check('lamps'))).toEqual([]);
  appendFileSync(course.path('work/lamps/decisions.md'), 'Choice: the PressCounter\n');
  const strange = await course.check('lamps');
  expect(strange.reminders).toMatchObject([
    { rule: 'unknown-class', message: expect.stringContaining('PressCounter') },
  ]);
  expect(strange.statuses).toEqual(blank.statuses);
});

test(
  "a challenge's cost stands beside what was expected, and new code that no test of one's own runs is named",
  { tags: ['slow'] },
  async () => {
    const [chapter, challenge] = ['monopoly-1-moves', 'monopoly-1-moves-challenge'];
    const course = courseWith([chapter]);
    await course.run('begin', chapter);
    course.copy(`iterations/${chapter}/solution`, `work/${chapter}/code`);
    await course.run('begin', chapter, '--challenge');
    course.copy(`iterations/${chapter}/challenge/solution`, `work/${challenge}/code`);
    course.copy(`iterations/${chapter}/challenge/design`, `work/${challenge}/design`);
    course.edit(`work/${challenge}/decisions.md`, /I expect to edit:.*/, 'I expect to edit: Board');
    expect((await course.run('check', challenge)).stdout).toMatch(/expected.*Board/i);

    const untested = async () =>
      (await course.check(challenge)).reminders.find(({ rule }) => rule === 'untested-change');
    expect((await untested()).message).toContain('Player.move, Roll.getTotal and Roll.isDouble.');
    writeFileSync(
      course.path(`work/${challenge}/tests/roll.test.ts`),
      `import { expect, test } from 'vitest';
import { Roll } from '../code/roll.js';
test('two fours are a double', () => expect(new Roll([4, 4]).isDouble()).toBe(true));`,
    );
    expect((await untested()).message).toContain('Player.move and Roll.getTotal.');
  },
);
