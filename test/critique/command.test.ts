import { expect, test } from 'vitest';
import { critique } from '../../src/api/index.js';
import { openCourse } from '../../src/course/course.js';
import { ROOT } from '../support/binary.js';
import { courseWith } from '../support/course.js';
import { folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';

const NOISY = Object.fromEntries(
  [...'ABCDEFG'].map((name) => [`${name}.ts`, `export class ${name} { n = 0; go() { this.n++; console.log('go'); } }`]),
);

test.each(openCourse(ROOT).chapters.map(({ name }) => name))(
  'the solution of %s gets only what its lesson discusses',
  { tags: ['slow'] },
  async (name) => {
    const { findings, problems } = JSON.parse((await workbook(['critique', name, '--reference', '--json'])).stdout);
    const discussed = /^monopoly-[34]/.test(name) ? ['type-switch RailroadSquare.getRent'] : [];
    expect([findings.map(({ rule, subject }) => `${rule} ${subject}`), problems]).toEqual([discussed, []]);
  },
);

test('five observations are shown, and all of them when asked; the API gives the same', async () => {
  const cwd = folderWith(NOISY);
  const [few, all] = [await workbook(['critique', '.'], { cwd }), await workbook(['critique', '.', '--all'], { cwd })];
  expect([few.status, few.stdout.match(/^\? /gm)?.length, all.stdout.match(/^\? /gm)?.length]).toEqual([0, 5, 7]);
  expect(few.stdout).toContain('2 more observations: add --all');
  expect((await critique(cwd)).findings.map(({ subject }) => subject).join()).toBe(
    'A.go,B.go,C.go,D.go,E.go,F.go,G.go',
  );
});

test('code that does not compile, or has no classes, is not passed in silence', async () => {
  const { status, stdout, stderr } = await workbook(['critique', 'a.ts'], {
    cwd: folderWith({ 'a.ts': 'let = = 1;' }),
  });
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringContaining('no classes'),
    expect.stringContaining('passed over'),
  ]);
});

test('a path that is not there is refused as a path', async () => {
  expect(await workbook(['critique', './scr'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  });
});

test('a passing check ends with the table and the observations', async () => {
  const course = courseWith(['monopoly-1-moves']);
  await course.run('begin', '1');
  course.copy('iterations/monopoly-1-moves/solution', 'work/monopoly-1-moves/code');
  course.edit(
    'work/monopoly-1-moves/code/die.ts',
    'this.faceValue = this.randomFace();',
    "$& if (this.faceValue > 6) console.log('Odd');",
  );
  const { status, stdout } = await course.run('check');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Classes +7 +7\n.*\n.*55% \(MonopolyGame, 6 of 11\) +60% \(MonopolyGame, 6 of 10\)/);
  expect(stdout).toContain('? Die belongs to the domain, and prints in roll. [model-knows-view]');
});
