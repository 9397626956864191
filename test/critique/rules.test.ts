import { expect, test } from 'vitest';
import { critiqueOfText } from './reading.js';

const SHAPES = `abstract class Shape { constructor(readonly name: string, readonly sides: number) {} }
  class Disc extends Shape {} class Tile extends Shape {}`;
const PURSE = `class Purse { cash = 0; notes: number[] = []; debt = 0; isEmpty() { return this.cash === 0; } }`;
const DIE = `class Die { private face = 1; roll() { this.face = 4; } getFace() { return this.face; } }`;

test.each([
  ['type-switch', 'a test of a name', `${SHAPES} class Pen { use(s: Shape) { if (s.name === 'disc') return 1; } }`],
  [
    'type-switch',
    'a kind kept in a variable',
    `${SHAPES} function f(s: Shape) { const { name } = s; return name === 'disc' ? 1 : 2; }`,
  ],
  [
    'type-switch',
    'a switch on a number that labels the kinds',
    `${SHAPES} function f(s: Shape) { switch (s.sides) { case 0: return 1; case 4: return 2; } }`,
  ],
  [
    'type-switch',
    'instanceof behind an interface',
    `interface Pet { age: number } class Cat implements Pet { age = 1; } function f(p: Pet) { return p instanceof Cat ? 1 : 2; }`,
  ],
  [
    'type-switch',
    'an enum of kinds',
    `enum Kind { A, B } class Item { kind = Kind.A; } function f(i: Item) { if (i.kind === Kind.A) return 1; return 2; } function g(i: Item) { switch (i.kind) { case Kind.A: return 1; case Kind.B: return 2; } }`,
  ],
  ['exposed-state', 'a write to a field', `${PURSE} class Shop { sell(p: Purse) { p.cash -= 1; } }`],
  [
    'exposed-state',
    'a change through a variable',
    `${PURSE} class Shop { sell(p: Purse) { const notes = p.notes; notes[0] = 1; } }`,
  ],
  [
    'feature-envy',
    'open fields that are laid out elsewhere',
    `${PURSE} class Bar { render(p: Purse) { return [p.cash, p.notes, p.debt].join(); } }`,
  ],
  [
    'query-changes-state',
    'a question that sends a command',
    `${DIE} class Cup { private dice = [new Die()]; getTotal() { for (const die of this.dice) die.roll(); return 1; } }`,
  ],
  ['query-changes-state', 'a question that counts down', `class Deck { private n = 9; peek() { return this.n--; } }`],
  [
    'model-knows-view',
    'wording handed to a print function',
    `class Lap { private n = 0; constructor(private print: (line: string) => void) {} run() { this.n++; this.print('Lap'); } }`,
  ],
  [
    'model-knows-view',
    'a model that calls its own sheet, and not the cycle too',
    `class Match { private n = 0; play() { this.n++; } getN() { return this.n; } text(): string { return new Scoresheet().render(this); } } class Scoresheet { render(m: Match) { return String(m.getN()); } }`,
  ],
  [
    'refused-bequest',
    'a subclass that ignores its superclass',
    `${DIE} class Lamp extends Die { shine() { return 1; } }`,
  ],
  [
    'dependency-cycle',
    'a ring of three',
    `class A { a(b: B, c: C): void { b.b(c, this); } } class B { b(c: C, a: A): void { c.c(a, this); } } class C { c(a: A, b: B): void { a.a(b, this); } }`,
  ],
])('%s sees %s', (rule, _, code) => {
  expect(critiqueOfText(code).findings).toMatchObject([{ rule }]);
});

