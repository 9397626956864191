import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chapterManifest } from '../../src/course/manifest.js';
import { readFolder } from '../../src/files/read.js';
import { exampleChapter } from '../../src/teaching/authoring/new-chapter.js';
import { courseWith } from '../support/course.js';
import { folderWith } from '../support/folder.js';

const CHAPTER = 'iterations/turnstile';
const GUIDE = readFileSync(new URL('../../docs/authoring.md', import.meta.url), 'utf8');

/** A course whose one chapter is the one that `generate --new` starts. */
function exampleCourse() {
  const files = [...exampleChapter('turnstile', 10)].map(([name, text]) => [`${CHAPTER}/${name}`, text]);
  return courseWith([], Object.fromEntries(files));
}

async function generatedCourse() {
  const course = exampleCourse();
  expect(await course.run('generate', 'turnstile')).toMatchObject({ status: 0, stderr: '' });
  return course;
}

describe('the example chapter', () => {
  test('is generated, proved sound and drawn', async () => {
    const course = await generatedCourse();
    expect(course.read(`${CHAPTER}/stubs/turnstile.ts`)).toContain('not implemented: Turnstile.insertCoin');
    expect(course.read(`${CHAPTER}/README.md`)).toContain('this.box.add();');
    expect(await course.run('verify', 'turnstile')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/\nSound\.\n$/),
    });

    expect(await course.run('diagrams', 'turnstile')).toMatchObject({ status: 0 });
    for (const name of ['design-classes', 'code-class', 'code-sequence-pay-and-enter', 'code-state-turnstile']) {
      expect(course.read(`diagrams/turnstile/${name}.svg`)).toContain('Turnstile');
    }
  });

  test('is begun, hinted at and finished by a student', async () => {
    const course = await generatedCourse();
    expect(await course.run('begin', 'turnstile')).toMatchObject({ status: 0 });
    expect(await course.check()).toMatchObject({
      status: 1,
      statuses: { design: 'passed', structure: 'passed', behaviour: 'not-started' },
    });
    expect((await course.run('hint')).stdout).toContain('Which object knows how many coins there are?');

    course.copy(`${CHAPTER}/solution`, 'work/turnstile/code');
    expect(await course.check()).toMatchObject({ status: 0, passed: true });
  });

  test('marks a handed-in folder by its own tests, in the JSON that the guide describes, and changes nothing', async () => {
    const course = await generatedCourse();
    const handedIn = folderWith();
    course.edit(`${CHAPTER}/solution/coin-box.ts`, '+= 1', '+= 2');
    cpSync(course.path(`${CHAPTER}/solution`), `${handedIn}/code`, { recursive: true });
    cpSync(course.path(`${CHAPTER}/design`), `${handedIn}/design`, { recursive: true });
    course.edit(`${CHAPTER}/solution/coin-box.ts`, '+= 2', '+= 1');
    const before = readFolder(handedIn);

    const { status, statuses, ...verdict } = await course.check('turnstile', '--work', handedIn);
    expect(status).toBe(1);
    expect(verdict).toMatchObject({ chapter: 'turnstile', passed: false, designed: true });
    expect(statuses).toMatchObject({ behaviour: 'failing', interactions: 'passed' });
    const marking = readFileSync(new URL('../../docs/marking.md', import.meta.url), 'utf8');
    for (const field of Object.keys(verdict)) expect(marking).toContain(`| \`${field}\` |`);
    expect(readFolder(handedIn)).toEqual(before);
    expect(existsSync(course.path('work'))).toBe(false);
  });
});

describe('generate --new', () => {
  test('starts a chapter after the others, which is sound and has its pictures', async () => {
    const course = await generatedCourse();
    expect(await course.run('generate', '--new', 'vending-machine')).toMatchObject({ status: 0 });
    expect(JSON.parse(course.read('iterations/vending-machine/chapter.json')).order).toBe(11);
    const { status, stdout } = await course.run('verify', 'vending');
    expect(stdout).toContain("its lesson's pictures are there");
    expect(status).toBe(0);

    rmSync(course.path('diagrams/vending-machine/design-classes.svg'));
    expect(await course.run('verify', 'vending')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/design-classes\.svg is missing[^]*README\.md:5[^]*diagrams vending-machine/),
    });
  });

  test("with --blank, starts one whose design is the student's", async () => {
    const course = exampleCourse();
    await course.run('generate', '--new', 'gate', '--blank');
    expect(await course.run('verify', 'gate')).toMatchObject({ status: 0 });
    await course.run('begin', 'gate');
    expect([...readFolder(course.path('work/gate/code')).keys()]).toEqual(['main.ts']);
  });

  test.each([
    ['turnstile', 'there already'],
    ['Vending Machine', 'small letters'],
    ['../outside', 'small letters'],
    ['lift-challenge', 'Do not end with "challenge"'],
  ])('refuses the name %s, and writes nothing', async (name, reason) => {
    const course = exampleCourse();
    const before = readFolder(course.root);
    expect(await course.run('generate', '--new', name)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(reason),
    });
    expect(readFolder(course.root)).toEqual(before);
  });
});

