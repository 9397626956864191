// Whole ways through the workbook, by students whose answers are not the reference's.
/** @module-tag slow */
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/binary.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';

const [ONE, TWO, THREE] = ['monopoly-1-moves', 'monopoly-2-special-squares', 'monopoly-3-property-and-rent'];

const LUCK = `/** Where a die's faces come from. */
export class Luck {
  /** Takes its faces from this function. */
  constructor(private readonly source: () => number) {}

  /** The next face. */
  draw(): number {
    return this.source();
  }
}
`;

test('a class and a diagram of your own come along from iteration 1 to a finished iteration 3', async () => {
  const course = courseWith([ONE, TWO, THREE]);
  await course.run('begin', ONE);
  course.copy(`iterations/${ONE}/solution`, `work/${ONE}/code`);
  writeFiles(course.path(`work/${ONE}`), {
    'code/luck.ts': LUCK,
    'design/luck.puml': '@startuml\ntitle Luck\nclass Luck {\n  +draw() : number\n}\nDie ..> Luck\n@enduml\n',
  });
  course.edit(`work/${ONE}/code/die.ts`, /^/, "import { Luck } from './luck.js';\n\n");
  course.edit(`work/${ONE}/code/die.ts`, 'this.randomFace()', 'new Luck(this.randomFace).draw()');
  expect(await course.check(ONE)).toMatchObject({ status: 0 });

  for (const chapter of [TWO, THREE]) {
    const work = `work/${chapter}`;
    await course.run('begin', chapter);
    expect(course.read(`${work}/code/die.ts`)).toContain('new Luck');

    const written = readdirSync(course.path(`iterations/${chapter}/solution`)).filter((name) => name !== 'die.ts');
    for (const name of written) course.copy(`iterations/${chapter}/solution/${name}`, `${work}/code/${name}`);
    rmSync(course.path(`${work}/code/piece.ts`), { force: true });
    expect(await course.check(chapter)).toMatchObject({ status: 1, next: { rule: 'only-in-code', subject: 'Luck' } });

    course.copy(`${work}/earlier/design/luck.puml`, `${work}/design/luck.puml`);
    expect(await course.check(chapter)).toMatchObject({ status: 0 });
  }
});

test('bowling goes from blank, through scaffold, to a pass with classes and diagrams of your own', async () => {
  const course = courseWith(['bowling']);
  const write = (part: string) =>
    cpSync(join(ROOT, 'test/judge/fixtures/own-bowling', part), course.path(`work/bowling/${part}`), {
      recursive: true,
    });
  await course.run('begin', 'bowling');
  write('design');
  await course.run('scaffold');
  expect(await course.check()).toMatchObject({ status: 1, statuses: { design: 'passed', structure: 'passed' } });

  write('tests');
  write('code');
  course.edit('work/bowling/code/main.ts', /^/, "import { Lane } from './lane.js';\n\n");
  course.edit('work/bowling/code/main.ts', /throw new Error\(.*/, 'return new Lane(names, frames);');
  const { status, stdout } = await course.run('check');
  expect(status, stdout).toBe(0);
});
