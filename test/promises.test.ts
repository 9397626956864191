// What earlier releases offered still works, and what they stored still opens. The fixtures were made by those
// releases, and are never made again.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from 'tar';
import { describe, expect, test } from 'vitest';
import ts from 'typescript';
import { findChapter, openCourse } from '../src/course/course.js';
import { readFolder } from '../src/files/read.js';
import { ROOT } from './support/binary.js';
import { courseWith } from './support/course.js';
import { folderWith } from './support/folder.js';
import { workbook } from './support/workbook.js';

const offered = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/offered-by-0.1.0.json'), 'utf8'));
const MONOPOLY = ['monopoly-1-moves', 'monopoly-2-special-squares', 'monopoly-3-property-and-rent'];
const CHAPTERS = [...MONOPOLY, 'bowling', 'space-invaders'];

/** Today's chapters, with what a release stored: a student's finished `work/`, a lecturer's own chapter, and so on. */
function storedCourse(release = '0.1.0') {
  const course = courseWith([...CHAPTERS, 'monopoly-4-cards-and-jail']);
  extract({ file: join(ROOT, `test/fixtures/stored-by-${release}.tar.gz`), cwd: course.root, sync: true });
  return course;
}

function fieldsIn(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsIn(item, `${path}[]`));
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, item]) => fieldsIn(item, path ? `${path}.${key}` : key));
}

describe('what 0.1.0 stored', () => {
  test.each([...CHAPTERS, '1-challenge', 'turnstile'])(
    'finished work on %s passes, and is unchanged',
    { tags: ['slow'] },
    async (name) => {
      const course = storedCourse();
      const before = readFolder(course.path('work'));
      const { status, next } = await course.check(name);
      expect({ status, next }).toEqual({ status: 0, next: undefined });
      expect(readFolder(course.path('work'))).toEqual(before);
    },
  );

  test("a lecturer's own chapter is sound", async () => {
    const { status, stdout } = await storedCourse().run('verify', 'turnstile');
    expect(status, stdout).toBe(0);
  });

  test(
    "its pictures are known as generated, keep their names, and are not set aside as the student's",
    { tags: ['slow'] },
    async () => {
      const course = storedCourse();
      // The home page would judge all the other work too.
      for (const name of readdirSync(course.path('work')).filter((each) => each !== 'turnstile'))
        rmSync(course.path(`work/${name}`), { recursive: true });
      const names = () => [...readFolder(course.path('work/turnstile/diagrams')).keys()];
      const before = names();
      expect((await course.run('diagrams', 'turnstile', '--force')).status).toBe(0);
      expect(names()).toEqual(expect.arrayContaining(before));
      expect(names().filter((name) => name.startsWith('yours-'))).toEqual([]);
    },
  );
});

describe('what the release with marking stored', () => {
  test.each(['gate', 'bowling', 'invaders', '4'])('finished work on %s passes', { tags: ['slow'] }, async (name) => {
    const { status, next } = await storedCourse('d88e40f').check(name);
    expect({ status, next }).toEqual({ status: 0, next: undefined });
  });

  test(
    "a hand-in's zip is marked again, in the same marks folder, and nothing is set aside",
    { tags: ['slow'] },
    async () => {
      const course = storedCourse('d88e40f');
      const [before, names] = [course.read('marks/marks.csv'), readdirSync(course.path('marks'))];
      expect((await course.run('mark', 'gate', 'class', '--out', 'marks')).status).toBe(0);
      expect([course.read('marks/marks.csv'), readdirSync(course.path('marks'))]).toEqual([
        // What was given no longer earns anything.
        before.replace('bob,60,100,10,10,10,10,0,20', 'bob,33.35,100,5.56,5.56,5.56,5.56,0,11.11'),
        ['adjustments.csv', 'viva', ...names].sort(),
      ]);
      expect(readdirSync(course.path('marks/feedback'))).toEqual(['ada.html', 'bob.html']);
    },
  );

  test(
    'a late hand-in joins the class in that marks folder, and a comment reaches an earlier page',
    { tags: ['slow'] },
    async () => {
      const course = storedCourse('d88e40f');
      const before = course.read('marks/marks.csv');
      course.copy('class/ada.zip', 'cy.zip');
      writeFileSync(course.path('marks/adjustments.csv'), 'student,comment\nbob,Count again\n');
      await course.run('mark', 'gate', 'cy.zip', '--out', 'marks');
      expect(course.read('marks/marks.csv').split('\ncy,100,')[0]).toBe(before.trimEnd());
      expect(course.read('marks/feedback/bob.html')).toMatch(/Count again[^]*To fix: behaviour/);
    },
  );

  test('a handout can be begun, and finished work passes in it', async () => {
    const course = storedCourse('d88e40f');
    const inHandout = (...args: string[]) => workbook(args, { cwd: course.path('handout') });
    expect((await inHandout('begin', 'gate')).status).toBe(0);
    expect((await inHandout('check')).status).toBe(1);
    course.copy('work/gate/code', 'handout/work/gate/code');
    expect((await inHandout('check')).status).toBe(0);
  });
});

