/** @module-tag slow */
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/binary.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';
import { turnstileCourse } from '../support/turnstile.js';

const ONE = 'monopoly-1-moves';

test('a remembered verdict gives way to an edit of a file that only a test imports', async () => {
  const course = courseWith([ONE]);
  await course.run('begin', '1');
  course.copy(`iterations/${ONE}/solution`, `work/${ONE}/code`);
  writeFiles(course.path('work'), {
    'faces.ts': 'export const FACES = 6;',
    [`${ONE}/tests/faces.test.ts`]: `import { expect, test } from 'vitest';
      import { FACES } from '../../faces.js';
      test('a die has six faces', () => expect(FACES).toBe(6));`,
  });
  expect((await course.run()).stdout).toMatch(/moves +finished/);
  course.edit('work/faces.ts', '6', '5');
  expect((await course.run()).stdout).toMatch(/moves +5 of 6 stages passed; next: tests/);
});

test('a stored verdict and its pictures follow a data file that the code reads as it runs', async () => {
  const course = courseWith([ONE], { 'work/rules.txt': '0' }, { withDiagrams: true });
  await course.run('begin', '1');
  course.copy(`iterations/${ONE}/solution`, `work/${ONE}/code`);
  const start = "Number(readFileSync(new URL('../../rules.txt', import.meta.url), 'utf8'))";
  course.edit(`work/${ONE}/code/board.ts`, 'this.squares[0]', `this.squares[${start}]`);
  course.edit(`work/${ONE}/code/board.ts`, /^/, "import { readFileSync } from 'node:fs';\n");
  const state = async () => {
    await course.run('diagrams', ONE);
    return [
      /moves +(finished|\d of 6)/.exec((await course.run()).stdout)?.[1],
      course.read(`work/${ONE}/diagrams/code-sequence-take-a-turn.puml`).includes('Go'),
    ];
  };
  expect(await state()).toEqual(['finished', true]);
  course.edit('work/rules.txt', '0', '5');
  expect(await state()).toEqual(['4 of 6', false]);
});

test("remembered pictures give way to a change of the tool's code or of its version", () => {
  const course = turnstileCourse();
  for (const name of ['workbook.js', 'package.json', 'scripts', 'dist'])
    cpSync(join(ROOT, name), course.path(`tool/${name}`), { recursive: true });
  const draw = () =>
    spawnSync(process.execPath, [course.path('tool/workbook.js'), 'diagrams'], { cwd: course.root }).status;
  const picture = () => course.read('diagrams/turnstile/code-class.svg');
  expect(draw()).toBe(0);

  course.edit('tool/dist/site/pictures/pictures.js', 'as the code has it', 'as a newer tool has it');
  draw();
  expect(picture()).toContain('as a newer tool has it');

  const before = picture();
  course.edit('tool/package.json', /"version": "[^"]+"/, '"version": "99.0.0"');
  draw();
  expect(picture()).not.toBe(before);
});
