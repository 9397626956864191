import { expect, test } from 'vitest';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';
import { readFolder } from '../../src/files/read.js';

const DESIGN = 'work/space-invaders/design';

async function mendedClinic() {
  const course = courseWith(['space-invaders']);
  await course.run('begin', 'invaders');
  course.copy('iterations/space-invaders/design', DESIGN);
  return course;
}

test('the clinic shows its faults one at a time, and passes once they are mended', async () => {
  const course = courseWith(['space-invaders']);
  await course.run('begin', 'invaders');
  const { status, stdout } = await course.run('check');
  expect([status, stdout.match(/^✗/gm)?.length]).toEqual([1, 1]);

  course.copy('iterations/space-invaders/design', DESIGN);
  expect((await course.run('check')).status).toBe(0);
});

test('in the clinic a warning fails, and a comment does not switch it off', async () => {
  const course = await mendedClinic();
  writeFiles(course.path(DESIGN), {
    'more.puml': "@startuml\n' review-off: plural-class-name\nclass Aliens\nAliens --> Bomb\n@enduml",
  });
  expect((await course.check()).next).toMatchObject({ rule: 'plural-class-name', severity: 'error' });
});

test('deleting a message does not mend it', async () => {
  const course = await mendedClinic();
  const files = [...readFolder(course.path(DESIGN))].map(([name, text]) => [
    name,
    String(text).replace(/^.*: countHit.*\n/gm, ''),
  ]);
  writeFiles(course.path(DESIGN), Object.fromEntries(files));
  expect(await course.check()).toMatchObject({ status: 1, next: { rule: 'deleted-not-mended' } });
});

test('an association that is redrawn as a dependency is not mended', async () => {
  const course = await mendedClinic();
  course.edit(`${DESIGN}/classes.puml`, /Game -right-> "1" GameBoard/, 'Game ..> GameBoard');
  expect((await course.check()).next).toMatchObject({
    subject: 'an association between Game and GameBoard',
    file: `${DESIGN}/classes.puml`,
  });
});

test('scaffold does not write faulty diagrams into working code', async () => {
  const course = courseWith(['space-invaders']);
  await course.run('begin', 'invaders');
  expect((await course.run('scaffold')).status).toBe(2);
  expect(readFolder(course.path('work/space-invaders/code'))).toEqual(
    readFolder(course.path('iterations/space-invaders/solution')),
  );
});