test.each([
  [
    'a branch that makes objects',
    `${SHAPES} function next(s: Shape) { if (s.name === 'disc') return new Tile('tile', 4); return s; }`,
  ],
  [
    'sorting errors and unknown values',
    `${SHAPES} class Oops extends Error {} function f(e: Error, u: unknown) { return e instanceof Oops || u instanceof Disc ? 1 : 2; }`,
  ],
  ['a check for an empty name', `class Guest { name = ''; } function f(g: Guest) { return g.name === '' ? 1 : 2; }`],
  [
    'a view that reads its model',
    `${PURSE} class PurseView { line(p: Purse) { console.log(p.cash, p.notes, p.debt); } }`,
  ],
  ['filling in a new object', `${PURSE} class Mint { issue() { const p = new Purse(); p.cash = 5; return p; } }`],
  ['sorting a copy', `${PURSE} class Shop { best(p: Purse) { const notes = [...p.notes]; return notes.sort(); } }`],
  [
    'a value worked out once',
    `class Sum { private n?: number; getN() { return (this.n ??= 3); } private m = 0; getM() { if (this.m) return this.m; this.m = 3; return this.m; } }`,
  ],
  [
    'a question that uses an object of its own',
    `${DIE} class Luck { getLuck() { const die = new Die(); die.roll(); return die.getFace(); } }`,
  ],
  [
    'a state that refuses an event',
    `class DoorState { open() {} } class Locked extends DoorState { override open() { throw new Error('Locked.'); } }`,
  ],
  [
    'copying fields into a new object',
    `${PURSE} class Bank { audit(p: Purse) { return { a: p.cash, b: p.notes, c: p.debt }; } }`,
  ],
  [
    'reading an object that it has made',
    `${PURSE} class Bank { audit() { const p = new Purse(); return p.cash + p.notes.length - p.debt; } }`,
  ],
  [
    'a stub',
    `${DIE} class Loaded extends Die { override roll() { throw new Error('not implemented: Loaded.roll'); } }`,
  ],
  [
    'a subclass whose callers use what it inherits',
    `${DIE} class Red extends Die { shine() { return 1; } } function f(r: Red) { r.roll(); }`,
  ],
  [
    'immutable values that lead from one to the next',
    `class C { go() { return 1; } } class B { next() { return new C(); } } class A { next() { return new B(); } } class D { run(a: A) { return a.next().next().go(); } }`,
  ],
  ['a warning for programmers', `class Lap { private n = 0; run() { this.n++; console.warn('slow'); } }`],
  [
    'a print in a catch',
    `class Lap { private n = 0; run() { try { this.n++; } catch (error) { console.log(error); } } }`,
  ],
  [
    'a print before a throw',
    `class Lap { private n = 0; run() { if (++this.n > 9) { console.log(this.n); throw new Error(); } } }`,
  ],
  ['a trace', `class Lap { private n = 0; run() { this.n++; console.log('DEBUG', this.n); } }`],
  [
    'reading a request',
    `class MoveRequest { a = 1; b = 2; c = 3; } class Desk { take(r: MoveRequest) { return r.a * r.b * r.c; } }`,
  ],
  [
    'handing fields on to its own method',
    `${PURSE} class Bank { audit(p: Purse) { return this.file(p.cash, p.notes, p.debt); } file(...all: unknown[]) { return all; } }`,
  ],
  [
    'a change to a point',
    `class Point { x = 0; flip() { this.x *= -1; } } class Wind { blow(p: Point) { p.x += 1; } }`,
  ],
  [
    'setting a handler',
    `class Bell { onRing = () => {}; private n = 0; onEnd?: () => void; end() { this.onEnd?.(); return this.n; } } class Cat { hear(b: Bell) { b.onEnd = () => {}; } }`,
  ],
  [
    'setting a handler of any name',
    `class Bell { ended?: () => void; end() { this.ended?.(); } } class Cat { hear(b: Bell) { b.ended = () => {}; } }`,
  ],
  [
    'handing a setting on',
    `class Lamp { level = 1; dim() { this.level--; } } class Room { private lamp = new Lamp(); set level(n: number) { this.lamp.level = n; } }`,
  ],
  [
    'filling in a new object that a field holds',
    `class Lamp { level = 1; dim() { this.level--; } } class Room { private lamp?: Lamp; fit() { this.lamp = new Lamp(); this.lamp.level = 3; } }`,
  ],
  [
    'reading a context',
    `class MoveContext { a = 1; b = 2; c = 3; } class Desk { take(r: MoveContext) { return r.a * r.b * r.c; } }`,
  ],
  [
    'a step forward that is taken back',
    `class Tape { private at = 0; read() { return this.at++; } peek() { const next = this.read(); this.at--; return next; } }`,
  ],
  [
    'a test for no kind at all',
    `enum Kind { Unknown, A } class Item { kind = Kind.A; } function f(i: Item) { if (i.kind === Kind.Unknown) return 0; return i.kind === Kind.A ? 1 : 2; }`,
  ],
  ['a conversion', `${SHAPES} function sizeFromShape(s: Shape) { return s instanceof Disc ? 1 : 2; }`],
])('nothing is said of %s', (_, code) => {
  expect(critiqueOfText(code).findings).toEqual([]);
});

test('one cause is one observation, with each of its lines', () => {
  const { findings } = critiqueOfText(`${SHAPES}
    class Pen { a(s: Shape) { return s instanceof Disc ? 1 : 2; } }
    class Saw { b(s: Shape) { return s.name === 'tile' ? 1 : 2; } }`);
  expect(findings).toMatchObject([
    {
      subject: 'Pen.a',
      message: "Pen.a and Saw.b tell one kind of Shape from another, by testing for Disc and 'tile'.",
      classes: ['Pen', 'Shape'],
      evidence: [{ line: 3 }, { line: 4 }],
    },
  ]);
});

test('a class that is a default export keeps its name', () => {
  const { findings } =
    critiqueOfText(`export default class Shape { sides = 0; } class Disc extends Shape { round = true; }
    function f(s: Shape) { return s instanceof Disc ? 1 : 2; }`);
  expect(findings[0].message).toBe('f tells one kind of Shape from another, by testing for Disc.');
});

test('the measures count classes, couplings and decisions', () => {
  const { measures } = critiqueOfText(`interface Pet { age: number }
    class Cat implements Pet { age = 1; isOld = () => (this.age > 9 ? true : false); }
    class Vet { see(cats: Cat[]) { for (const cat of cats) if (cat.isOld()) return; } }
    function f(n: number) { while (n > 0) n--; }`);
  expect(measures).toEqual({ classes: 2, couplings: 2, decisions: 4, largest: { name: 'Vet', decisions: 2 } });
});

test('a literal and a file of functions are read as classes are', () => {
  const decisions = (name: string) =>
    Array.from({ length: 10 }, (_, index) => `if (${name} > ${index}) ${name}--;`).join(' ');
  const clerk = 'export class Clerk { greet(): void {} }';
  const inLiteral = critiqueOfText(
    `${clerk} export const shop = { sell(count: number): void { ${decisions('count')} } };`,
  );
  const inFunction = critiqueOfText(`${clerk} export function sell(count: number): void { ${decisions('count')} }`);
  expect([inLiteral, inFunction].map(({ findings, measures }) => [findings[0].rule, measures.largest])).toEqual([
    ['god-class', { name: 'shop', decisions: 10 }],
    ['god-class', { name: 'shop.ts', decisions: 10 }],
  ]);
});
