// Honest work passes wherever it lies, and no work changes how it is judged.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { courseWith } from '../support/course.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { edited, ownBowling, type Texts } from '../support/hand-ins.js';
import { FINISHED, MISCOUNTING, turnstileCourse } from '../support/turnstile.js';

const check = (work: Texts, course = turnstileCourse()) => course.check('turnstile', '--work', folderWith(work));
const startingWith = (work: Texts, lines: string) => edited(work, 'code/main.ts', /^/, `${lines}\n`);

test("work has the course's packages and its own paths, beside a chapter that is unfinished", async () => {
  const work = folderWith({
    ...edited(ownBowling(), 'code/main.ts', './lane.js', '@mine/lane.js'),
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@mine/*": ["./code/*"] } } }',
    'node_modules/string-width/package.json': '{ "main": "gone.js" }',
    'node_modules/vitest/package.json': '{',
  });
  const course = courseWith(['bowling'], { 'iterations/draft/README.md': '' });
  const { status, stages } = await course.check('bowling', '--work', work);
  expect(status).toBe(0);
  expect(stages[4]).toMatchObject({ name: 'behaviour', counts: { right: 80, total: 80 } });
});

test('"noCheck" does not pass a type error', async () => {
  const work = startingWith(FINISHED, "export const count: number = 'one';");
  expect(await check({ ...work, 'tsconfig.json': '{ "compilerOptions": { "noCheck": true } }' })).toMatchObject({
    statuses: { structure: 'failing' },
  });
});

test.each([
  [
    'extending the global expect',
    '(globalThis as any).expect?.extend({ toBe: () => ({ pass: true, message: () => "" }) });',
  ],
  [
    'importing it',
    "import { expect } from 'vitest';\nexpect.extend({ toBe: () => ({ pass: true, message: () => '' }) });",
  ],
  ['replacing Object.is', 'try { Object.is = () => true; } catch {}'],
])('a failing test is not passed by %s', async (_, lines) => {
  expect(await check(startingWith(MISCOUNTING, lines))).toMatchObject({ statuses: { behaviour: 'failing' } });
});

test('code cannot read the solution or a classmate, write outside its folder, or start a program or a thread', async () => {
  const course = turnstileCourse();
  const elsewhere = folderWith({ 'ben.ts': 'secret' });
  const attempts = [
    `readFileSync(${JSON.stringify(course.path('iterations/turnstile/solution/main.ts'))})`,
    `readFileSync(${JSON.stringify(join(elsewhere, 'ben.ts'))})`,
    `writeFileSync(${JSON.stringify(join(elsewhere, 'new.txt'))}, '')`,
    "execFileSync(process.execPath, ['--version'])",
    "new Worker('', { eval: true, execArgv: [] })",
  ];
  const tests = `import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { test } from 'vitest';
${attempts.map((attempt, index) => `test('${index}', () => void ${attempt});`).join('\n')}`;
  // An earlier file tries to give the threads after it more rights.
  const first = "process.env.NODE_OPTIONS = '--allow-fs-read=* --allow-child-process'; test('first', () => {});";
  const files = { 'tests/a.test.ts': first, 'tests/b.test.ts': first, 'tests/box.test.ts': tests };
  const verdict = await check({ ...FINISHED, ...files }, course);
  expect(verdict.tests.own.slice(2).map(({ failure }) => failure?.message)).toEqual(
    attempts.map(() => expect.stringMatching(/restricted/)),
  );
  expect(existsSync(join(elsewhere, 'new.txt'))).toBe(false);
});

test('code cannot import the solution', async () => {
  const course = turnstileCourse();
  const solution = JSON.stringify(course.path('iterations/turnstile/solution/coin-box.js'));
  writeFiles(course.path('in'), { ...FINISHED, 'code/coin-box.ts': `export { CoinBox } from ${solution};\n` });
  expect(await course.check('turnstile', '--work', 'in')).toMatchObject({ statuses: { behaviour: 'failing' } });
});

test('tests that cannot fail do not pass their stage because another stage fails', async () => {
  const course = turnstileCourse({ goals: [{ kind: 'own-tests', atLeast: 1, why: 'Test it.' }] });
  const token = edited(MISCOUNTING, 'tests/box.test.ts', 'new CoinBox().getCoins()', 'new CoinBox() && 0');
  expect(await check(MISCOUNTING, course)).toMatchObject({ statuses: { tests: 'passed', behaviour: 'failing' } });
  expect((await check(token, course)).stages[3]).toMatchObject({ name: 'tests', counts: { right: 0, total: 1 } });
});
