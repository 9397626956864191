// The many ways in which people write one module, one alias or one closure.
import { describe, expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { errorsOf, lines, uncheckedIn } from './claims/depot.js';
import { drawn, program, said } from './models.js';

const town = await program({
  'code/log.ts': 'function info(text: string): void { void text; } export default { info, warn(): void {} };',
  'code/prices.ts': 'function priceOf(item: string): number { return item.length; } export { priceOf as lookUp };',
  'code/tax.ts': 'export default (price: number): number => price * 1.2;',
  'code/values.ts': `export type Point = Readonly<{ x: number }>;
export const origin = Object.freeze({ x: 0, move() {} });
export const SIZES = ['small', 'large'] as const;
export type Size = (typeof SIZES)[number];
export const Colour = { Red: 'r', Blue: 'b' } as const;
export type Colour = (typeof Colour)[keyof typeof Colour];
export type Money = { cents: number };
export const Money = { of: (cents: number): Money => ({ cents }) };`,
  'code/closures.ts': `export class Task {}
export function createList() {
  const tasks: Task[] = [];
  let state = 'empty';
  function keep(task: Task): void { tasks.push(task); }
  return { add(task: Task): void { keep(task); state = 'busy'; } };
}
export type TodoList = ReturnType<typeof createList>;
export interface Offer { apply(price: number): number }
export const between = (low: number) => (high: number): Offer => ({ apply: (price) => price + low + high });
export const student: Offer = { apply: (price) => price - 1 };
export const senior: Offer = { apply: (price) => price - 2 };
export interface Light { readonly state: string; next(): Light }
export const red: Light = { state: 'red', next: () => green };
export const green: Light = { state: 'green', next: () => red };`,
  'code/app.ts': `import log from './log.js';
import { lookUp } from './prices.js';
import tax from './tax.js';
import { createList, student, Task } from './closures.js';
export class App {
  private list = createList();
  go(): number { log.info('go'); this.list.add(new Task()); return student.apply(tax(lookUp('tea'))); }
}`,
  'scenarios.ts': `import { App } from './code/app.js';
import { red, senior } from './code/closures.js';
export const scenarios = { go: { run() { new App().go(); senior.apply(1); red.next().next(); } } };`,
});

const compared = (text: string) => compare({ ...town, design: drawn(lines(text)) });

describe('a drawing', () => {
  test.each([
    'class log <<module>>; log : +info(text : string); log : +warn(); App ..> log',
    'class prices <<module>>; prices : +lookUp(item : string) : number; App ..> prices',
    'class tax <<module>>; tax : +tax(price : number) : number; App ..> tax',
    '[-> App : go(); App -> log : info("go"); App -> prices : lookUp("tea")',
    'class Point <<type>>; Point : x : number {readOnly}',
    'class origin <<literal>>; origin : x : number {readOnly}',
    'enum Size {; small; large; }',
    'enum Colour {; Red; Blue; }',
    'class Money <<type>>; Money : cents : number; Money : {static} of(cents : number) : Money',
    'class between <<literal>>; between : -low : number; between : -high : number; Offer <|.. between',
    'class createList <<literal>>; createList : -keep(task : Task); App --> "1" createList : -list',
    'TodoList --> "*" Task; TodoList : +add(task : Task)',
    'title createList; [*] --> empty; empty --> busy : add',
    'title Light; [*] --> red; red --> green : next; green --> red : next',
  ])('%s is true', (text) => {
    const comparison = compared(text);
    expect([errorsOf(comparison), uncheckedIn(comparison)]).toEqual([[], []]);
    expect(said(comparison).filter((each) => each.includes('never happened'))).toEqual([]);
  });

  test.each([
    ['class App <<literal>>', 'App is an object literal in the design but a concrete class in the code'],
    ['class student <<module>>', 'student is a module in the design but an object literal in the code'],
    ['class prices <<module>>; prices : +priceOf()', 'prices.priceOf is in the design but not in the code'],
    ['enum Size {; medium; }', 'Size.medium is in the design but not in the code'],
    ['class createList <<literal>>; createList : +keep()', 'createList.keep is public in the design but private'],
    ['class createList <<literal>>; createList : +add() {query}', 'it changes createList.tasks'],
    ['title Light; [*] --> green; red --> green : next; green --> red : next', 'starts in "green" in the design'],
    ['[-> App : go(); App -> senior : apply()', 'App.go calls student.apply, which has no lifeline'],
  ])('%s is not', (text, words) => {
    const { findings } = compared(text);
    const told = findings.flatMap(({ message, evidence = [] }) => [message, ...evidence.map((each) => each.text)]);
    expect(told.join('\n')).toContain(words);
  });
});
