import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openCourse } from '../../src/course/course.js';
import { Cache } from '../../src/files/cache.js';
import { readFolder } from '../../src/files/read.js';
import { writeHomePages } from '../../src/site/home-pages.js';
import * as prose from '../../src/site/prose/prose-pages.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { codeIn, smallCourse } from './small-course.js';

const LESSON = 'site/chapters/lamps/lesson.html';

async function pagesOf(root: string) {
  const course = openCourse(root);
  const cache = new Cache(join(root, '.workbook'));
  await writeHomePages(course, { chapters: course.chapters.map((chapter) => ({ chapter })) }, cache);
  const pages = readFolder(join(root, 'diagrams'));
  return Object.fromEntries([...pages].map(([address, content]) => [address, Buffer.from(content).toString()]));
}

test('whatever a lesson links to gets a page or a copy inside diagrams/', async () => {
  const { root } = smallCourse({
    'iterations/lamps/README.md': '[a](../../docs/ideas.md#one) [b](tests/acceptance) ![c](my%20photo.png)',
    'iterations/lamps/my photo.png': 'pixels',
    'docs/ideas.md': '# Ideas\n[back](../iterations/lamps/)',
  });
  const pages = await pagesOf(root);
  expect(pages[LESSON]).toContain('href="../../files/docs/ideas.md.html#one"');
  expect(pages[LESSON]).toContain('src="../../files/iterations/lamps/my%20photo.png"');
  expect(pages['site/files/iterations/lamps/my photo.png']).toBe('pixels');
  expect(pages['site/files/iterations/lamps/tests/acceptance.html']).toContain('a lamp keeps its name');
  expect(pages['site/files/docs/ideas.md.html']).toContain('href="../../chapters/lamps/lesson.html"');
  expect(pages['index.html']).toContain('>Ideas</a>');
});

test('a link to a script, or to a missing, hidden, private or outside file, is said to lead nowhere', async () => {
  const outside = folderWith({ 'diary.txt': 'PRIVATE' });
  const targets = ['javascript:void(0)', 'gone.md', '../../.notes', '../../work/old/a.ts', 'elsewhere/diary.txt'];
  const { root } = smallCourse({
    'iterations/lamps/README.md': targets.map((target) => `[link](${target})`).join(' '),
    '.notes': 'PRIVATE',
    'work/old/a.ts': 'PRIVATE',
  });
  symlinkSync(outside, join(root, 'iterations/lamps/elsewhere'), 'junction');
  const pages = await pagesOf(root);
  expect(pages[LESSON].match(/not in these pages/g)).toHaveLength(5);
  expect(Object.values(pages).join()).not.toContain('PRIVATE');
});

test('a debrief, and a link into a withheld solution, lie behind a shut gate', async () => {
  const { root } = smallCourse({ 'iterations/lamps/DEBRIEF.md': '# Ours\n[code](solution/lamp.ts)' });
  const pages = await pagesOf(root);
  const shut = /<details class="gate" data-gate="lamps design">[^]*/;
  expect(shut.exec(pages['site/chapters/lamps/debrief.html'])?.[0]).toContain('Ours');
  expect(shut.exec(pages['site/files/iterations/lamps/solution/lamp.ts.html'])?.[0]).toContain('class Lamp');
  expect(pages[LESSON]).not.toMatch(shut);
});

test('a chapter with no lesson has a page that says so', async () => {
  const { root, path } = smallCourse();
  rmSync(path('iterations/lamps/README.md'));
  expect((await pagesOf(root))[LESSON]).toContain('README.md cannot be shown');
});

test('shared pages are made again only when a source or a page has changed', async () => {
  const { root, path } = smallCourse({ 'iterations/lamps/README.md': '[soon](notes.md)' });
  const first = await pagesOf(root);
  const made = vi.spyOn(prose, 'prosePages');
  onTestFinished(() => made.mockRestore());
  expect(await pagesOf(root)).toEqual(first);
  expect(made).not.toHaveBeenCalled();

  rmSync(path('diagrams/site/site.js'));
  writeFiles(root, { 'iterations/lamps/notes.md': '# Notes' });
  const later = await pagesOf(root);
  expect(made).toHaveBeenCalledOnce();
  expect(later['site/site.js']).toBe(first['site/site.js']);
  expect(later[LESSON]).toContain('notes.md.html');
});

test('the pages are the same to the byte wherever the course lies', async () => {
  expect(await pagesOf(smallCourse().root)).toEqual(await pagesOf(smallCourse().root));
});

test('nothing in diagrams/ tells which chapters a student has begun, or how they stand', async () => {
  const published = async (files: Record<string, string>) => {
    const course = smallCourse(files);
    expect((await course.run('diagrams', '--timeout', '60')).status).toBe(0);
    return { pages: readFolder(course.path('diagrams')), progress: course.read('.workbook/progress.js') };
  };
  const [visitor, student] = [await published({}), await published(codeIn('work/lamps/code'))];
  expect(student.pages).toEqual(visitor.pages);
  expect([visitor, student].map(({ progress }) => progress.includes('behaviour'))).toEqual([false, true]);
});
