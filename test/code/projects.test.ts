import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { LIMITS } from '../../src/model/limits.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { arrowsOf } from './arrows.js';

const namesAt = (path: string) => extractClasses(path).diagram.classes.map(({ name }) => name);
const messagesAt = (path: string) => extractClasses(path).problems.map(({ message }) => message);
const tsconfig = (compilerOptions: object, rest = {}) =>
  JSON.stringify({ compilerOptions: { lib: ['es2022'], ...compilerOptions }, ...rest });

describe('which files are drawn', () => {
  test('tests, compiler output and packages are not', () => {
    const folder = folderWith({
      'a.ts': 'export class A {}',
      'a.test.ts': 'export class InTest {}',
      'tests/fake.ts': 'export class Fake {}',
      'dist/a.d.ts': 'export declare class Built {}',
      'dist/a.js': '',
      'node_modules/p/index.ts': 'export class InPackage {}',
    });
    expect(namesAt(folder)).toEqual(['A']);
    expect(namesAt(join(folder, 'tests'))).toEqual(['Fake']);
  });

  test('a tsconfig is followed through references, extends and paths, but only the path is drawn', () => {
    const folder = folderWith({
      'tsconfig.json': '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] } // solution',
      'base.json': tsconfig({ paths: { '@/*': ['./src/*'] } }),
      'tsconfig.app.json': '{ "extends": "./base.json", "include": ["src"], "exclude": ["src/shop/old.ts"] }',
      'src/shop/cart.ts': `import { Item } from '@/shop/item';\nimport { Base } from '@/base';\nexport class Cart extends Base { items: Item[] = []; }`,
      'src/shop/item.ts': 'export class Item {}',
      'src/shop/old.ts': 'export class Old {}',
      'src/base.ts': 'export class Base { wrong: number = ""; }',
    });
    const { diagram, problems, files } = extractClasses(join(folder, 'src', 'shop'));
    expect(problems).toEqual([]);
    expect(arrowsOf(diagram)).toEqual(['Cart association Item items *']);
    expect(diagram.classes[0]?.outsideSupertypes).toEqual(['Base']);
    expect(diagram.caption).toBe('Not drawn: 1 file that tsconfig.json leaves out.');
    expect(files).toEqual(expect.arrayContaining([join(folder, 'base.json'), join(folder, 'src', 'base.ts')]));
  });

  test('a folder that the tsconfig above does not cover is drawn, and is not held to its options', () => {
    const folder = folderWith({
      'tsconfig.json': tsconfig({ noUnusedLocals: true }),
      '.hidden/a.ts': 'export class A { private unused = 1; }',
    });
    expect(extractClasses(join(folder, '.hidden'))).toMatchObject({
      problems: [],
      diagram: { classes: [{ name: 'A' }] },
    });
  });

  test('packages with a tsconfig each are one diagram', () => {
    const folder = folderWith({
      'one/tsconfig.json': tsconfig({ paths: { two: ['../two/b.ts'] } }),
      'one/a.ts': `import { B } from 'two';\nexport class A { b = new B(); }`,
      'two/tsconfig.json': tsconfig({}),
      'two/b.ts': 'export class B {}',
    });
    expect(namesAt(folder)).toEqual(['A', 'B']);
    expect(arrowsOf(extractClasses(folder).diagram)).toEqual(['A association B b 1']);
  });

  test('a project that is not strict keeps its optional associations, and gets no strict errors', () => {
    const folder = folderWith({
      'tsconfig.json': tsconfig({ strict: false }),
      'a.ts': 'export class A { next: A | null; last: A = null; }',
    });
    const { diagram, problems } = extractClasses(folder);
    expect(problems).toEqual([]);
    expect(arrowsOf(diagram)).toEqual(['A association A next 0..1', 'A association A last 1']);
  });
});

