import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { list } from 'tar';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openCourse } from '../../src/course/course.js';
import { under } from '../../src/files/file-sets.js';
import { filesUnder, readFolder } from '../../src/files/read.js';
import { withoutKeptBack } from '../../src/teaching/handout/kept-back.js';
import { ROOT } from '../support/binary.js';
import { courseWith } from '../support/course.js';
import { filesWith, secretBodiesOf } from '../support/leaks.js';
import { writeFiles } from '../support/folder.js';
import { turnstileCourse } from '../support/turnstile.js';
import { workbook } from '../support/workbook.js';

const [ONE, TWO] = ['monopoly-1-moves', 'monopoly-2-special-squares'];

describe('a handout of the whole course', () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'hand öut-')));
  const run = (...args: string[]) => workbook(args, { cwd: root });
  const copyIn = (from: string, to: string) => cpSync(join(ROOT, from), join(root, to), { recursive: true });
  let files: ReturnType<typeof readFolder>;

  beforeAll(async () => {
    expect(await workbook(['handout', root])).toMatchObject({ status: 0 });
    files = readFolder(root);
    symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  });
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  test("has none of the solutions' bodies, which the same search finds in the course", () => {
    const bodies = secretBodiesOf(ROOT);
    expect(filesWith(bodies, readFolder(join(ROOT, 'iterations', ONE)))).toEqual(
      expect.arrayContaining(['README.md', 'solution/player.ts']),
    );
    expect(filesWith(bodies, files)).toEqual([]);
  });

  test('has a tool with no chapter inside it', () => {
    const names: string[] = [];
    list({ file: filesUnder(join(root, 'vendor'))[0], sync: true, onReadEntry: ({ path }) => names.push(path) });
    expect(names).toContain('package/dist/cli/main.js');
    expect(names.filter((name) => /^package\/(iterations|diagrams|docs)\//.test(name))).toEqual([]);
  });

  test('has a design only where it is given, and no picture drawn from a solution', () => {
    const names = [...files.keys()];
    const designs = names.flatMap((name) => /^\w+\/(.*)\/design[/-]/.exec(name)?.[1] ?? []);
    expect(new Set(designs.filter((name) => !name.endsWith('/starter')))).toEqual(
      new Set([ONE, TWO, 'monopoly-3-property-and-rent']),
    );
    expect(names.filter((name) => /\/(code-|comparison-|alternative\/)/.test(name) && !name.endsWith('.ts'))).toEqual(
      [],
    );
  });

  test('does not name the classes of a design that is to be found', () => {
    const naming = [...files].filter(([, text]) => /\b(LastFrame|TextTable|CardSquare|JailPass)\b/.test(String(text)));
    expect(naming.map(([name]) => name)).toEqual([]);
  });

  test('has no link that leads nowhere', () => {
    const broken: string[] = [];
    for (const [name, content] of [...files].filter(([each]) => each.endsWith('.md'))) {
      marked.walkTokens(marked.lexer(String(content)), ({ href }: { href?: string }) => {
        if (href && !/^\w+:/.test(href) && !existsSync(join(root, dirname(name), href.replace(/#.*/, ''))))
          broken.push(`${name}: ${href}`);
      });
    }
    expect(broken).toEqual([]);
  });

  test('takes a student from one iteration to the next, with their own bodies', { tags: ['slow'] }, async () => {
    await run('begin', ONE);
    expect(await run('check')).toMatchObject({ status: 1, stdout: expect.stringContaining('npm run hint') });
    copyIn(`iterations/${ONE}/solution`, `work/${ONE}/code`);
    const { status, stdout } = await run('check');
    expect(status, stdout).toBe(0);

    const whole = courseWith([ONE, TWO]);
    cpSync(join(root, 'work'), whole.path('work'), { recursive: true });
    await whole.run('begin', TWO);
    await run('begin', TWO);
    const begunIn = (course: string) =>
      Object.fromEntries([...readFolder(join(course, 'work', TWO))].map(([name, text]) => [name, String(text)]));
    expect(begunIn(root)).toEqual(begunIn(whole.root));
  });

  test.each([['check', '1', '--reference'], ['verify'], ['generate', '1'], ['begin', '1', '--challenge', '--stubs']])(
    'says that %s %s needs what is withheld',
    async (...args) => {
      expect(await run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('is withheld') });
    },
  );
});

describe('tests that are kept back', () => {
  const ACCEPTANCE = 'iterations/turnstile/tests/acceptance';
  const SECRET = "import { test } from 'vitest';\nexport const secret = test('a secret', () => {});\n";
  const kept = (more: Record<string, string>, keptBack = ['secret.test.ts']) => {
    const course = openCourse(
      turnstileCourse({ keptBack }, { 'tests/acceptance/secret.test.ts': SECRET, ...more }).root,
    );
    return withoutKeptBack(course, course.chapters, under('iterations', readFolder(join(course.root, 'iterations'))));
  };

  test('are left out, with each import of them and their names in the manifest', () => {
    const files = kept({
      'tests/acceptance/some.test.ts': "import './secret.test.js';\nimport './entrance.test.js';\n",
      'tests/acceptance/only.test.ts': "import './secret.test.js';\n",
    });
    expect([...files.keys()].filter((name) => name.startsWith(ACCEPTANCE))).toEqual([
      `${ACCEPTANCE}/entrance.test.ts`,
      `${ACCEPTANCE}/some.test.ts`,
    ]);
    expect([...files.values()].filter((text) => String(text).includes('secret'))).toEqual([]);
  });

  test.each([
    ['another file is a copy', { 'tests/acceptance/copy.test.ts': SECRET }, undefined, 'is a copy of'],
    [
      'another needs one',
      { 'tests/acceptance/a.ts': "import { secret } from './secret.test.js';" },
      undefined,
      'This needs',
    ],
    ['none would be left', {}, ['secret.test.ts', 'entrance.test.ts'], 'no acceptance test'],
  ])('stop the handout if %s', (_, more, keptBack, reason) => {
    expect(() => kept(more, keptBack)).toThrow(reason);
  });
});

test("a copy of an answer in the lecturer's notes stops the handout, however it is laid out", async () => {
  const notes = "const wasUnlocked=this.state==='unlocked'; this.state='locked';\r\n\treturn wasUnlocked;";
  const course = turnstileCourse({}, { 'notes.txt': notes });
  expect(await course.run('handout', 'out')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Turnstile\.push[^]*notes\.txt/),
  });
  expect(existsSync(course.path('out'))).toBe(false);
});

test(
  'a corrected handout replaces an earlier one, and leaves the work and the repository alone',
  { tags: ['slow'] },
  async () => {
    const course = turnstileCourse({}, { 'tests/acceptance/secret.test.ts': 'export const secret = 1;' });
    await course.run('generate');
    await course.run('handout', 'out');
    const own = { 'work/turnstile/code/a.ts': 'mine', '.git/HEAD': 'main', '.github/check.yml': 'on: push' };
    writeFiles(course.path('out'), { ...own, 'README.md': 'My own words' });
    course.edit('iterations/turnstile/chapter.json', '"order"', '"keptBack": ["secret.test.ts"], "order"');
    course.edit('iterations/turnstile/README.md', 'A coin', 'A token');

    const { status, stdout } = await course.run('handout', 'out');
    expect([status, course.read('out/iterations/turnstile/README.md')]).toEqual([
      0,
      expect.stringContaining('A token'),
    ]);
    expect(existsSync(course.path('out/iterations/turnstile/tests/acceptance/secret.test.ts'))).toBe(false);
    expect(Object.keys(own).map((name) => course.read(`out/${name}`))).toEqual(Object.values(own));
    expect(course.read(`${/out-replaced-\w+/.exec(stdout)}/README.md`)).toBe('My own words');
    expect(await course.run('handout', '.')).toMatchObject({ status: 2, stderr: expect.stringContaining('not empty') });
  },
);
