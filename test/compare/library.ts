import { expect } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { drawn, program } from './models.js';

export const library = await program({
  'code/library.ts': `import type { Printer } from './main.js';
export class Library {
  static readonly LIMIT = 5;
  private items: Item[] = [];
  private desk: Desk = new Desk();
  constructor(readonly name: string, private printer?: Printer) {}
  lend(item: Item, days: number, note?: string): boolean { return new Receipt().isValid; }
  private tidy(): void {}
}
export class Desk {
  #cash = 0;
  private drawer = 0;
  open = true;
  get cash(): number { return this.#cash; }
  serve(member: Member): void {}
}
export abstract class Item {
  protected borrower?: Member;
  title(): string { return ''; }
  abstract fine(days: number): number;
}
export class Book extends Item { fine(days: number): number { return days; } }
export class Atlas extends Book { override fine(): number { return 9; } }
export class Member { private left?: Hand; private right?: Hand; }
export enum Hand { Empty, Full }
export class Receipt extends Error { isValid = true; }`,
  'code/main.ts': `export interface Printer { print(line: string): void }`,
});

export const DESIGN = `
class Library {
  +lend(item : Item, days : number) : boolean
}
class Desk {
  +serve(member : Member)
}
abstract class Item {
  +title() : string
  {abstract} +fine(days : number) : number
}
class Book
class Atlas
class Member
enum Hand
class Receipt
Library --> "*" Item
Library --> Desk
Item --> Member
Member --> "2" Hand
Item <|-- Book
Book <|-- Atlas`;

/** The whole design with some text replaced. */
export function edited(from: string | RegExp, to: string, strict = false) {
  expect(DESIGN).toMatch(from);
  return compare({ ...library, design: drawn(DESIGN.replace(from, to)), strict });
}

/** The whole design, with a second view that says more. */
export function withView(text: string) {
  return compare({ ...library, design: drawn(DESIGN, `class Library\n${text}`) });
}
