import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { memberText } from '../../src/model/notation.js';
import { folderWith, type Files } from '../support/folder.js';
import { keeping } from '../../src/model/forms.js';
import { arrowsOf } from './arrows.js';

function diagramOf(code: string | Files) {
  const { diagram, problems } = extractClasses(
    folderWith(typeof code === 'string' ? { 'a.ts': `export {};\n${code}` } : code),
  );
  expect(problems).toEqual([]);
  return keeping(diagram);
}

const classOf = (code: string) => diagramOf(code).classes[0]!;

describe('boxes', () => {
  test('classes, abstract classes, interfaces and enums each get their kind', () => {
    const { classes } = diagramOf(
      `class A<T extends object, U = T> {} abstract class B {} interface C {} enum D { X, 'y z' }`,
    );
    expect(classes.map(({ name, kind }) => `${kind} ${name}`)).toEqual([
      'class A',
      'abstract B',
      'interface C',
      'enum D',
    ]);
    expect(classes[0]?.typeParameters).toEqual(['T extends object', 'U = T']);
    expect(classes[3]?.literals.map(({ name }) => name)).toEqual(['X', 'y z']);
  });

  test('a class with no name takes that of its variable, its function or its file', () => {
    const { classes } = diagramOf({
      'shopping-cart.ts': `export default class {}\n/** Held. */\nexport const Held = class {};\nexport function Mixed() { return class {}; }`,
    });
    expect(classes.map(({ name }) => name)).toEqual(['ShoppingCart', 'Held', 'Mixed']);
    expect(classes[1]?.note).toBe('Held.');
  });

  test('merged declarations are one box', () => {
    const { classes } = diagramOf(`interface A { x: number } class A { y = 1 } namespace A { export const z = 1 }`);
    expect(classes).toMatchObject([{ kind: 'class', attributes: [{ name: 'x' }, { name: 'y' }] }]);
  });

  test('classes of one name are told apart by folder, file or namespace', () => {
    const diagram = diagramOf({
      'cards/card.ts': 'export class Card {}',
      'ui/card.ts': `import { Card as Model } from '../cards/card.js';\nexport class Card { model = new Model(); }`,
      'a.ts': 'export class Item {}\nnamespace N { export class Tag {} }\nnamespace M { export class Tag {} }',
      'b.ts': 'export class Item {}',
    });
    expect(diagram.classes.map(({ name }) => name)).toEqual([
      'a.Item',
      'N.Tag',
      'M.Tag',
      'b.Item',
      'cards.Card',
      'ui.Card',
    ]);
    expect(arrowsOf(diagram)).toEqual(['ui.Card association cards.Card model 1']);
  });
});

describe('members', () => {
  test('attributes have their visibility and their declared or inferred type', () => {
    const { attributes } = classOf(`class A {
      #a = 1; private b?: string; protected static readonly C = 3; d = [true]; e!: (n: number) => void;
      f!: { x: number; // across
            y: number };
      constructor(readonly g: number, plain: string) {}
    }`);
    expect(attributes.map(memberText)).toEqual([
      '-a : number',
      '-b? : string',
      '#C : number',
      '+d : boolean[]',
      '+e : (n: number) => void',
      '+f : { x: number; y: number }',
      '+g : number',
    ]);
    expect(attributes[2]).toMatchObject({ isStatic: true, isReadonly: true });
  });

  test('a getter and its setter are one attribute', () => {
    const { attributes } = classOf(
      `class A { get a() { return 1 } set a(v) {} get b() { return '' } set c(v: boolean) {} }`,
    );
    expect(attributes.map((each) => `${memberText(each)} ${each.accessor}`)).toEqual([
      '+a : number get set',
      '+b : string get',
      '+c : boolean set',
    ]);
  });

  test('overloads, arrow functions and constructors are operations, and the body behind overloads is not', () => {
    const { operations } = classOf(`abstract class A {
      protected constructor(n = 1, ...rest: string[]) {}
      f(a: string): string; f(a: number): number; f(a: unknown) { return a }
      g = async (x?: number) => x ?? 0;
      abstract h<T>(this: A, t: T): T;
    }`);
    expect(operations.map(memberText)).toEqual([
      '#constructor(n? : number, ...rest : string[])',
      '+f(a : string) : string',
      '+f(a : number) : number',
      '+g(x? : number) : Promise<number>',
      '+h<T>(t : T) : T',
    ]);
    expect(operations[4]?.isAbstract).toBe(true);
  });

  test('doc comments become notes, and other comments do not', () => {
    const box = classOf(`/**\n * One.\n *\n * Two.\n */\nclass A {
      // plain
      a = 1;
      /** @param b Its b. */
      constructor(public b: number, /** Its c. */ public c: number) {}
    }`);
    expect([box, ...box.attributes].map(({ note }) => note)).toEqual(['One.\n\nTwo.', undefined, 'Its b.', 'Its c.']);
  });

  test('no type holds a path', () => {
    const { classes } = diagramOf({
      'a.ts': `import * as b from './b.js';\nexport class A { all = b; one = b.make(); two!: import('./b.js').B }`,
      'b.ts': 'export class B {}\nexport const make = () => new B();',
    });
    expect(classes[0]?.attributes.map(({ type }) => type)).toEqual(['typeof import("b")', 'B', 'B']);
  });

  test('stubs are marked and listed, and a body that only sometimes throws is no stub', () => {
    const folder = folderWith({
      'a.ts': `export class A extends Error {
        constructor() { super(); throw new Error('not implemented: A.constructor'); }
        get b(): number { throw new Error("Not Implemented"); }
        c(x: boolean) { if (x) { throw new Error('not implemented'); } }
      }
      export const d = () => { throw new Error(\`not implemented\`); };`,
    });
    const { diagram, stubs } = extractClasses(folder);
    expect(stubs.map(({ subject, line }) => `${subject} ${line}`)).toEqual(['A.constructor 2', 'A.b 3', 'd 6']);
    expect(diagram.classes[0]?.operations.map(({ isStub }) => isStub)).toEqual([true, undefined]);
  });
});