describe('verify refuses a chapter', () => {
  test.each([
    {
      mistake: 'whose stubs are stale',
      edit: ['solution/coin-box.ts', 'Takes one more coin.', 'Takes a coin.'],
      claim: 'its generated files are fresh',
      place: 'stubs/coin-box.ts',
    },
    {
      mistake: 'whose lesson has drifted from the solution',
      edit: ['README.md', 'this.box.add();', 'this.box.put();'],
      claim: 'its generated files are fresh',
      place: 'README.md',
    },
    {
      mistake: 'whose lesson shows a picture that nothing draws',
      edit: ['README.md', 'design-classes.svg', 'design-clases.svg'],
      claim: "its lesson's pictures are there",
      place: 'README.md:5',
    },
    {
      mistake: 'whose solution fails its tests',
      edit: ['solution/coin-box.ts', '+= 1', '+= 2'],
      claim: 'its solution passes the behaviour stage',
      place: 'tests/acceptance/entrance.test.ts',
    },
    {
      mistake: 'whose class design has drifted',
      edit: ['design/classes.puml', '+push() : boolean', '+push() : number'],
      claim: 'its solution passes the structure stage',
      place: 'design/classes.puml:5',
    },
    {
      mistake: 'whose sequence design has drifted',
      edit: ['design/pay.puml', 'box : add()', 'box : getCoins()'],
      claim: 'its solution passes the interactions stage',
      place: 'design/pay.puml:7',
    },
    {
      mistake: 'whose tests the stubs pass',
      edit: ['tests/acceptance/entrance.test.ts', /entrance\.pay[^]*toBe\(1\)/, 'expect(entrance).toBeDefined()'],
      claim: 'its stubs do not pass its tests',
      place: 'stubs',
    },
  ] as const)('$fault', async ({ edit: [file, from, to], claim, place }) => {
    const course = await generatedCourse();
    course.edit(`${CHAPTER}/${file}`, from, to);
    const { status, stdout } = await course.run('verify');
    expect(/not shown: .*/.exec(stdout)?.[0]).toContain(claim);
    expect(stdout).toContain(`${CHAPTER}/${place}`);
    expect(stdout).toContain('Not sound');
    expect(status).toBe(1);
  });
});

describe('a manifest', () => {
  test.each([
    ['is not JSON', '"order": 10,', '"order": 10', 5, 'This is not JSON', 'Check the commas'],
    ['lacks a field', '"order": 10,', '', 1, '"order" is missing', 'docs/authoring.md'],
    ['has an unknown field', '"given"', '"givn"', 6, '"givn"', 'docs/authoring.md'],
    ['has an unknown start', '"stubs"', '"stub"', 5, '"carry"', 'docs/authoring.md'],
    [
      'has a goal of the wrong type',
      '"messages": 1',
      '"messages": "one"',
      10,
      '"goals.1.messages"',
      'docs/authoring.md',
    ],
    ['carries from nowhere', '"stubs"', '"carry"', 5, 'needs "follows"', 'docs/authoring.md'],
    ['follows no chapter', '"order": 10,', '"order": 10, "follows": "gate",', 4, 'called gate', 'Correct the name'],
    ['gives a file that is not there', 'main.ts', 'mian.ts', 6, 'mian.ts', 'Correct the name'],
  ])('that %s is refused with its file, line and fix', async (_, from, to, line, message, fix) => {
    const course = exampleCourse();
    course.edit(`${CHAPTER}/chapter.json`, from, to);
    const { status, stderr } = await course.run('start');
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringContaining(message),
      `    ${CHAPTER}/chapter.json:${line}`,
      expect.stringContaining(fix),
    ]);
    expect(status).toBe(2);
  });

  test('has no field that the guide leaves out', () => {
    const undocumented = Object.keys(chapterManifest.shape).filter((field) => !GUIDE.includes(`\`${field}\``));
    expect(undocumented).toEqual([]);
  });
});

test('a chapter that lacks a part is told which', async () => {
  const course = exampleCourse();
  rmSync(course.path(`${CHAPTER}/scenarios.ts`));
  const { status, stderr } = await course.run('verify');
  expect(stderr).toContain('This chapter has no scenarios.ts.');
  expect(status).toBe(2);
});
