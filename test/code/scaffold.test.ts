import { chmodSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { scaffold } from '../../src/code/scaffold/scaffold.js';
import { namesWhatIsHeld } from '../../src/review/words/labels.js';
import { folderWith, writeFiles, type Files } from '../support/folder.js';
import { workbook } from '../support/workbook.js';
import { designOf } from './designs.js';

/** Scaffolds into a folder, and proves that the result compiles and that a second run adds nothing. */
function scaffolded(text: string, existing: Files = {}) {
  const folder = folderWith(existing);
  const { files, added, findings } = scaffold(designOf(text), folder, namesWhatIsHeld);
  writeFiles(folder, Object.fromEntries(files));
  expect(extractClasses(folder).problems).toEqual([]);
  expect(scaffold(designOf(text), folder, namesWhatIsHeld).files).toEqual(new Map());
  return { files: Object.fromEntries(files), added, messages: findings.map(({ message }) => message) };
}

describe('into an empty folder', () => {
  test('a class gets its fields, imports, signatures, doc comments and stubs', () => {
    const { files, messages } = scaffolded(`
      class ShoppingCart {
        -discount : int = 0
        +add(item : Item, count : int)
        +getDiscount()
        +isEmpty()
        {static} +named(names : List<String>) : ShoppingCart
      }
      note top of ShoppingCart : What a customer means to buy.
      interface Coupon
      ShoppingCart --> "*" Item
      ShoppingCart --> "0..1" Coupon`);
    expect(messages).toEqual([]);
    expect(Object.keys(files).sort()).toEqual(['coupon.ts', 'item.ts', 'shopping-cart.ts']);
    expect(files['shopping-cart.ts']).toBe(`import type { Coupon } from './coupon.js';
import { Item } from './item.js';

/** What a customer means to buy. */
export class ShoppingCart {
  private discount: number = 0;
  private items: Item[];
  private coupon: Coupon | undefined;

  constructor() {
    throw new Error('not implemented: ShoppingCart.constructor');
  }

  add(item: Item, count: number): void {
    throw new Error('not implemented: ShoppingCart.add');
  }

  getDiscount(): number {
    throw new Error('not implemented: ShoppingCart.getDiscount');
  }

  isEmpty(): boolean {
    throw new Error('not implemented: ShoppingCart.isEmpty');
  }

  static named(names: string[]): ShoppingCart {
    throw new Error('not implemented: ShoppingCart.named');
  }
}
`);
  });

  test('a subclass gets super(…), override, and what it owes its supertypes', () => {
    const { files } = scaffolded(`
      interface Drawable {
        +draw(scale : number)
      }
      abstract class Shape {
        +Shape(name : string, sides : int)
        {abstract} +area(scale : number) : number
        {abstract} +perimeter() : number
      }
      class Circle {
        +Circle(name : string)
        +area()
      }
      Drawable <|.. Shape
      Shape <|-- Circle`);
    expect(files['shape.ts']).toContain('abstract draw(scale: number): void;');
    expect(files['circle.ts']).toContain('super(name, 0); // To do: pass the real sides.');
    expect(files['circle.ts']).toContain('override area(scale: number): number {');
    expect(files['circle.ts']).toContain('override perimeter(): number {');
    expect(files['circle.ts']).toContain('override draw(scale: number): void {');
  });

  test('generics, overloads and enums are written out', () => {
    const { files } = scaffolded(`
      interface Store<T> {
        +save(item : T)
        +all() : List<T>
      }
      class Orders {
        +save(order : Order)
        +find(id : int) : Order
        +find(name : String) : Order
      }
      class Order
      enum Size {
        SMALL
        LARGE
      }
      Store <|.. Orders`);
    expect(files['orders.ts']).toContain('class Orders implements Store<Order> {');
    expect(files['orders.ts']).toContain('all(): Order[] {');
    expect(files['orders.ts']).toContain(
      'find(id: number): Order;\n  find(name: string): Order;\n  find(...args: unknown[]): unknown {',
    );
    expect(files['size.ts']).toBe('export enum Size {\n  SMALL,\n  LARGE,\n}\n');
  });

  test('what TypeScript cannot have is adapted, and said aloud', () => {
    const { files, messages } = scaffolded(`
      class "Bank Account" as A {
        -balance : Money
        -owner
        +open(default : int)
        +close() : when ready
      }
      A --|> B
      A --|> C`);
    expect(files['money.ts']).toBe('export type Money = unknown;\n');
    expect(files['bank-account.ts']).toContain('open(default_: number)');
    expect(messages).toEqual([
      'The design does not say what Money is, so the code declares it as unknown.',
      '"Bank Account" cannot be a name in TypeScript here, so the code has BankAccount.',
      'BankAccount does not inherit from C in the code: a class can extend only one class.',
      'The design gives BankAccount.owner no type, so the code has unknown.',
      '"default" cannot be a name in TypeScript here, so the code has default_.',
      '"when ready" is not a type that TypeScript can read, so the code has unknown.',
    ]);
  });

  test('types in the manner of Python and of Java packages are understood', () => {
    const { files } = scaffolded('class Item\nclass A {\n-items : List[Item]\n-best : org.shop.Item\n}');
    expect(files['a.ts']).toContain('private items: Item[];\n  private best: Item;');
  });

  test('an enum whose values are drawn as attributes gets them as values', () => {
    expect(scaffolded('enum Size {\n+SMALL : int\n}').files['size.ts']).toBe('export enum Size {\n  SMALL,\n}\n');
  });

  test('a class with a dependency and no operation gets a stub in which to meet it', () => {
    expect(scaffolded('Shop ..> Till').files['shop.ts']).toContain('not implemented: Shop.constructor');
  });

  test('two classes of one name get a folder each', () => {
    const { files } = scaffolded('class ui.Card\nclass cards.Card\nui.Card --> cards.Card : > shows');
    expect(files['ui/card.ts']).toContain(`import { Card as CardsCard } from '../cards/card.js';`);
  });

  test('text in a note or a type never becomes code', () => {
    const { files } = scaffolded('class A {\n-x : number; y = 1\n}\nnote top of A : Ends */ here();');
    expect(files['a.ts']).toContain('/** Ends *\\/ here(); */');
    expect(files['a.ts']).toContain('private x: unknown;');
  });

  test('a design that contradicts itself is written as drawn, with the error', () => {
    const design = designOf('class A {\n+f() : int\n}\nclass B {\n+f() : String\n}\nA <|-- B');
    expect(scaffold(design, folderWith()).findings).toMatchObject([{ rule: 'does-not-compile', subject: 'B.f' }]);
  });
});

describe('into code that is there', () => {
  test('what is missing goes in, in the line ends and indentation of the file where the class lives', () => {
    const before =
      '\uFEFF// Mine\r\nexport default class Cart {\r\n\tcount = 0 // so far\r\n\tadd() { this.count++ }\r\n}\r\n';
    const { files, added } = scaffolded('class Cart {\n+add()\n+pay(card : Card)\n}\nCart --> Card\nShop --> Cart', {
      'model/All.ts': before,
    });
    expect(added).toEqual(['Cart.card', 'Cart.pay', 'Card', 'Shop']);
    expect(files['shop.ts']).toContain(`import Cart from './model/All.js';`);
    expect(files['model/All.ts']?.split('\r\n')).toEqual([
      `\uFEFFimport { Card } from '../card.js';`,
      '',
      '// Mine',
      'export default class Cart {',
      '\tcount = 0 // so far',
      '\tprivate card!: Card; // TODO: give it a starting value, here or in the constructor, and delete the "!".',
      '\tadd() { this.count++ }',
      '',
      '\tpay(card: Card): void {',
      `\t\tthrow new Error('not implemented: Cart.pay');`,
      '\t}',
      '}',
      '',
    ]);
  });

  test('an enum gains values, and a class on one line gains members', () => {
    const { files } = scaffolded('enum E {\nA\nB\n}\nclass C {\n+n : int = 1\n}', {
      'a.ts': `export enum E { A = 'a' }\nexport class C {}\n`,
    });
    expect(files['a.ts']).toBe(`export enum E { A = 'a',\n  B = 'B',\n }\nexport class C {\n  n: number = 1;\n}\n`);
  });

  test('what the code meets in another way is not added', () => {
    const code = 'export class B { f() {} }\nexport class A extends B { total = 1; mine: B[] = []; }';
    expect(scaffolded('class A {\n+f()\n+getTotal()\n}\nB <|-- A\nA --> "*" B', { 'a.ts': code }).files).toEqual({});
  });

  test('a name that is nearly there is not added a second time', () => {
    const code = 'export class Cart { chekcOut() {} getTotal() {} }\nexport class Custommer {}';
    const { added, messages } = scaffolded('class Cart {\n+checkOut()\n+setTotal()\n}\nclass Customer', {
      'a.ts': code,
    });
    expect(added).toEqual(['Cart.setTotal']);
    expect(messages).toEqual([expect.stringContaining('has chekcOut'), expect.stringContaining('has Custommer')]);
  });

  test('a heading is never changed', () => {
    const { files, messages } = scaffolded('A --|> B', { 'a.ts': 'export class A {}' });
    expect(Object.keys(files)).toEqual(['b.ts']);
    expect(messages).toEqual([expect.stringContaining('A extends B')]);
  });

  test('a file whose name differs only in case is added to, not replaced', () => {
    const { files } = scaffolded('class Cart', { 'Cart.ts': 'export const MOST = 3;' });
    expect(files).toEqual({ 'Cart.ts': 'export const MOST = 3;\n\nexport class Cart {}\n' });
  });

  test('a file with a syntax error is left alone', () => {
    const { files, findings } = scaffold(
      designOf('class A {\n+g()\n}'),
      folderWith({ 'a.ts': 'export class A {\n  f( {\n}' }),
    );
    expect(files.size).toBe(0);
    expect(findings).toMatchObject([{ severity: 'error', message: expect.stringContaining('Nothing was added') }]);
  });
});

describe('a file that is added to keeps every byte that it had', () => {
  const before = '// \xCC\xE5\xED\xFE \x81\r\nexport class Menu {\r\n  open(): void {}\r\n';
  const added = "\r\n  print(): void {\r\n    throw new Error('not implemented: Menu.print');\r\n  }\r\n";

  test.each([
    ['Windows-1251', (text: string) => Buffer.from(text, 'latin1')],
    ['UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('in %s', (_, save) => {
    const { files, messages } = scaffolded('class Menu {\n+print()\n}', { 'menu.ts': save(`${before}}\r\n`) });
    expect(Buffer.from(files['menu.ts'])).toEqual(save(`${before}${added}}\r\n`));
    expect(messages).toEqual([]);
  });

  test('and a letter that its encoding lacks is written as an escape', () => {
    const { files } = scaffolded('class Menu {\n+płać()\n}', { 'menu.ts': Buffer.from(`${before}}`, 'latin1') });
    expect(Buffer.from(files['menu.ts']).toString('latin1')).toContain('p\\u{142}a\\u{107}(): void');
  });
});

test.skipIf(process.platform === 'win32')('a link is followed, and a file keeps its permissions', async () => {
  const folder = folderWith({
    'design.puml': '@startuml\nclass Oven {\n+heat()\n}\n@enduml',
    'shared/oven.ts': 'export class Oven {}\n',
    'code/README': '',
  });
  symlinkSync(join(folder, 'shared/oven.ts'), join(folder, 'code/oven.ts'));
  chmodSync(join(folder, 'shared/oven.ts'), 0o750);
  await workbook(['scaffold', 'design.puml', '--out', 'code'], { cwd: folder });
  expect(lstatSync(join(folder, 'code/oven.ts')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, 'shared/oven.ts'), 'utf8')).toContain('heat(): void');
  expect(lstatSync(join(folder, 'shared/oven.ts')).mode & 0o777).toBe(0o750);
});

test.each([
  ['/level : int', 'get level(): number'],
  ['+/level : int = used / size', 'get level(): number'],
  ['/ -level : int', 'private get level(): number'],
  ['level : int {derived}', 'get level(): number'],
])('the derived attribute "%s" is a getter', (line, code) => {
  const { files, messages } = scaffolded(`class Tank {\n${line}\n}`);
  expect(files['tank.ts']).toContain(`\n  ${code} {`);
  expect(messages).toEqual([]);
});

describe("a line's label", () => {
  test.each([
    ['Band *-- "*" Musician : members', 'members: Musician[]'],
    ['Band *-- SetList : lists', 'lists: SetList[]'],
    ['Band --> Musician : leader', 'leader: Musician'],
    ['Band --> Song : currentSong', 'currentSong: Song'],
    ...[
      'has',
      'plays',
      'uses',
      'owns',
      'contains',
      'controls',
      'manages',
      'belongsTo',
      'is playing',
      'records',
      'use',
      'stores',
      'references',
      'tracks',
    ].map((verb) => [`Band --> Song : ${verb}`, 'song: Song']),
  ])('in "%s" gives the field %s', (line, field) => {
    expect(scaffolded(`class Band\n${line}`).files['band.ts']).toContain(`private ${field};`);
  });

  test('adds no second field beside one of another name', () => {
    const existing = { 'band.ts': 'export class Musician {}\nexport class Band { boss = new Musician(); }' };
    expect(scaffolded('class Band\nBand --> Musician : leader', existing).added).toEqual([]);
  });
});