describe('relations', () => {
  test.each([
    ['B', '1'],
    ['B | null', '0..1'],
    ['B | undefined', '0..1'],
    ['B[]', '*'],
    ['readonly B[] | undefined', '*'],
    ['ReadonlySet<B>', '*'],
    ['Map<string, B[]>', '*'],
    ['Record<string, B>', '*'],
    [`Record<'x' | 'y', B>`, '*'],
    ['{ [key: string]: B }', '*'],
    ['[B, string, B]', '2'],
    ['[B, ...B[]]', '*'],
    ['Pair', '2'],
    ['Tree', '*'],
    ['Readonly<B>', '1'],
    ['B & { tag: 1 }', '1'],
    ['T', '1'],
  ])('a field of type %s is an association with multiplicity %s', (type, multiplicity) => {
    const diagram = diagramOf(
      `class B { b = 1 } type Pair = readonly [B, B]; type Tree = B | Tree[]; class A<T extends B> { f!: ${type} }`,
    );
    expect(arrowsOf(diagram)).toEqual([`A association B f ${multiplicity}`]);
  });

  test('optional, static, inferred, enum and union fields are associations too', () => {
    const diagram = diagramOf(`class B { b = 1 } class C { c = 1 } enum E { X, Y }
      class A { a?: B; static one = new A(new C()); e = E.X; maybe?: E; either!: B | C; constructor(private c: C) {} }`);
    expect(arrowsOf(diagram)).toEqual([
      'A association B a 0..1',
      'A association A one 1',
      'A association E e 1',
      'A association E maybe 0..1',
      'A association B either 0..1',
      'A association C either 0..1',
      'A association C c 1',
    ]);
  });

  test('parameters, results, creation and static calls are dependencies, where no stronger line stands', () => {
    const diagram = diagramOf(`class P {} class R {} class N {} class S { static s() {} } class K {} class Held {}
      class A { held!: Map<K, Held>; f(p: (p: P) => void, h: Held, a: A): Promise<R[]> { new N(); S.s(); throw 1; } }`);
    expect(arrowsOf(diagram)).toEqual([
      'A association Held held *',
      'A dependency K',
      'A dependency P',
      'A dependency R',
      'A dependency N',
      'A dependency S',
    ]);
  });

  test('a class that is only reached through another is a use, and gets no line', () => {
    const diagram = diagramOf(`class C { go() {} } class B { c = new C() } class A { f(b: B) { b.c.go(); } }`);
    expect(arrowsOf(diagram)).toEqual(['B association C c 1', 'A dependency B']);
    expect(diagram.classes[2]?.uses).toEqual(['B', 'C']);
  });

  test('inheritance is drawn where it is declared, and never guessed from shape', () => {
    const diagram = diagramOf(`interface I { f(): void } interface J extends I {}
      class A implements J { f() {} } class B extends A {} class Alike { f() {} } class Oops extends Error {}`);
    expect(arrowsOf(diagram)).toEqual(['J inheritance I', 'A realization J', 'B inheritance A']);
    expect(diagram.classes.at(-1)?.outsideSupertypes).toEqual(['Error']);
  });

  test('a single file is drawn with empty boxes for the classes that its lines lead to', () => {
    const folder = folderWith({
      'a.ts': `import { B } from './b.js';\nexport class A extends B { when = new Date(); }`,
      'b.ts': 'export abstract class B { b = new C(); }\nclass C {}',
    });
    const { diagram } = extractClasses(join(folder, 'a.ts'));
    expect(diagram.classes).toMatchObject([{ name: 'A' }, { name: 'B', kind: 'abstract', attributes: [] }]);
    expect(arrowsOf(diagram)).toEqual(['A inheritance B']);
  });
});
