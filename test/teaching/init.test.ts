/** @module-tag slow */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { marked } from 'marked';
import { list } from 'tar';
import { expect, test } from 'vitest';
import { PACKAGE } from '../../src/files/package.js';
import { filesUnder } from '../../src/files/read.js';
import { folderWith } from '../support/folder.js';
import { runProgram } from '../support/program.js';
import { workbook } from '../support/workbook.js';

function brokenLinksIn(page: string) {
  const targets: string[] = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    if (token.type === 'link' || token.type === 'image') targets.push(token.href.replace(/#.*/, ''));
  });
  return targets.filter((target) => !/^\w+:/.test(target) && !existsSync(join(dirname(page), decodeURI(target))));
}

function namesIn(tarball: string) {
  const names: string[] = [];
  list({ file: tarball, sync: true, onReadEntry: ({ path }) => names.push(path) });
  return names;
}

test('init makes a course that carries the built tool, and whose lessons link to nothing outside it', async () => {
  const parent = folderWith();
  const course = join(parent, 'autumn', 'my course');
  const { status, stdout } = await workbook(['init', 'autumn/my course'], { cwd: parent });
  expect(stdout).toContain('Made a course in autumn/my course.');
  expect(status).toBe(0);

  const { dependencies, scripts } = JSON.parse(readFileSync(join(course, 'package.json'), 'utf8'));
  expect(scripts).toMatchObject({ start: 'node workbook.js', test: 'vitest run' });
  expect(scripts).not.toHaveProperty('prepare');
  const packed = namesIn(join(course, dependencies[PACKAGE.name].replace('file:', '')));
  expect(packed).toEqual(expect.arrayContaining(['package/dist/cli/main.js', 'package/dist/api/index.d.ts']));
  expect(packed.filter((name) => /^package\/(test|docs\/api|diagrams\/site)\//.test(name))).toEqual([]);

  const pages = [join(course, 'README.md'), ...filesUnder(join(course, 'iterations'), /\.md$/)];
  expect(pages.length).toBeGreaterThan(5);
  expect(pages.flatMap((page) => brokenLinksIn(page).map((link) => `${relative(course, page)}: ${link}`))).toEqual([]);

  const early = await runProgram(process.execPath, ['workbook'], course);
  expect(early).toMatchObject({ status: 2, stderr: expect.stringContaining('npm install') });
});

test('init fills the empty folder that the user is in, and does not replace it', async () => {
  const folder = folderWith();
  const { ino } = statSync(folder);
  expect(await workbook(['init', '.'], { cwd: folder })).toMatchObject({ status: 0 });
  expect(statSync(folder).ino).toBe(ino);
  const hidden = readdirSync(folder).filter((name) => name.startsWith('.'));
  expect(hidden.sort()).toEqual(['.gitattributes', '.gitignore', '.npmrc', '.vscode']);
});

test.each([
  ['a folder with a file in it', '.', 'This folder is not empty: it has .notes in it.'],
  ['a file', '.notes', 'is a file'],
  ['a path through a file', '.notes/course', 'where a folder is needed'],
])('init refuses %s, and changes nothing', async (_, target, message) => {
  const folder = folderWith({ '.notes': 'mine' });
  const { status, stderr } = await workbook(['init', target], { cwd: folder });
  expect(stderr).toContain(message);
  expect(status).toBe(2);
  expect(readdirSync(folder)).toEqual(['.notes']);
  expect(readFileSync(join(folder, '.notes'), 'utf8')).toBe('mine');
});
