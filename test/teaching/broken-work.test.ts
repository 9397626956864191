import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workbookProcess } from '../support/binary.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { edited, inside } from '../support/hand-ins.js';
import { FINISHED, turnstileCourse } from '../support/turnstile.js';

test.each([
  [
    'a file that is needed',
    edited(FINISHED, 'code/coin-box.ts', 'this.coins += 1;', 'void (this.coins += 1;'),
    'coin-box.ts',
    'failing',
  ],
  [
    'a file that nothing uses',
    { ...FINISHED, 'code/draft.ts': 'export class Draft {\n  go( {}\n}' },
    'draft.ts',
    'passed',
  ],
])(
  'with a syntax error in %s, work gets six stages, a zip and a mark',
  { tags: ['slow'] },
  async (_, files, name, behaviour) => {
    const course = turnstileCourse({ goals: [{ kind: 'own-tests', atLeast: 1, why: 'Test it.' }] });
    writeFiles(course.root, { ...inside('work/turnstile', files), ...inside('class/ada', files) });

    const { stages, statuses, next } = await course.check('turnstile', '--work', 'class/ada');
    expect([stages.length, statuses.structure, statuses.behaviour]).toEqual([6, 'failing', behaviour]);
    expect(next).toMatchObject({ rule: 'does-not-compile', file: `class/ada/code/${name}` });
    expect(next.line).toBeGreaterThan(1);

    expect((await course.run('hand-in', 'turnstile')).status).toBe(0);
    expect(existsSync(course.path('work/turnstile.zip'))).toBe(true);

    await course.run('mark', 'turnstile', 'class', '--out', 'marks');
    const [marked] = JSON.parse(course.read('marks/marks.json')).handIns;
    expect(marked.stages[0]).toMatchObject({ name: 'design', mark: 5 });
  },
);

test('work that the clock has to stop is flagged, and is marked afresh the next time', { tags: ['slow'] }, async () => {
  const course = turnstileCourse();
  const waits = "test('waits', () => new Promise((done) => setTimeout(done, 1e5)));";
  writeFiles(course.path('class/ada'), { ...FINISHED, 'tests/waits.test.ts': waits });
  const mark = () => course.run('mark', 'turnstile', 'class', '--out', 'marks', '--timeout', '1');
  await mark();
  expect(JSON.parse(course.read('marks/marks.json')).handIns[0].flags).toMatchObject([{ flag: 'inconclusive' }]);
  expect((await mark()).stderr).not.toContain('as in the last run');
});

test("a command removes the temporary folder of one that was killed, and no other's", async () => {
  const temporary = folderWith();
  const { pid: dead } = spawnSync(process.execPath, ['--version']);
  const names = [`oo-workbook-${dead}-abc123`, `oo-workbook-${process.pid}-abc123`, 'workbook-notes'];
  for (const name of names) mkdirSync(join(temporary, name));
  await workbookProcess(['--version'], { env: { TMPDIR: temporary, TEMP: temporary, TMP: temporary } });
  expect(
    readdirSync(temporary)
      .filter((name) => name.includes('workbook'))
      .sort(),
  ).toEqual(names.slice(1));
});
