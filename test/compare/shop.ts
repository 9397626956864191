import { compare } from '../../src/compare/compare.js';
import { drawn, program } from './models.js';

const CODE = `export interface Log { write(): void }
export class Paper implements Log { write(): void {} }
export class Item {
  label = 'x';
  get weight(): number { return 1; }
  scan(): void {}
  price(): number { return 1; }
  wrap(): void {}
  recall(): void {}
}
export class Fruit extends Item {
  constructor(private scales: Scales) { super(); }
  override price(): number { return super.price() * this.scales.read(); }
}
export class Scales { read(): number { return 2; } zero(): void {} }
export class Tax { static rate(): number { return 2; } }
export class Bill { constructor(log: Log) { log.write(); } }
export class Drawer {
  constructor(private log: Log) {}
  open(): void {}
  close(): void { this.log.write(); }
  lock(): void {}
  count(): void {}
}
function inspect(item: Item): void { item.scan(); }

export class Till {
  private drawer: Drawer;
  constructor(private log: Log) { this.drawer = new Drawer(log); }
  sell(items: Item[], isGift: boolean): void {
    this.drawer.open();
    items.forEach((item) => this.ring(item));
    if (isGift) {
      items[0].wrap();
      this.log.write();
    }
    Tax.rate();
    new Bill(this.log);
    this.drawer.close();
  }
  weigh(item: Item): string { return item.label + item.weight; }
  poll(scales: Scales): void {
    for (let time = 0; time < 3; time++) {
      scales.zero();
      scales.read();
      if (time === 1) this.drawer.count();
    }
  }
  prime(scales: Scales): void {
    scales.read();
    for (let time = 0; time < 3; time++) {
      scales.zero();
      scales.read();
    }
  }
  async settle(): Promise<void> { await null; this.drawer.lock(); }
  refund(): void { throw new Error('not implemented: Till.refund'); }
  jam(): void { throw new Error('The till is jammed.'); }
  private ring(item: Item): void { inspect(item); item.price(); }
}`;

const SCENARIOS = `import { Fruit, Item, Paper, Scales, Till } from './code/shop.js';
const till = () => new Till(new Paper());
export const scenarios = {
  plain: { run: () => till().sell([new Item(), new Item()], false) },
  gift: { run: () => till().sell([new Item(), new Fruit(new Scales())], true) },
  other: { run: async () => { const one = till(); one.weigh(new Item()); one.poll(new Scales()); one.prime(new Scales()); await one.settle(); } },
  stub: { run: () => till().refund() },
  jam: { run: () => till().jam() },
  jamAgain: { run: () => till().jam() },
};`;

const LIFELINES = `title Sale
actor Clerk
participant ":Till" as till
participant ":Drawer" as drawer
participant "item : Item" as item
participant "other : Item" as other
participant ":Scales" as scales
participant ":Log" as log`;

export const shop = await program({ 'code/shop.ts': CODE, 'scenarios.ts': SCENARIOS });

/** A sequence diagram of the shop. Semicolons stand for line ends. */
export function sequence(steps: string) {
  return `${LIFELINES}\n${steps.replaceAll('; ', '\n')}`;
}

export function check(steps: string | string[], { runs = ['plain', 'gift', 'other'], strict = false } = {}) {
  const design = drawn(...[steps].flat().map(sequence));
  return compare({ code: shop.code, design, runs: shop.runs.filter(({ name }) => runs.includes(name)), strict });
}
