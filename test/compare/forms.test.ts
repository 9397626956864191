// Literals, aliases and modules may be drawn, and are then checked as classes are. Left undrawn, they are seen through.
import { describe, expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { errorsOf, lines, uncheckedIn } from './claims/depot.js';
import { drawn, notes, program, said } from './models.js';

const shop = await program({
  'code/fees.ts': `export class Flat { amount = 2; }
export type Share = { readonly percent: number };
export type Fee = Flat | Share | { kind: 'waived'; reason: string };
export type Money = number;
export type Size = 'small' | 'extra large';
export type Shelf = Item[];
export class Item {}`,
  'code/price-list.ts': `import type { Till } from './till.js';
export const TAX = 2 * 3;
export function total(prices: number[], till: Till): number { till.note(); return prices.map((each) => taxed(each)).length; }
export const rounded = (price: number): number => Math.round(price);
function taxed(price: number): number { return rounded(price + TAX); }`,
  'code/offers.ts': `import type { Till } from './till.js';
export interface Offer { apply(till: Till): void; expire?(): void }
export const freeGift: Offer = { apply(till) { till.note(); } };
export function discount(amount: number, till: Till): Offer {
  const uses: Till[] = [];
  const count = (): number => uses.length;
  return { apply: () => { uses.push(till); if (count() < 2) till.refund(amount); }, count } as Offer;
}
export const nine = (till: Till): void => till.refund(9);
export const voucher = (apply: Offer['apply']): Offer => ({ apply });`,
  'code/till.ts': `import type { Fee, Money, Shelf, Size } from './fees.js';
import type { Offer } from './offers.js';
import * as prices from './price-list.js';
export class Till {
  static readonly FLOAT: number = 50;
  fee: Fee = { percent: 1 };
  size?: Size;
  shelf: Shelf = [];
  _cash: Money = 10;
  readonly #offers: Offer[] = [];
  get offers(): readonly Offer[] { return this.#offers; }
  add(offer: Offer): void { this.#offers.push(offer); }
  sell(): void { prices.total([1, 2], this); for (const offer of this.#offers) offer.apply(this); this.#close(); }
  note(): void {}
  refund(amount: number): void { this._cash -= amount; }
  #close(): void { this._count(); }
  _count(): void {}
}`,
  'scenarios.ts': `import { discount, freeGift, nine, voucher } from './code/offers.js';
import { Till } from './code/till.js';
const till = new Till();
for (const offer of [freeGift, discount(3, till), discount(4, till), voucher(nine)]) till.add(offer);
till.sell();`,
});

const compared = (text: string) => compare({ ...shop, design: drawn(lines(text)) });
const messages = (text: string) => errorsOf(compared(text)).map(({ message }) => message);

describe('a class diagram', () => {
  test.each([
    'class Till; Till : -cash : number; Till : -close(); Till : -count()',
    'class Till; Till : -_cash; Till : -#close(); Till : +_count()',
    "class Till; Till : cash : Money; Till : size : 'small' | 'extra large'",
    'class Till; Till : {static} FLOAT = 50; Till : cash = 10',
    'interface Offer; Offer : +expire?()',
    'Till --> "0..4" Offer : +offers',
    'Till --> "0..4" Offer : -offers',
    'class Fee <<type>>; class Share <<type>>; Share : percent : number; Fee <|-- Flat; Fee <|-- Share; Till --> "1" Fee',
    'class Fee <<type>>; class Waived <<type>>; Waived : reason : string; Fee <|-- Waived',
    'Till --> "0..1" Flat',
    'Till --> "*" Item',
    'class Shelf <<type>>; Till --> "1" Shelf; Shelf --> "*" Item',
    'class Money <<type>>; Till --> "1" Money',
    'enum Size {; small; }; Till --> "0..1" Size',
    'class Size <<type>> {; "extra large"; }',
    'class priceList <<module>>; priceList : +total(prices : number[], till : Till) : number; Till ..> priceList; priceList ..> Till',
    'class "price-list.ts" as list <<module>>; list : {static} +TAX = 6; list : -taxed(price)',
    'interface Offer; class FreeGift; Offer <|.. FreeGift; Offer <|.. discount; Offer <|.. voucher',
    'class discount <<literal>>; discount : -amount : number; discount : +apply(); discount --> "1" Till : -till',
  ])('%s is true', (text) => {
    expect(messages(text)).toEqual([]);
    expect(uncheckedIn(compared(text))).toEqual([]);
  });

  test.each([
    ['class Till; Till : +cash', 'Till.cash is public in the design but private in the code'],
    ['class Till; Till : cash : string', 'Till.cash has type string in the design but Money in the code'],
    ['class Till; Till : {static} FLOAT = 60', 'The value of Till.FLOAT is false: in the code, it is 50; drawn: = 60'],
    ['class Till; Till : {static} BAIL : number = 5', 'Till.BAIL is in the design but not in the code'],
    ['interface Offer; Offer : +apply?()', 'Offer.apply is optional in the design but not optional in the code'],
    ['Till --> "0..2" Offer : -offers', expect.stringMatching(/^The multiplicity of Till.offers is false: .* holds 3/)],
    [
      'class Share <<type>>; Share : percent : string',
      expect.stringContaining('has type string in the design but number'),
    ],
    ['class Fee <<type>>; Fee <|-- Item', 'Item extends Fee in the design but not in the code'],
    ['class Fee <<type>>; Till --> "*" Fee', expect.stringContaining('has multiplicity * in the design but 1')],
    ['class Size <<type>> {; "medium"; }', expect.stringContaining('Size.medium is in the design but not in the code')],
    ['class priceList <<module>>; priceList : +refund()', expect.stringContaining('priceList.refund is in the design')],
    ['class priceList <<module>>; priceList : TAX = 5', expect.stringContaining('in the code, it is 6')],
    [
      'class priceList <<module>>; Item ..> priceList',
      'Item depends on priceList in the design but does not use it in the code',
    ],
    ['class PriceList', 'PriceList is a concrete class in the design but a module in the code'],
    ['class taxes <<module>>', 'taxes is in the design but not in the code'],
    [
      'class freeGift; freeGift : +expire(day); Item <|-- freeGift',
      'freeGift extends Item in the design but not in the code',
    ],
  ])('%s is false', (text, message) => {
    expect(messages(text)).toContainEqual(message);
  });

  test('is asked for none of them, and once a module is drawn, for its other functions', () => {
    const classes = 'class Till; class Flat; class Item; interface Offer';
    const undrawn = (text: string) => said(compared(text)).filter((each) => !/: (Till|Offer)[. ]/.test(each));
    expect(undrawn(classes)).toEqual([]);
    expect(undrawn(`${classes}; class priceList <<module>>; priceList : +total()`)).toEqual([
      'warning: priceList.rounded is in the code but not in the design',
    ]);
  });

  test('has an error for a + on a private field, and only a warning for the - that makes a label a role', async () => {
    const held = await program({
      'code/a.ts': 'export class B {} export class A { private x = new B(); y = new B(); }',
    });
    expect(said(compare({ ...held, design: drawn('class A\nA --> B : +x\nA --> B : -y') }))).toEqual([
      'error: A.x is public in the design but private in the code',
      'warning: A.y is private in the design but public in the code',
    ]);
  });
});

describe('a sequence', () => {
  const sale = (lifeline: string, steps: string) =>
    `participant ":Till" as till; participant ${lifeline} as other; [-> till : sell(); ${steps}`;

  test.each([
    ['":Offer"', 'till -> other : apply(till); other -> till : note()'],
    ['":Offer"', 'till -> other : apply(); other -> till : refund(9)'],
    ['"freeGift"', 'till -> other : apply(till); other -> till : note()'],
    [
      '":discount"',
      'till -> other : apply(); other -> other : count(); opt uses.length < 2; other -> till : refund(4); end',
    ],
    ['priceList', 'till -> other : total(); other -> till : note(); other -> other : rounded(7)'],
    ['":Item"', 'till -> till : note(); till -> till : refund(3); till -> till : #close(); till -> till : count()'],
  ])('with %s: %s is true, and all checked', (lifeline, steps) => {
    const comparison = compared(sale(lifeline, steps));
    expect(said(comparison)).toEqual([]);
    expect(comparison.diagrams[0].claims.checked).toBe(comparison.diagrams[0].claims.total);
  });

  test.each([
    ['"freeGift"', 'till -> other : apply(); other -> till : refund()'],
    ['":discount"', 'till -> other : apply(); other -> till : note()'],
    ['":discount"', 'till -> other : apply(); other -> till : refund(3); other -> till : refund(4)'],
    ['":Offer"', 'till -> other : apply(); other -> till : refund(5)'],
    ['priceList', 'till -> other : rounded()'],
    ['priceList', 'till -> other : total(); other -> till : refund()'],
  ])('with %s: %s is false', (lifeline, steps) => {
    expect(messages(sale(lifeline, steps))).toHaveLength(1);
  });

  test("names the cause where a script's literal, which is not recorded, stands behind an interface", async () => {
    const bell = await program({
      'code/a.ts':
        'export interface Bell { ring(): void } export class Door { open(bell: Bell): void { bell.ring(); } }',
      'scenarios.ts': `import { Door } from './code/a.js';
        export const scenarios = { open: { run: () => new Door().open({ ring() {} }) } };`,
    });
    const comparison = compare({ ...bell, design: drawn('[-> Door : open()\nDoor -> Bell : ring()') });
    expect(said(comparison)).toEqual([]);
    expect(notes(comparison)).toContainEqual(
      expect.stringContaining('no run has an object of its type that the code made'),
    );
  });
});

test('a function may have the name of its module', async () => {
  const view = await program({
    'code/render.ts': "export function render(width: number): string { return '-'.repeat(width); }",
    'scenarios.ts': "import { render } from './code/render.js'; render(2);",
  });
  const design = drawn('class render <<module>> {\n+render(width : number) : string\n}', '[-> render : render(2)');
  const { findings, counts } = compare({ ...view, design });
  expect({ findings, agreed: counts.both }).toEqual({ findings: [], agreed: 3 });
});
