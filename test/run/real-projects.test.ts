import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { recordRuns } from '../../src/run/record-runs.js';
import { type Files, folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';
import { outline, record } from './recording.js';

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const SIGN = 'class Sign { show(text: unknown) {} }\n';

async function failureOf(files: Files) {
  const [{ failure }] = await record(files);
  return failure && `${basename(failure.file)}:${failure.line} ${failure.message}`;
}

test('a referenced tsconfig gives its paths and settings, and it and JSON may be in any encoding', async () => {
  const [run] = await record({
    'tsconfig.json': '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
    'tsconfig.app.json': utf16('{ "compilerOptions": { "paths": { "@/*": ["./none/*"], "@/data/*": ["./data/*"] } } }'),
    'data/menu.json': Buffer.from('{ "dish": "Crêpe" }', 'latin1'),
    'data/drinks.json': utf16('["Thé"]'),
    'old/tsconfig.json': '{ "compilerOptions": { "target": "es2017" } }',
    'old/plate.ts': 'export class Plate { size?: number; }',
    'new/tsconfig.json': '',
    'new/cup.ts': 'export class Cup { size?: number; }',
    'script.ts': `import menu from '@/data/menu.json'; import drinks from '@/data/drinks.json';
      import { Plate } from './old/plate.js'; import { Cup } from './new/cup.js';
      ${SIGN} new Sign().show([menu.dish, drinks[0], 'size' in new Plate(), 'size' in new Cup()].join());`,
  });
  expect(run.failure).toBeUndefined();
  expect(outline(run).at(-1)).toBe('Sign.show("Crêpe,Thé,false,true")');
});

test.each([
  [{ 'tsconfig.json': '{\n"a": 1\n"b": 2 }' }, /^tsconfig.json:3 tsconfig.json cannot be read/],
  [{ 'package.json': utf16('{}') }, /^package.json:1 .* saved as UTF-8/],
  [{ 'script.ts': '/// <reference path="a.ts" />\nnew A();', 'a.ts': 'class A {}' }, /^script.ts:1 .*<reference path>/],
  [
    {
      'script.ts': "import './old/a.js';",
      'old/tsconfig.json': '{ "compilerOptions": { "target": "es2017" } }',
      'old/a.ts': "\n\n\n\n\n\nimport './gone.js';",
    },
    /^a.ts:7 Cannot find the file/,
  ],
])('a script that cannot load names the file and the cause: %#', async (files, expected) => {
  expect(await failureOf({ 'script.ts': SIGN, ...files })).toMatch(expected);
});

test('a script whose ending has capitals is not said to be missing', async () => {
  const code = folderWith({ 'SIGN.TS': SIGN });
  const [{ failure }] = await recordRuns([join(code, 'SIGN.TS')], { code });
  expect(failure?.message).toContain('in small letters');
});

describe('files that import each other', () => {
  const project = (type: string, shelf: string) => ({
    'package.json': `{ "type": "${type}" }`,
    'script.ts':
      "import { Shelf } from './shelf.js';\nexport const WIDTH = 3, NONE = undefined;\nexport class Base {}\nnew Shelf().fill();",
    'shelf.ts': `import { Base, NONE, WIDTH } from './script.js'\n${shelf}`,
  });
  const SHELF = 'export class Shelf { fill() { return WIDTH; } }';

  test.each([`${SHELF} const area = WIDTH * 2;`, `${SHELF} new Shelf().fill();`])(
    'fail as under Node: %s',
    async (shelf) => {
      expect(await failureOf(project('module', shelf))).toMatch(
        /^shelf.ts:2 ReferenceError: Cannot access 'WIDTH' before/,
      );
    },
  );

  test('run when each waits for the other, or as CommonJS', async () => {
    const later =
      'export class Shelf { kind?: typeof Base; fill(): Base { const all = { WIDTH, NONE }\nWIDTH.toFixed()\nreturn NONE ?? new Base(); } }';
    expect(await failureOf(project('module', later))).toBeUndefined();
    expect(await failureOf(project('commonjs', `${SHELF} const area = WIDTH * 2;`))).toBeUndefined();
  });
});

test('a class that is a function with a prototype is named by trace and by draw', async () => {
  const cwd = folderWith({
    'horn.ts': 'function Horn() {}\nHorn.prototype.blow = function () {};\nnew (Horn as any)().blow();',
  });
  const message = 'Horn is a function with a prototype';
  expect((await workbook(['trace', 'horn.ts', '--format', 'puml'], { cwd })).stderr).toContain(message);
  expect(extractClasses(cwd).diagram.caption).toContain(message);
});
