import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFolder } from '../../src/files/read.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';

const DESIGN = 'work/space-invaders/design';
const GUARDED = /^invader -> board : \[.*$/m;
const MULTIPLICITY = /^GameBoard .* Sprite$/m;

async function mendedClinic() {
  const course = courseWith(['space-invaders']);
  await course.run('begin', 'invaders');
  course.copy('iterations/space-invaders/design', DESIGN);
  return course;
}

test('the clinic shows its faults one at a time, and passes once they are fixed', { tags: ['slow'] }, async () => {
  const course = courseWith(['space-invaders']);
  await course.run('begin', 'invaders');
  const { status, stdout } = await course.run('check');
  expect([status, stdout.match(/^✗/gm)?.length]).toEqual([1, 1]);

  course.copy('iterations/space-invaders/design', DESIGN);
  expect((await course.run('check')).status).toBe(0);
});

test(
  'the false guard and multiplicity are caught as the lesson shows, and each has its hint',
  { tags: ['slow'] },
  async () => {
    const course = await mendedClinic();
    const lesson = course.read('iterations/space-invaders/README.md');
    const [guard, multiplicity] = [...lesson.matchAll(/^✗ (.*)$/gm)].map(([, message]) => message);
    const fix = expect.stringContaining('The code is right');

    course.copy('iterations/space-invaders/faulty/drop-bomb.puml', `${DESIGN}/drop-bomb.puml`);
    expect((await course.check()).next).toMatchObject({ rule: 'false-claim', message: guard, fix });
    expect((await course.run('hint')).stdout).toContain('At which ticks');

    course.copy('iterations/space-invaders/design', DESIGN);
    const faulty = MULTIPLICITY.exec(course.read('iterations/space-invaders/faulty/classes.puml'))![0];
    course.edit(`${DESIGN}/classes.puml`, MULTIPLICITY, faulty);
    expect((await course.check()).next).toMatchObject({ rule: 'false-claim', message: multiplicity, fix });
    expect((await course.run('hint')).stdout).toContain('make three');
  },
);

test('in the clinic a warning fails, and a comment does not switch it off', { tags: ['slow'] }, async () => {
  const course = await mendedClinic();
  writeFiles(course.path(DESIGN), {
    'more.puml': "@startuml\n' review-off: plural-class-name\nclass Aliens\nAliens --> Bomb\n@enduml",
  });
  expect((await course.check()).next).toMatchObject({ rule: 'plural-class-name', severity: 'error' });
});

test('deleting a message does not fix it', async () => {
  const course = await mendedClinic();
  const files = [...readFolder(course.path(DESIGN))].map(([name, text]) => [
    name,
    String(text).replace(/^.*: countHit.*\n/gm, ''),
  ]);
  writeFiles(course.path(DESIGN), Object.fromEntries(files));
  expect(await course.check()).toMatchObject({ status: 1, next: { rule: 'deleted-not-mended' } });
});

test.each([
  ['drop-bomb.puml', GUARDED, 'invader -> board : add(...)', 8, 'a guard on the message add to the GameBoard'],
  [
    'classes.puml',
    MULTIPLICITY,
    'GameBoard "1" <--> Sprite',
    59,
    'a multiplicity at the Sprite end of its line to GameBoard',
  ],
])('deleting the false claim in %s does not fix it', { tags: ['slow'] }, async (name, from, to, line, subject) => {
  const course = await mendedClinic();
  course.edit(`${DESIGN}/${name}`, from, to);
  const next = { rule: 'deleted-not-mended', subject, file: `${DESIGN}/${name}`, line };
  expect(await course.check()).toMatchObject({ status: 1, next });
});

test.each([
  ['drop-bomb.puml', GUARDED, 'invader -> board : [every fourth tick] add(...)'],
  ['drop-bomb.puml', GUARDED, 'opt isDue\ninvader -> board : add(...)\nend'],
  ['classes.puml', MULTIPLICITY, 'GameBoard "1" <--> "0..99" Sprite'],
])('blurring the false claim in %s does not fix it', { tags: ['slow'] }, async (name, from, to) => {
  const course = await mendedClinic();
  course.edit(`${DESIGN}/${name}`, from, to);
  const next = { rule: 'deleted-not-mended', message: expect.stringContaining('that is exact') };
  expect(await course.check()).toMatchObject({ status: 1, next });
});

test('a limit that is only the most that a run held is said not to be the code’s', { tags: ['slow'] }, async () => {
  const course = await mendedClinic();
  course.edit(`${DESIGN}/classes.puml`, MULTIPLICITY, 'GameBoard "1" <--> "0..4" Sprite');
  const { next } = await course.check();
  expect(next.message).toContain('"0..4" is not the limit that the code sets');
  expect(next.fix).not.toContain('left out');
  expect((await course.run('hint')).stdout).not.toContain('no longer shows');
});

test('with no class design left, `diagrams` asks for one, and speaks of no stub', { tags: ['slow'] }, async () => {
  const course = courseWith(['space-invaders'], {}, { withDiagrams: true });
  await course.run('begin', 'invaders');
  course.copy('iterations/space-invaders/design', DESIGN);
  rmSync(course.path(`${DESIGN}/classes.puml`));
  const { stdout } = await course.run('diagrams', '--timeout', '60');
  expect(stdout.match(/^ +✗ .*/gm)).toEqual([expect.stringContaining('The design has no classes.')]);
  expect(stdout).not.toContain('stubs');
});

test('editing the code to fit a false claim does not fix it', { tags: ['slow'] }, async () => {
  const course = await mendedClinic();
  course.edit('work/space-invaders/code/invader.ts', 'Invader.TICKS_PER_BOMB ===', '4 ===');
  const edited = await course.check();
  expect(edited.status).toBe(0);
  expect(edited.findings.map(({ message }) => message)).toContainEqual(expect.stringContaining('has been edited'));

  course.copy('iterations/space-invaders/faulty/drop-bomb.puml', `${DESIGN}/drop-bomb.puml`);
  expect(await course.check()).toMatchObject({ status: 1, next: { rule: 'false-claim' } });
});

test.each([
  ['an opt', 'opt ticks % Invader.TICKS_PER_BOMB == 0\ninvader -> board : add(...)\nend'],
  ['a bare else', 'alt ticks % 5 != 0\nelse\ninvader -> board : add(...)\nend'],
  ['a break', 'break ticks % 5 != 0\n[<-- invader\nend\ninvader -> board : add(...)'],
])(
  'a false claim may be put right in another form, such as %s, and a true one may be left out',
  { tags: ['slow'] },
  async (_, guarded) => {
    const course = await mendedClinic();
    course.edit(`${DESIGN}/drop-bomb.puml`, GUARDED, guarded);
    course.edit(`${DESIGN}/classes.puml`, MULTIPLICITY, 'Sprite --> GameBoard\nSprite "*" <-- GameBoard');
    expect((await course.check()).status).toBe(0);
  },
);

test('the record of how the work was begun changes nothing in its verdict', async () => {
  const course = await mendedClinic();
  course.edit(`${DESIGN}/drop-bomb.puml`, GUARDED, 'invader -> board : add(...)');
  const withRecord = await course.check();
  rmSync(course.path('work/space-invaders/.workbook.json'));
  expect(await course.check('invaders')).toEqual({ ...withRecord, status: 1 });
});

test('an association that is redrawn as a dependency is not fixed', { tags: ['slow'] }, async () => {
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
