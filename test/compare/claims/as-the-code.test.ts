// A guard or an argument may use what the code uses: constants, enums, getters and queries.
import { describe, expect, test } from 'vitest';
import { compare } from '../../../src/compare/compare.js';
import { drawn, program } from '../models.js';
import { errorsOf, lines, uncheckedIn } from './depot.js';

const gate = await program({
  'code/gate.ts': `export const FARE = 2 + 3;
export const RULES = { tries: 2, names: ['a', 'b'] } as const;
export enum Side { In, Out }
export function isDear(coins: number): boolean { return coins > FARE; }
export class Door {
  #isShut = true;
  turns = 0;
  get isOpen(): boolean { return !this.#isShut; }
  isWorn(): boolean { return this.turns >= RULES.tries; }
  takes(coins: number): boolean { return coins >= FARE; }
  isNew(): boolean { return this.turns === 0; }
  swing(side: Side, coins: number, note: string): void { this.#isShut = !this.#isShut; this.turns++; }
  oil(): void {} lock(): void {} ring(): void {} thank(): void {}
}
export class Gate {
  static readonly MOST = 9;
  readonly #door = new Door();
  readonly #paid: number[] = [];
  pay(coins: number): void {
    if (coins > Gate.MOST) throw new RangeError('Too much.');
    const door = this.#door;
    if (door.takes(coins)) door.swing(Side.In, FARE, 'paid');
    if (coins !== 1 && door.isOpen) door.ring();
    if (door.isWorn()) door.oil();
    if (isDear(coins)) door.thank();
    if (this.#paid.includes(coins)) door.lock();
    this.#paid.push(coins);
  }
}`,
  'scenarios.ts': `import { Gate } from './code/gate.js';
const gate = new Gate();
for (const coins of [1, 5, 2, 7, 5, 20]) try { gate.pay(coins); } catch {}`,
});

const compared = (steps: string) =>
  compare({
    ...gate,
    design: drawn(
      lines(`participant "gate : Gate" as gate; participant "door : Door" as door; [-> gate : pay(coins); ${steps}`),
    ),
  });
const guarded = (guard: string, operation: string) => `opt ${guard}; gate -> door : ${operation}; end`;
const throwing = (guard: string, error = 'RangeError') =>
  `alt ${guard}; [x<-- gate : ${error}; else; gate -> door : takes(coins); end; gate -> door : isWorn()`;

describe.each([
  ['coins >= FARE', 'coins < FARE', 'swing()'],
  ['door.takes(coins)', 'not door.takes(coins)', 'swing()'],
  ['door.isOpen and coins != 1', '!door.isOpen and coins == 1', 'ring()'],
  ['door.isWorn()', '!door.isWorn()', 'oil()'],
  ['door.isWorn', '!door.isWorn', 'oil()'],
  ['door.turns >= RULES.tries', 'door.turns < RULES.names.length', 'oil()'],
  ['coins > Gate.MOST - 4', 'coins > MOST', 'thank()'],
  ['isDear(coins)', '!isDear(coins)', 'thank()'],
  ['this.#paid.includes(coins)', 'paid.at(-1) == coins', 'lock()'],
])('[%s]', (right, wrong, operation) => {
  test('is checked, and holds', () => {
    const comparison = compared(guarded(right, operation));
    expect([errorsOf(comparison), uncheckedIn(comparison)]).toEqual([[], []]);
  });

  test(`is false as [${wrong}]`, () => {
    expect(errorsOf(compared(guarded(wrong, operation)))).toMatchObject([{ rule: 'false-claim' }]);
  });
});

test('a query that the code never asks is not called, and the note says so', () => {
  expect(uncheckedIn(compared(guarded('door.isNew()', 'swing()')))).toEqual([
    '[door.isNew()]: the code does not ask for door.isNew() there',
  ]);
});

describe('the guard of a branch that throws', () => {
  test('holds when it is true of a call that throws', () => {
    const comparison = compared(throwing('coins > Gate.MOST'));
    expect([errorsOf(comparison), uncheckedIn(comparison)]).toEqual([[], []]);
  });

  test('is false when it is true of a call that does not', () => {
    expect(errorsOf(compared(throwing('coins > FARE')))[0].message).toContain(
      'coins is 7 and FARE is 5, but it does not throw',
    );
  });

  test('gets no tick for an error that no run throws', () => {
    expect(uncheckedIn(compared(throwing('coins > MOST', 'TypeError')))).toContain(
      'TypeError: no run throws that there',
    );
  });
});

describe('an argument', () => {
  test('may be a constant or a member of an enum', () => {
    const comparison = compared('gate -> door : swing(Side.In, FARE, "paid")');
    expect([errorsOf(comparison), uncheckedIn(comparison)]).toEqual([[], []]);
    expect(errorsOf(compared('gate -> door : swing(Side.In, Gate.MOST, "paid")'))).toHaveLength(1);
  });

  test('is still checked beside a placeholder or prose', () => {
    expect(uncheckedIn(compared('gate -> door : swing(which, 5, what it was for)'))).toEqual([
      'which: nothing says what "which" stands for',
      'what it was for: it is prose',
    ]);
    expect(errorsOf(compared('gate -> door : swing(which, 6, what it was for)'))).toMatchObject([
      { rule: 'false-claim' },
    ]);
  });
});
