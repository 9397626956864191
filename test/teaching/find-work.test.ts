// Hand-ins as students and their systems really send them.
import { symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { findChapter, openCourse } from '../../src/course/course.js';
import { entryAt } from '../../src/files/entries.js';
import { LIMITS } from '../../src/model/limits.js';
import { findWork } from '../../src/teaching/hand-in/find-work.js';
import { handInsAt } from '../../src/teaching/marking/class-list.js';
import { ROOT } from '../support/binary.js';
import { type Files, folderWith } from '../support/folder.js';
import { inside, zipped } from '../support/hand-ins.js';

const course = openCourse(ROOT);
const bowling = findChapter(course, 'bowling');
const WORK = { 'code/main.ts': 'mine', 'design/classes.puml': 'my design' };
const OTHER = { 'code/main.ts': 'not this' };

const textsOf = (files: ReadonlyMap<string, Uint8Array>) =>
  Object.fromEntries([...files].map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
const workAt = (folder: string) => findWork([entryAt(folder)], course, bowling);
const zipsDeep = async (depth: number): Promise<Files> =>
  depth === 0 ? WORK : { [`${depth}.zip`]: await zipped(await zipsDeep(depth - 1)) };

describe('the work is found', () => {
  test.each<[string, () => Files | Promise<Files>]>([
    ['in extra folders', () => inside('Group 7/final (2)/bowling', WORK)],
    ['in zips inside zips', () => zipsDeep(LIMITS.zipDepth)],
    [
      'among what a Mac and npm leave',
      async () => ({
        'Archive.ZIP': await zipped({
          ...inside('__MACOSX/bowling', OTHER),
          ...inside('bowling', { ...WORK, '.DS_Store': '', 'code/._main.ts': '', 'node_modules/a/index.js': '' }),
        }),
      }),
    ],
    [
      'in a whole course folder',
      () => ({
        ...inside('course/work/bowling', WORK),
        ...inside('course/work/monopoly-1-moves', OTHER),
        ...inside('course/work/bowling-challenge', OTHER),
        ...inside('course/work/backups/bowling-2026', OTHER),
        'course/iterations/bowling/design/classes.puml': '',
      }),
    ],
    [
      "in PowerShell's zip, which has backslashes",
      async () => ({ 'a.zip': await zipped({ 'b\\code\\main.ts': 'mine', 'b\\design\\classes.puml': 'my design' }) }),
    ],
  ])('%s', async (_, files) => {
    const found = await workAt(folderWith(await files()));
    expect(textsOf(found.files)).toEqual(WORK);
    expect(found.otherCopies).toEqual([]);
  });

  test('in the later of two copies, whatever they are called', async () => {
    const folder = folderWith({ ...inside('a-draft', WORK), ...inside('final', OTHER) });
    utimesSync(join(folder, 'final/code/main.ts'), 1000, 1000);
    const found = await workAt(folder);
    expect(textsOf(found.files)).toEqual(WORK);
    expect(found.otherCopies).toEqual([join(folder, 'final')]);
  });
});

describe('a hand-in is refused, with the reason,', () => {
  test.each<[string, () => Files | Promise<Files>, string]>([
    ['with no work', () => ({ 'report.pdf': '' }), 'neither design/ nor code/'],
    ['with another chapter', () => inside('monopoly-1-moves', WORK), 'work on monopoly-1-moves, but none on bowling'],
    ['in another kind of archive', () => ({ 'work.rar': '' }), 'work.rar is not a zip'],
    ['in half a zip', async () => ({ 'a.zip': (await zipped(WORK)).slice(0, 150) }), 'damaged'],
    ['in too many zips', () => zipsDeep(LIMITS.zipDepth + 1), `limit of ${LIMITS.zipDepth} zips`],
    [
      'with an entry that leaves its folder',
      async () => {
        const bytes = Buffer.from(await zipped({ ...WORK, 'UP/UP/out.txt': '' })).toString('latin1');
        return { 'a.zip': Buffer.from(bytes.replaceAll('UP/UP/', '../../'), 'latin1') };
      },
      'leaves its folder: ../../out.txt',
    ],
    [
      'that would unpack past the limit',
      async () => ({ 'a.zip': await zipped({ 'code/big.ts': new Uint8Array(LIMITS.workBytes + 1) }) }),
      `The limits are ${LIMITS.workFiles} and ${LIMITS.workBytes}`,
    ],
  ])('%s', async (_, files, reason) => {
    await expect(workAt(folderWith(await files()))).rejects.toThrow(reason);
  });

  test.skipIf(process.platform === 'win32')("with a link to a classmate's file", async () => {
    const folder = folderWith({ ...inside('ada', WORK), ...inside('ben', WORK) });
    symlinkSync(join(folder, 'ben/code/main.ts'), join(folder, 'ada/code/copy.ts'));
    const [ada] = await handInsAt(folder);
    await expect(findWork(ada.uploads, course, bowling)).rejects.toThrow('link');
  });
});

test.each([
  ['quillé', Buffer.from('quille\u0301')],
  ['peão', iconv.encode('peão', 'cp850')],
  ['kręgle', iconv.encode('kręgle', 'cp852')],
  ['кегля', iconv.encode('кегля', 'cp866')],
  ['瓶子', iconv.encode('瓶子', 'gbk')],
])('%s.ts keeps its name in a zip from macOS or Windows', async (name, bytes) => {
  const blank = 'Q'.repeat(bytes.length);
  const zip = Buffer.from(await zipped({ [`code/${blank}.ts`]: '', 'code/main.ts': `import './${name}.js';` }));
  for (let at; (at = zip.indexOf(blank)) >= 0;) bytes.copy(zip, at);
  const { files } = await workAt(join(folderWith({ 'a.zip': zip }), 'a.zip'));
  expect([...files.keys()].sort()).toEqual(['code/main.ts', `code/${name}.ts`].sort());
});

describe('the class is read', () => {
  const classIn = async (files: Files) => handInsAt(join(folderWith({ 'all.zip': await zipped(files) }), 'all.zip'));

  test("from Moodle's folders and flat files, with two students of one name kept apart", async () => {
    const work = await zipped(WORK);
    expect(
      await classIn({
        'Ada Lovelace_12_assignsubmission_file/bowling.zip': work,
        'Ada Lovelace_12_assignsubmission_onlinetext/onlinetext.html': '',
        'Wei Li_13_assignsubmission_file_/bowling.zip': work,
        'Wei Li_14_assignsubmission_file_bowling.zip': work,
      }),
    ).toMatchObject([
      { student: 'Ada Lovelace', id: '12' },
      { student: 'Wei Li (13)', id: '13' },
      { student: 'Wei Li (14)', id: '14' },
    ]);
  });

  test("from Canvas's files, where a late upload replaces an early one", async () => {
    const [ada, ...others] = await classIn({
      'lovelaceada_12_999_bowling.zip': await zipped(OTHER),
      'lovelaceada_LATE_12_1000_bowling-1.zip': await zipped(WORK),
    });
    expect([ada, others]).toMatchObject([{ student: 'lovelaceada', id: '12', isLate: true }, []]);
    expect(textsOf((await findWork(ada.uploads, course, bowling)).files)).toEqual(WORK);
  });

  test("from Gradescope's export, inside its top folder", async () => {
    const handIns = await classIn(
      inside('assignment_5_export', {
        ...inside('submission_101/bowling', WORK),
        ...inside('submission_102/bowling', WORK),
        'submission_metadata.yml': '',
      }),
    );
    expect(handIns.map(({ student }) => student)).toEqual(['submission_101', 'submission_102']);
  });

  test('whole, when one student or the lecturer has called a folder "work" or "code"', async () => {
    const handIns = await classIn({ ...inside('ada', WORK), ...inside('ben', WORK), ...inside('work', WORK) });
    expect(handIns.map(({ student }) => student)).toEqual(['ada', 'ben', 'work']);
  });
});
