import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { readFolder } from '../../src/files/read.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';

const [ONE, TWO, THREE] = ['monopoly-1-moves', 'monopoly-2-special-squares', 'monopoly-3-property-and-rent'];

/** What an editor would underline in a folder of work. */
function redMarks(folder: string) {
  const { config } = ts.readConfigFile(`${folder}/tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const diagnostics = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options));
  return diagnostics.map(
    ({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
  );
}

describe('begin', () => {
  test.each([ONE, `${ONE} --blank`, `${THREE} --stubs`, 'bowling', 'bowling --stubs', 'space-invaders'])(
    '%s opens in an editor with no red marks',
    { tags: ['slow'] },
    async (typed) => {
      const [name, ...flags] = typed.split(' ');
      const course = courseWith([ONE, TWO, THREE, 'bowling', 'space-invaders']);
      expect((await course.run('begin', name, ...flags)).status).toBe(0);
      expect(redMarks(course.path(`work/${name}`))).toEqual([]);
    },
  );

  test.each([
    [ONE, TWO],
    [TWO, THREE],
  ])('code that is carried from %s to %s opens with no red marks', { tags: ['slow'] }, async (earlier, next) => {
    const course = courseWith([ONE, TWO, THREE]);
    await course.run('begin', earlier, '--stubs');
    course.copy(`iterations/${earlier}/solution`, `work/${earlier}/code`);
    expect((await course.run('begin', next)).status).toBe(0);
    expect(redMarks(course.path(`work/${next}`))).toEqual([]);
  });

  test('never writes over work, and reset keeps it in a dated backup', async () => {
    const course = courseWith([ONE]);
    await course.run('begin', '1');
    writeFileSync(course.path(`work/${ONE}/code/die.ts`), '// mine');
    const mine = readFolder(course.path(`work/${ONE}`));

    expect((await course.run('begin', '1')).status).toBe(2);
    expect(readFolder(course.path(`work/${ONE}`))).toEqual(mine);

    const { stdout } = await course.run('reset', '1');
    const backup = /kept in (work\/backups\/monopoly-1-moves-\d{4}-\d\d-\d\d\S+)/.exec(stdout)![1];
    expect(readFolder(course.path(backup))).toEqual(mine);
    expect(course.read(`work/${ONE}/code/die.ts`)).toContain('not implemented');
  });

  test('of two begun at once, one makes the whole folder and the other makes nothing', async () => {
    const course = courseWith([ONE]);
    const both = await Promise.all([course.runProcess('begin', '1'), course.runProcess('begin', '1')]);
    expect(both.map(({ status }) => status).sort()).toEqual([0, 2]);
    expect(both.map(({ stderr }) => stderr).join()).not.toMatch(/^\s+at /m);
    expect(readdirSync(course.path('work'))).toEqual([ONE]);
  });

  test('a blank start gives none of the design away', async () => {
    const course = courseWith(['bowling']);
    await course.run('begin', 'bowl');
    expect(readdirSync(course.path('work/bowling/code'))).toEqual(['main.ts']);
    expect([...readFolder(course.path('work/bowling')).values()].join()).not.toMatch(/\b(Scoresheet|LastFrame|Rack)\b/);

    await course.run('reset', 'bowl', '--stubs');
    expect(readdirSync(course.path('work/bowling/code'))).toContain('scoresheet.ts');
  });

  test(
    "the next iteration has the student's own code, new stubs, and what they changed set aside",
    { tags: ['slow'] },
    async () => {
      const course = courseWith([ONE, TWO]);
      await course.run('begin', '1');
      course.copy(`iterations/${ONE}/solution`, `work/${ONE}/code`);
      course.edit(`work/${ONE}/code/player.ts`, 'takeTurn(): void {', 'takeTurn(): void {\n    // my own words');
      course.edit(`work/${ONE}/code/board.ts`, 'getStartSquare()', 'getGo()');
      course.edit(`work/${ONE}/design/classes.puml`, '@enduml', "' my own note\n@enduml");
      writeFileSync(
        course.path(`work/${ONE}/tests/mine.test.ts`),
        "import { test } from 'vitest';\ntest('mine', () => {});",
      );

      const { status } = await course.run('begin', '2');
      expect(status).toBe(0);
      expect(course.read(`work/${TWO}/code/player.ts`)).toMatch(/my own words[^]*not implemented: Player.addCash/);
      expect(course.read(`work/${TWO}/code/cup.ts`)).toContain('not implemented: Cup.roll');
      expect(course.read(`work/${TWO}/TODO.md`)).toMatch(/- \[ \] .*Piece.*code\/piece.ts/);
      expect(course.read(`work/${TWO}/TODO.md`)).toMatch(/Board.getGo is your own[^]*use Board.getStartSquare/);
      expect(readdirSync(course.path(`work/${TWO}/earlier/design`))).toEqual(['classes.puml']);
      expect(existsSync(course.path(`work/${TWO}/tests/mine.test.ts`))).toBe(true);

      const { findings } = await course.check();
      expect(findings).toContainEqual(
        expect.objectContaining({ rule: 'only-in-code', subject: 'Piece', severity: 'error' }),
      );
    },
  );

  test.each([
    [['2'], '--stubs'],
    [['monopoly'], 'more than one chapter'],
    [['chess'], 'No chapter is called "chess"'],
    [['1', '--blank', '--stubs'], 'cannot be used with'],
  ])('%j is refused with a way on', async (args, words) => {
    const course = courseWith([ONE, TWO]);
    const { status, stderr } = await course.run('begin', ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
    expect(existsSync(course.path('work'))).toBe(false);
  });
});

describe('what a student added beside their code', () => {
  async function finishedWithExtras() {
    const course = courseWith([ONE, TWO]);
    await course.run('begin', ONE);
    course.copy(`iterations/${ONE}/solution`, `work/${ONE}/code`);
    course.edit(`work/${ONE}/tsconfig.json`, '"strict"', '"paths": { "@shared/*": ["./shared/*"] }, "strict"');
    course.edit(`work/${ONE}/code/die.ts`, /^/, "export { SIDES } from '@shared/sides.js';\n");
    course.edit(`work/${ONE}/tests/faces.ts`, /$/, 'export const LUCKY = 6;\n');
    writeFiles(course.path(`work/${ONE}`), {
      'shared/sides.ts': 'export const SIDES = 6;\n',
      'tests/luck.test.ts': "import { faces, LUCKY } from './faces.js';\nfaces(LUCKY);\n",
      '.env': 'SEED=1',
    });
    return course;
  }

  test('comes along to the next chapter, and what does not is named', { tags: ['slow'] }, async () => {
    const course = await finishedWithExtras();
    const { stdout } = await course.run('begin', TWO);
    expect(redMarks(course.path(`work/${TWO}`))).toEqual([]);
    expect(course.read(`work/${TWO}/tests/luck.test.ts`)).toContain("from './faces.own.js'");
    expect(course.read(`work/${TWO}/tests/faces.ts`)).not.toContain('LUCKY');
    expect(stdout).toMatch(/also copied +shared\/ and tsconfig.json\n +not copied +\.env/);
  });

  test('comes along to a challenge', { tags: ['slow'] }, async () => {
    const course = await finishedWithExtras();
    await course.run('begin', ONE, '--challenge');
    expect(redMarks(course.path(`work/${ONE}-challenge`))).toEqual([]);
    expect(redMarks(course.path(`work/${ONE}-challenge/.before`))).toEqual([]);
  });
});
