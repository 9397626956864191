import { expect, test } from 'vitest';
import { allMessages, isMessage, type Step } from '../../src/model/sequence-diagram.js';
import { sequenceOf } from '../../src/views/sequence-of.js';
import { record, runOf } from '../run/recording.js';

function lines(steps: readonly Step[], indent = ''): string[] {
  return steps.flatMap((step) => {
    if (step.kind === 'fragment')
      return [`${indent}loop ${step.branches[0].guard}`, ...lines(step.branches[0].steps, `${indent}  `)];
    if (step.kind === 'note') return `${indent}note ${step.text}`;
    return isMessage(step)
      ? `${indent}${step.from} ${step.kind === 'reply' ? '-->' : '->'} ${step.to} ${step.label}`
      : [];
  });
}

const BANK = `
  class Account {
    constructor(readonly name: string) {}
    take(amount: number) { if (amount > 9) throw new RangeError('too much'); return amount; }
    give(amount: number) {}
  }
  class Bank {
    move(from: Account, to: Account, amount: number) { [to].forEach((each) => each.give(from.take(amount))); }
  }
  const [bank, ann, bob] = [new Bank(), new Account('Ann'), new Account('Bob')];
  bank.move(ann, bob, 5);
  try { bank.move(bob, ann, 10); } catch {}`;

test('lifelines are objects, callbacks are transparent, and a view chooses the call', async () => {
  const run = await runOf(BANK);
  const first = sequenceOf(run, { from: 'Bank.move' });
  expect(first.lifelines.map(({ label }) => label)).toEqual([': Bank', 'Ann : Account', 'Bob : Account']);
  expect(lines(first.steps)).toEqual([
    '[*] -> Bank move(Ann, Bob, 5)',
    'Bank -> Ann take(5)',
    'Ann --> Bank 5',
    'Bank -> Bob give(5)',
  ]);
  expect(sequenceOf(run, { calls: allMessages(first.steps).map(({ call }) => call) })).toEqual(first);
  expect(lines(sequenceOf(run, { from: 'Bank.move', occurrence: 2 }).steps).slice(2)).toEqual([
    'Bob --> Bank throws RangeError: too much',
    'Bank --> [*] throws RangeError: too much',
  ]);
  expect(sequenceOf(run, { from: 'Bank.move', hide: ['Account.give'], depth: 0 }).caption).toBe(
    'Left out: Account.give and 1 call below depth 0.',
  );
  expect(() => sequenceOf(run, { from: 'Bank.mvoe' })).toThrow('Bank.mvoe was never called');
  expect(() => sequenceOf(run, { from: 'Bank.move', occurrence: 3 })).toThrow('called 2 times');
});

test('a loop shows only what is true of every pass', async () => {
  const run = await runOf(`
    class Seat { constructor(row: string, number: number) {} price(number: number) { return number * 2; } }
    class Hall { constructor() { for (let i = 0; i < 30; i++) new Seat('A', i).price(i); } }
    new Hall();`);
  const { steps, lifelines } = sequenceOf(run, {});
  expect(lifelines.map(({ label }) => label)).toEqual([': Hall', 'seat[i] : Seat']);
  expect(lines(steps)).toEqual([
    '[*] -> Hall create()',
    'loop 30 times',
    '  Hall -> seati create("A", number)',
    '  Hall -> seati price(number)',
    '  seati --> Hall a number',
  ]);
});

test("objects that take turns keep their lifelines, and different classes' code is never merged", async () => {
  const run = await runOf(`
    class Dog { speak() {} }
    class Cat { speak() {} }
    const pets = [new Dog(), new Dog(), new Cat()];
    for (let i = 0; i < 5; i++) for (const pet of pets) pet.speak();`);
  expect(lines(sequenceOf(run, {}).steps).slice(3)).toEqual([
    'loop 5 times',
    '  [*] -> dog1 speak()',
    '  [*] -> dog2 speak()',
    '  [*] -> Cat speak()',
  ]);
});

