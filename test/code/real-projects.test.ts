import { describe, expect, test } from 'vitest';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { type Files, folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';
import { arrowsOf } from './arrows.js';

const tsconfig = (options: object = {}) => JSON.stringify({ compilerOptions: { lib: ['es2022'], ...options } });
const using = (typescript: string) => JSON.stringify({ devDependencies: { typescript } });
const problemsIn = (files: Files) => extractClasses(folderWith(files)).problems;
const codesIn = (files: Files) => problemsIn(files).map(({ fix }) => /TS\d+/.exec(fix ?? '')?.[0]);

describe('a project is read as its own TypeScript reads it', () => {
  const lamp = { 'lamp.ts': 'export class Lamp { watts: number; }' };

  test.each([
    ['version 5', { 'package.json': using('^5.2.0'), 'tsconfig.json': tsconfig() }, []],
    ['version 5 with no tsconfig', { 'package.json': using('5.x') }, []],
    ['no version', { 'tsconfig.json': tsconfig() }, []],
    ['version 5, strict', { 'package.json': using('~5.2.0'), 'tsconfig.json': tsconfig({ strict: true }) }, ['TS2564']],
    ['version 6', { 'package.json': using('^6.0.0'), 'tsconfig.json': tsconfig() }, ['TS2564']],
    [
      'version 6 installed',
      {
        'package.json': using('>=4'),
        'node_modules/typescript/package.json': '{ "version": "6.0.1" }',
        'tsconfig.json': tsconfig(),
      },
      ['TS2564'],
    ],
  ])('%s', (_, files, codes) => {
    expect(codesIn({ ...lamp, ...files })).toEqual(codes);
  });

  test('what only version 6 forbids is no error in version 4', () => {
    const files = {
      'tsconfig.json': tsconfig({ strict: true, module: 'commonjs' }),
      'server.d.ts': "declare module 'server' { function start(): void; namespace start {} export = start; }",
      'app.ts': `import './app.css';
        import * as start from 'server';
        module Shop { export class Till {} }
        export class App { size = this.base * 2; constructor(private base: number) {} }
        try { start(); } catch (error) { error.message; }`,
    };
    expect(codesIn({ ...files, 'package.json': using('^4.1.0') })).toEqual([]);
    expect(codesIn({ ...files, 'package.json': using('^6.0.0') })).toHaveLength(5);
  });
});

describe('a package that is not installed', () => {
  test('is one error, whatever follows from it', () => {
    const problems = problemsIn({
      'a.ts':
        "import { on, View } from '@ui/kit/core';\non((event) => event);\nexport class A extends View { f() { return this.props; } }",
      'b.ts': "import { on } from '@ui/kit';\non(1);\nexport const size: number = 'large';",
    });
    expect(problems.map(({ fix }) => fix)).toEqual([
      expect.stringContaining('npm install @ui/kit"'),
      expect.stringContaining('TS2322'),
    ]);
  });

  test('is not blamed for a wrong path or alias', () => {
    const problems = problemsIn({
      'tsconfig.json': tsconfig({ paths: { '@app/*': ['./*'] } }),
      'a.ts': "export { B } from './b.js';\nexport { C } from '@app/c.js';",
    });
    expect(problems.map(({ fix }) => fix)).toEqual(Array(2).fill(expect.stringContaining('Check the path')));
  });

  test('may be the one that a tsconfig extends', () => {
    const [problem] = problemsIn({
      'tsconfig.json': '{ "extends": "@bases/node/tsconfig.json" }',
      'a.ts': 'export {};',
    });
    expect(problem.fix).toContain('npm install @bases/node"');
  });
});

test('descriptions of libraries are not drawn', () => {
  const { diagram } = extractClasses(
    folderWith({
      'libraries.d.ts':
        "declare namespace Maps { class Pin {} }\ndeclare module 'charts' { interface Axis {} }\ninterface Own {}",
      'trip.ts':
        'declare global { interface Session {} }\ndeclare class Widget {}\nexport class Trip { pin?: Maps.Pin; }',
    }),
  );
  expect(diagram.classes.map(({ name }) => name)).toEqual(['Own', 'Trip']);
});

describe('a mixin', () => {
  const code = `const Timed = <B extends new (...args: any[]) => object>(Base: B) => class extends Base { age(): number { return 0; } };
    export class Note {}
    export class TimedNote extends Timed(Note) {}`;

  test('is drawn as a superclass', () => {
    const { diagram } = extractClasses(folderWith({ 'note.ts': code }));
    expect(diagram.classes[0]).toMatchObject({ name: 'Timed', stereotypes: ['mixin'], operations: [{ name: 'age' }] });
    expect(arrowsOf(diagram)).toHaveLength(2);
  });

  test.each([
    ['age', 0],
    ['colour', 1],
  ])('need not be in a design that draws %s() in the subclass', async (name, status) => {
    const cwd = folderWith({
      'note.ts': code,
      'd.puml': `@startuml\nclass TimedNote {\n+${name}()\n}\nNote <|-- TimedNote\n@enduml`,
    });
    const compared = await workbook(['compare', 'd.puml', '.', '--strict'], { cwd });
    expect(compared.status).toBe(status);
    expect(compared.stdout).not.toContain('only in code');
  });
});

test('a field that may hold a value in place of an object is shown beside its line', async () => {
  const cwd = folderWith({
    'bay.ts': `export class Car {}
      type Use = 'closed' | Car;
      export class Bay { now: 'free' | Car = 'free'; past: Use[] = []; next: Car | null = null; byPlate = new Map<string, Car>(); }`,
  });
  const { stdout } = await workbook(['draw', '.', '--format', 'puml'], { cwd });
  expect(stdout.match(/^ +\+\w+/gm)).toEqual(['  +now', '  +past']);
});

test('what draw writes agrees with its code, whatever its members are called', async () => {
  const names =
    '__init__ __str__ __proto2__ _x_ get set new create delete static abstract async readonly void int double number string def operator toString $ ünï'.split(
      ' ',
    );
  const cwd = folderWith({
    'odd.ts': `export interface Visit { Visit(place: string): void; }
      export enum Cup { 'not rolled', rolled }
      export class Step { constructor() {} Step(): number { return 1; } }
      export class Methods { ${names.map((name) => `${name}(size: number): void {}`).join('\n')} }
      export class Fields { ${names.map((name) => `${name}: number = 1;`).join('\n')} }`,
  });
  await workbook(['draw', 'odd.ts', '--out', 'odd.puml'], { cwd });
  const { stdout } = await workbook(['compare', 'odd.puml', 'odd.ts', '--strict', '--json'], { cwd });
  expect(JSON.parse(stdout).findings).toEqual([]);
});
