import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readFolder } from '../../src/files/read.js';
import { courseWith } from '../support/course.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { edited, inside, ownBowling, textsIn, zipped } from '../support/hand-ins.js';
import { FINISHED, MISCOUNTING, turnstileCourse } from '../support/turnstile.js';

function rowsIn(out: string) {
  const text = readFileSync(join(out, 'marks.csv'), 'utf8');
  const { data } = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
  return Object.fromEntries(data.map((row) => [row.student, row]));
}

test(
  'each hand-in gets a row and a page, and a second run judges only what is unsettled or changed',
  { tags: ['slow'] },
  async () => {
    const course = turnstileCourse({ marks: { design: 10, behaviour: 30 } });
    const folder = folderWith({
      'in/=Ada.zip': await zipped(inside('turnstile', { ...FINISHED, 'names.txt': '<b>Ada</b>\n' })),
      'in/broken.zip': 'not a zip',
      ...inside('in/endless', edited(FINISHED, 'code/coin-box.ts', 'this.coins += 1;', 'for (;;);')),
      ...inside('in/wrong', MISCOUNTING),
      'sheet.csv': 'Name,Grade\nwrong,\n',
    });
    const out = join(folder, 'out');
    const mark = (...flags: string[]) =>
      course.run('mark', 'turnstile', join(folder, 'in'), '--out', out, '--timeout', '2', '--jobs', '1', ...flags);

    expect(await mark('--grades', join(folder, 'sheet.csv'))).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('4/4  wrong  10'),
    });
    expect(rowsIn(out)).toMatchObject({
      "'=Ada": { mark: '40', out_of: '40', problem: '' },
      broken: { mark: '0', out_of: '40', problem: expect.stringContaining('not a zip') },
      endless: { mark: '10', problem: expect.stringContaining('code/coin-box.ts:7') },
      wrong: { mark: '10', design: '10', behaviour: '0', problem: '' },
    });
    expect(readFileSync(join(out, 'grades.csv'), 'utf8')).toBe('Name,Grade\nwrong,10\n');
    expect(readdirSync(join(out, 'feedback'))).toEqual(['Ada.html', 'broken.html', 'endless.html', 'wrong.html']);
    const page = readFileSync(join(out, 'feedback/Ada.html'), 'utf8');
    expect(page).not.toContain('<b>Ada');
    expect(page.match(/<img /g)).toHaveLength(3);
    expect(existsSync(join(out, 'similarity/folders/wrong/coin-box.ts'))).toBe(true);

    writeFiles(folder, { ...inside('in/endless', FINISHED), 'out/marks.csv': 'my own notes' });
    const { stderr } = await mark();
    expect(stderr.match(/\S+(?= +\d+ +as in the last run)/g)).toEqual(['=Ada', 'wrong']);
    expect(rowsIn(out).endless.mark).toBe('40');
    expect(readFileSync(join(out, 'yours-marks.csv'), 'utf8')).toBe('my own notes');
  },
);

test('--design-only runs no code, and flags change no mark', { tags: ['slow'] }, async () => {
  const course = courseWith(['bowling'], {}, { withDiagrams: true });
  await course.run('begin', 'bowling', '--stubs');
  const own = ownBowling();
  const renamed = Object.entries(own).map(([name, text]) => [name, text.replace(/\bBowler\b/g, 'Person')]);
  const reference = inside('code', textsIn('iterations/bowling/solution'));
  writeFiles(course.path('in'), {
    ...inside('own', own),
    ...inside('renamed', Object.fromEntries(renamed)),
    ...inside('pictures', { ...reference, 'design/a.puml': course.read('diagrams/bowling/code-class.puml') }),
  });
  course.copy('work/bowling', 'in/guided');
  await course.run('mark', 'bowling', 'in', '--out', 'out', '--design-only', '--jobs', '1');

  const rows = rowsIn(course.path('out'));
  const flagsOf = (student: string) => rows[student].flags.match(/[a-z]+(-[a-z]+)+(?=: )/g);
  expect(rows).toMatchObject({ own: { mark: '50', out_of: '50', behaviour: '' }, guided: { mark: '50' } });
  expect(flagsOf('own')).toEqual(['same-design-as-another', 'same-code-as-another']);
  expect(flagsOf('guided')).toEqual(['begun-from-reference', 'same-design-as-reference']);
  expect(flagsOf('pictures')).toEqual(expect.arrayContaining(['design-from-pictures', 'same-code-as-reference']));
});

test('mark leaves alone a folder that it did not make', async () => {
  const course = turnstileCourse();
  writeFiles(course.root, { ...inside('in/ada', FINISHED), 'out/notes.txt': 'mine' });
  expect(await course.run('mark', 'turnstile', 'in', '--out', 'out')).toMatchObject({ status: 2 });
  expect([...readFolder(course.path('out')).keys()]).toEqual(['notes.txt']);
});

test('hand-in says what fails, and makes a zip that is judged the same', async () => {
  const course = turnstileCourse();
  await course.run('generate');
  await course.run('begin', 'turnstile');
  writeFiles(course.path('work/turnstile'), MISCOUNTING);
  const { status, stdout } = await course.run('hand-in', '--name', 'Ada Lovelace', '--name', 'Ben Okri');
  expect(stdout).toMatch(/Not passed yet: behaviour\.[^]*Wrote .*turnstile\.zip.*by Ada Lovelace and Ben Okri/);
  expect(status).toBe(0);
  expect(course.read('work/turnstile.zip')).toContain('turnstile/hand-in.html');
  expect(await course.check('--work', 'work/turnstile.zip')).toMatchObject({
    statuses: { design: 'passed', behaviour: 'failing' },
    tests: { acceptance: [{ name: 'one coin lets one visitor in', status: 'failed' }] },
  });
});

test("begin asks the chapter's questions, and the hand-in prints the student's answers", async () => {
  const course = courseWith(['bowling']);
  await course.run('begin', 'bowling');
  const [question] = JSON.parse(course.read('iterations/bowling/chapter.json')).questions;
  expect(course.read('work/bowling/decisions.md')).toContain(`## ${question}\n\n- The job:`);
  course.edit('work/bowling/decisions.md', '- Choice:', '- Choice: the frame, which knows its rolls');
  await course.run('hand-in', '--name', 'Ada Lovelace');
  const entries = await new ZipReader(new Uint8ArrayReader(readFileSync(course.path('work/bowling.zip')))).getEntries();
  const page = entries.find(({ filename }) => filename === 'bowling/hand-in.html');
  expect(await page.getData(new TextWriter())).toContain('<li>Choice: the frame, which knows its rolls</li>');
});