test('a long run is kept readable, and the caption says how', async () => {
  const run = await runOf(`
    class Sums { fib(n: number): number { return n < 2 ? n : this.fib(n - 1) + this.fib(n - 2); } }
    new Sums().fib(18);`);
  const { steps, caption } = sequenceOf(run, { from: 'Sums.fib' });
  const calls = allMessages(steps).filter(({ kind }) => kind === 'call');
  expect(calls.length).toBeGreaterThan(5);
  expect(calls.length).toBeLessThan(30);
  expect(caption).toMatch(/^Left out: \d+ calls below depth \d+\.$/);
});

test('functions are drawn on their file when they are all there is', async () => {
  const { steps, lifelines } = sequenceOf(await runOf('function half(n: number) { return n / 2; } half(8);'), {});
  expect(lifelines.map(({ label }) => label)).toEqual(['script.ts']);
  expect(allMessages(steps).map(({ label }) => label)).toEqual(['half(8)', '4']);
});

test.each([
  ['half(8);', 'half.ts'],
  ['function quarter(n: number) { return half(half(n)); } quarter(8);', 'functions'],
])('the lifeline of the functions in `%s` is %s, and not the script that calls them', async (calls, name) => {
  const [run] = await record({
    'half.ts': 'export function half(n: number) { return n / 2; }',
    'script.ts': `import { half } from './half.js'; ${calls}`,
  });
  expect(sequenceOf(run, {}).lifelines.map(({ label }) => label)).toEqual([name]);
});

test('a run is drawn as far as its stub', async () => {
  const [run] = await record({ 'script.ts': "class A { go() { throw new Error('not implemented'); } } new A().go();" });
  const { steps, caption } = sequenceOf(run, {});
  expect(run.failure).toBeUndefined();
  expect(lines(steps)).toEqual(['[*] -> A create()', '[*] -> A go()', 'note not implemented']);
  expect(caption).toBe('The run reached A.go, which is still a stub.');
});

const SHELF = `
  class Box { open() {} }
  class Shelf {
    boxes: Box[] = [];
    add() { this.boxes.push(new Box()); }
    fill(count: number, opened: number[]) {
      for (let i = 0; i < count; i++) this.add();
      for (const index of opened) this.boxes[index].open();
    }
  }`;

test('objects made in a loop and used later have one lifeline each, numbered as they were made', async () => {
  const { steps, lifelines } = sequenceOf(await runOf(`${SHELF} new Shelf().fill(3, [2, 0, 1]);`), { from: 'fill' });
  expect(lifelines.map(({ label }) => label)).toEqual([': Shelf', 'box1 : Box', 'box2 : Box', 'box3 : Box']);
  expect(lines(steps).slice(-3)).toEqual(['Shelf -> box3 open()', 'Shelf -> box1 open()', 'Shelf -> box2 open()']);
});

test('the older of two objects has the lower number, even when it is called later', async () => {
  const run = await runOf(`${SHELF} const shelf = new Shelf(); shelf.add(); shelf.add(); shelf.fill(0, [1, 0]);`);
  expect(lines(sequenceOf(run, { from: 'fill' }).steps).slice(1)).toEqual([
    'Shelf -> box2 open()',
    'Shelf -> box1 open()',
  ]);
});

test('one object of many that is used later is taken out of the loop', async () => {
  const { steps, caption } = sequenceOf(await runOf(`${SHELF} new Shelf().fill(30, [0]);`), { from: 'fill' });
  expect(caption).toBeUndefined();
  expect(lines(steps).slice(1)).toEqual([
    'Shelf -> Shelf add()',
    'Shelf -> Box create()',
    'loop 29 times',
    '  Shelf -> Shelf add()',
    '  Shelf -> boxi create()',
    'Shelf -> Box open()',
  ]);
});

test('the caption names two loops whose lifelines share objects', async () => {
  const run = await runOf(`${SHELF} new Shelf().fill(30, [0, 1, 2, 3, 4, 5]);`);
  expect(sequenceOf(run, { from: 'fill' }).caption).toBe(
    'Some objects are on more than one lifeline: box[i] : Box and box[j] : Box.',
  );
});
