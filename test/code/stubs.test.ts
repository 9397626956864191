import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { snippetOf } from '../../src/code/snippet.js';
import { blankFacade } from '../../src/code/stubs/blank-facade.js';
import { makeStubs } from '../../src/code/stubs/make-stubs.js';
import { folderWith, type Files } from '../support/folder.js';

function stubsOf(solution: Files, { previous, given = [] }: { previous?: Files; given?: string[] } = {}) {
  const stubs = Object.fromEntries(
    makeStubs({ solution: folderWith(solution), previous: previous && folderWith(previous), given }),
  );
  expect(extractClasses(folderWith(stubs)).problems).toEqual([]);
  return stubs;
}

const ORDER = `import { Base } from './base.js';
import { Item, TAX } from './item.js';

/** An order. */
export class Order extends Base {
  static readonly LIMIT = 10;
  private readonly items: Item[] = [];
  private readonly gift = new Item();

  /** Opens it. */
  constructor(readonly id: number) {
    super('order');
    this.items.push(this.gift);
  }

  /** With tax. */
  total() {
    // The answer.
    return this.items.length * TAX;
  }

  close(): void {}
}
`;
const SHOP = {
  'order.ts': ORDER,
  'base.ts': 'export class Base {\n  constructor(readonly kind: string) {}\n}\n',
  'item.ts': 'export class Item {}\nexport const TAX = 2;\n',
};

describe('stubs', () => {
  test('keep all but the work', () => {
    expect(stubsOf(SHOP)).toEqual({
      ...SHOP,
      'order.ts': `import { Base } from './base.js';
import { Item } from './item.js';

/** An order. */
export class Order extends Base {
  static readonly LIMIT = 10;
  private readonly items: Item[] = [];
  private readonly gift: Item;

  /** Opens it. */
  constructor(readonly id: number) {
    super('order');
    throw new Error('not implemented: Order.constructor');
  }

  /** With tax. */
  total(): number {
    throw new Error('not implemented: Order.total');
  }

  close(): void {}
}
`,
    });
  });

  test('a field that is worked out becomes the work of a constructor', () => {
    const stubs = stubsOf({ 'a.ts': 'export class A {\n  private squares = [1, 2].map((n) => n * n);\n}\n' });
    expect(stubs['a.ts']).toContain('private squares: number[];');
    expect(stubs['a.ts']).toContain(`  constructor() {\n    throw new Error('not implemented: A.constructor');\n  }`);
  });

  test('functions and arrow functions are stubbed', () => {
    const stubs = stubsOf({ 'a.ts': 'export const twice = (n: number) => n * 2;\n' });
    expect(stubs['a.ts']).toBe(
      `export const twice = (n: number): number => {\n  throw new Error('not implemented: twice');\n};\n`,
    );
  });

  test('a given file is copied whole', () => {
    expect(stubsOf(SHOP, { given: ['order.ts'] })['order.ts']).toBe(ORDER);
  });

  test('only what changed since the previous version is stubbed, comments and layout aside', () => {
    const previous = {
      ...SHOP,
      'order.ts': ORDER.replace('* TAX', '* 1').replace(`super('order');`, 'super( "order" ) // old'),
    };
    const order = stubsOf(SHOP, { previous })['order.ts'];
    expect(order).toContain('this.items.push(this.gift);');
    expect(order).toContain('not implemented: Order.total');
    expect(stubsOf(SHOP, { previous: SHOP })).toEqual(SHOP);
  });
});

describe('a blank facade', () => {
  const facadeOf = (main: string) => blankFacade(join(folderWith({ ...SHOP, 'main.ts': main }), 'main.ts'));

  test('has what main.ts exports, and no word of what lies behind it', () => {
    const main = `import { Order } from './order.js';

type Id = number;

/** Order one thing. It makes an \`Order\`. Gives the price. */
export function buy(id: Id): number {
  return open(id).total();
}

function open(id: Id): Order {
  return new Order(id);
}
`;
    expect(facadeOf(main)).toBe(`type Id = number;

/** Order one thing. Gives the price. */
export function buy(id: Id): number {
  throw new Error('not implemented: buy');
}
`);
  });

  test('is refused when its types would give a class away', () => {
    expect(() => facadeOf(`import { Order } from './order.js';\nexport type Result = Order;`)).toThrow(
      'Result mentions Order',
    );
  });
});

describe('a snippet', () => {
  const snippet = (member?: string) =>
    snippetOf(join(folderWith({ 'a.ts': ORDER.replaceAll('\n', '\r\n') }), 'a.ts'), member);

  test('of a member has its doc comment, and starts at the margin', () => {
    expect(snippet('Order.total')).toBe(
      '/** With tax. */\ntotal() {\n  // The answer.\n  return this.items.length * TAX;\n}',
    );
  });

  test('of a file or a class has no imports', () => {
    const whole = ORDER.slice(ORDER.indexOf('/** An order')).trimEnd();
    expect([snippet(), snippet('Order')]).toEqual([whole, whole]);
  });

  test('of something that is not there is refused', () => {
    expect(() => snippet('Order.sum')).toThrow('declares no "Order.sum"');
  });
});