describe('what 0.1.0 offered', () => {
  test.each(Object.entries<string[]>(offered.commands))('%s is a command, with its flags', async (name, flags) => {
    const { status, stdout } = await workbook([name, '--help']);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Usage: workbook ${name}`)]);
    expect(flags.filter((flag) => !stdout.includes(`  ${flag}`))).toEqual([]);
  });

  test.each([
    ...[...MONOPOLY, 'monopoly-4-cards-and-jail'].map((name, index) => [String(index + 1), name]),
    ['moves', 'monopoly-1-moves'],
    ['1-challenge', 'monopoly-1-moves-challenge'],
    ['bowling', 'bowling'],
    ['bowling-challenge', 'bowling-challenge'],
    ['bowling-challenge-2', 'bowling-challenge-2'],
    ['invaders', 'space-invaders'],
    ['space-invaders-challenge-2', 'space-invaders-challenge-2'],
  ])('"%s", which the manual shows, picks %s', (typed, name) => {
    expect(findChapter(openCourse(ROOT), typed).name).toBe(name);
  });

  test('a program that uses every function and type of the API compiles', () => {
    const folder = folderWith({
      'program.ts': `import { ${offered.functions}, critique } from 'oo-design-workbook';
        import type { ${offered.types}, Critique, Measures, ObjectDiagram } from 'oo-design-workbook';
        const project: Project = { design: 'design', code: 'src', run: 'run.ts', strict: true, seconds: 9 };
        const { findings, counts, diagrams }: Comparison = await compare(project);
        const first: Evidence | undefined = findings[0]?.evidence?.[0];
        const marks: (Mark | undefined)[] = diagrams.flatMap(({ marked }) => (marked.kind === 'class' ? marked.classes.map(({ mark }) => mark) : []));
        const sources: string[] = (await readCode('src')).diagram.relations.map(({ from }) => from);
        const drawn: readonly Diagram[] = (await readDesign('design')).diagrams;
        const measures: Measures = (await critique('src')).measures;
        const numbers: number[] = [counts.both, (await review('design', 'more')).diagrams];
        assertNoProblems({ findings });
        const wrong: string = counts.different;
        export {};`,
    });
    const { options } = ts.convertCompilerOptionsFromJson(
      {
        strict: true,
        module: 'preserve',
        target: 'es2022',
        lib: ['es2023'],
        types: ['node'],
        typeRoots: ['node_modules/@types'],
        paths: { 'oo-design-workbook': [join(ROOT, 'src/api/index.ts')] },
      },
      ROOT,
    );
    const program = ts.createProgram([join(folder, 'program.ts')], options);
    const errors = program.getSemanticDiagnostics(program.getSourceFile(join(folder, 'program.ts')));
    // The one deliberate error shows that the types are really seen.
    expect(errors.map(({ messageText }) => messageText)).toEqual(["Type 'number' is not assignable to type 'string'."]);
  });

  test.each(Object.entries<string[]>(offered.pictures))('the pictures of %s keep their names', (chapter, names) => {
    const files = names.flatMap((name) => [`${name}.puml`, `${name}.svg`]);
    expect([...readFolder(join(ROOT, 'diagrams', chapter)).keys()]).toEqual(expect.arrayContaining(files));
  });

  test.each(Object.entries<string[]>(offered.json))('%s has its fields', async (command, fields) => {
    const { stdout } = await storedCourse().run(...command.split(' '));
    expect(fieldsIn(JSON.parse(stdout))).toEqual(expect.arrayContaining(fields));
  });
});