describe('code with errors', () => {
  test('is drawn, and each error has its file, line and subject', () => {
    const folder = folderWith({
      'a.ts': `export class A {\n  size(): number {\n    return 'big';\n  }\n}`,
      'b.ts': 'export class B { f( }',
    });
    const { diagram, problems } = extractClasses(folder);
    expect(diagram.classes.map(({ name }) => name)).toEqual(['A', 'B']);
    expect(problems).toMatchObject([
      { rule: 'does-not-compile', file: join(folder, 'a.ts'), line: 3, subject: 'A.size' },
      { file: join(folder, 'b.ts'), line: 1 },
    ]);
  });

  test('the browser and Node are known to code that uses them, and their misuse is still an error', () => {
    const folder = folderWith({
      'a.ts': `export class A { f() { console.log(document.title, import.meta.url); Error.captureStackTrace(this); process.exit({}); } }`,
    });
    expect(messagesAt(folder)).toEqual([expect.stringContaining(`Argument of type '{}'`)]);
  });

  test('the console is known just where the tsconfig provides it', () => {
    const code = { 'a.ts': 'export class A { f() { console.log(1); } }' };
    expect(messagesAt(folderWith(code))).toEqual([]);
    expect(messagesAt(folderWith({ ...code, 'tsconfig.json': tsconfig({ types: [] }) }))).toEqual([
      expect.stringContaining(`Cannot find name 'console'`),
    ]);
  });

  test('a global that clashes with one of the browser is an error', () => {
    expect(messagesAt(folderWith({ 'a.ts': 'class Node {}' }))).toEqual([`Duplicate identifier 'Node'.`]);
  });

  test('a broken tsconfig is reported', () => {
    const folder = folderWith({ 'tsconfig.json': '{ "extends": "./gone.json" }', 'a.ts': 'export class A {}' });
    expect(extractClasses(folder).problems).toMatchObject([
      { file: join(folder, 'tsconfig.json'), message: `Cannot read file 'gone.json'.` },
    ]);
  });

  test('classes that extend each other are drawn so', () => {
    const folder = folderWith({ 'a.ts': 'export class A extends B {}\nexport class B extends A {}' });
    expect(arrowsOf(extractClasses(folder).diagram)).toEqual(['A inheritance B', 'B inheritance A']);
  });
});

describe('bad input', () => {
  test('a missing path, an empty folder and a file of another kind are each refused', () => {
    const folder = folderWith({ 'notes.txt': '' });
    expect(() => extractClasses(join(folder, 'gone'))).toThrow('no such file');
    expect(() => extractClasses(folder)).toThrow('no TypeScript files');
    expect(() => extractClasses(join(folder, 'notes.txt'))).toThrow('not a TypeScript file');
  });

  test('a file that ends in .TS is not passed over in silence', () => {
    expect(() => extractClasses(folderWith({ 'a.ts': '', 'B.TS': '' }))).toThrow('ending has capitals');
  });

  test('code with no classes gives a diagram that says so', () => {
    expect(extractClasses(folderWith({ 'a.ts': '' })).diagram.caption).toContain('no classes');
  });

  test('a binary or huge file is refused alone, and is a finding among others', () => {
    const folder = folderWith({
      'a.ts': 'export class A {}',
      'huge.ts': ' '.repeat(LIMITS.sourceBytes + 1),
      'video.ts': new Uint8Array([0x47, 0x40, 0, 0x10, 0, 0]),
    });
    expect(() => extractClasses(join(folder, 'video.ts'))).toThrow('binary');
    expect(messagesAt(folder)).toEqual([
      expect.stringContaining('limit on file size'),
      expect.stringContaining('binary'),
    ]);
    expect(namesAt(folder)).toEqual(['A']);
  });

  test('UTF-16 and Windows-1252 are read', () => {
    const folder = folderWith({
      'a.ts': Buffer.from('\uFEFFexport class Größe {}', 'utf16le'),
      'b.ts': Buffer.from('export class Café {}', 'latin1'),
    });
    expect(namesAt(folder)).toEqual(['Größe', 'Café']);
  });

  test('code that is nested past what the compiler can follow is refused', () => {
    const folder = folderWith({ 'a.ts': `export const a = ${'['.repeat(50_000)}${']'.repeat(50_000)};` });
    expect(() => extractClasses(folder)).toThrow('nested too deeply');
  });
});

test('a chain of imports that is too long for the compiler to follow is drawn all the same', () => {
  const count = 2000;
  const link = (n: number) =>
    `import type { C${(n + 1) % count} as Next } from './c${(n + 1) % count}.js';\nexport class C${n} { next?: Next }`;
  const folder = folderWith({
    ...Object.fromEntries(Array.from({ length: count }, (_, n) => [`ring/c${n}.ts`, link(n)])),
    'ring/main.ts': `import { one } from '../outside.js';\nexport const two: number = one + 1;`,
    'outside.ts': 'export const one = 1;',
  });
  const { diagram, problems } = extractClasses(join(folder, 'ring'));
  expect(problems).toEqual([]);
  expect(diagram.relations).toHaveLength(count);
});

test('a second reading sees edits, new files, deleted files and a changed tsconfig', () => {
  const folder = folderWith({
    'a.ts': `import { make } from './b.js';\nexport class A { x = make(); }`,
    'b.ts': 'export const make = () => 11;',
  });
  const typeOfX = () => extractClasses(folder).diagram.classes[0]?.attributes[0]?.type;
  expect(typeOfX()).toBe('number');
  writeFiles(folder, { 'b.ts': 'export const make = () => "";', 'c.ts': 'export class C { c: number }' });
  expect(typeOfX()).toBe('string');
  expect(messagesAt(folder)).toEqual([expect.stringContaining('has no initializer')]);
  writeFiles(folder, { 'tsconfig.json': tsconfig({ strictPropertyInitialization: false }) });
  expect(messagesAt(folder)).toEqual([]);
  rmSync(join(folder, 'b.ts'));
  expect(messagesAt(folder)).toEqual([expect.stringContaining('Cannot find module')]);
});
