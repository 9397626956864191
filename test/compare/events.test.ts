// An event may be an inner operation, and an object that never changes has states.
import { describe, expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { statesOf } from '../../src/views/states-of.js';
import { lines, uncheckedIn } from './claims/depot.js';
import { drawn, program, said } from './models.js';

const world = await program({
  'code/world.ts': `export const FULL = 2;
export class Player {
  #state = 'free';
  #passes = 0;
  takeTurn(roll: number): void {
    if (this.#state === 'jailed') this.#leave();
    if (roll === 3) this.#passes++;
    if (roll === 30) this.goToJail();
  }
  goToJail(): void { this.#state = 'moving'; this.#tell(); this.#state = 'jailed'; }
  #tell(): void {}
  #leave(): void { if (this.#passes > 0) this.#passes--; this.#state = 'free'; }
}
export class Cup {
  constructor(readonly drops = 0) {}
  get state(): string { return this.drops === 0 ? 'empty' : this.drops < FULL ? 'wet' : 'full'; }
  drip(): Cup { return this.drops === FULL ? this : this.#holding(this.drops + 1); }
  fill(): Cup { return this.drip().drip(); }
  another(): Cup { return new Cup(); }
  #holding(drops: number): Cup { return new Cup(drops); }
}
export interface Lamp { readonly state: string; press(): Lamp }
export const off: Lamp = { state: 'off', press: () => lit(1) };
function lit(level: number): Lamp { return { state: level > 1 ? 'bright' : 'dim', press: () => (level > 1 ? off : lit(2)) }; }
export class Link {
  state = 'new';
  use(): Link { this.state = 'used'; return this.next(); }
  next(): Link { return new Link(); }
}
export type Ticket = { state: 'open' | 'shut' };`,
  'scenarios.ts': `import { Cup, Link, off, Player } from './code/world.js';
export const scenarios = { all: { run() {
  const player = new Player();
  for (const roll of [30, 30, 1, 3, 30, 1]) player.takeTurn(roll);
  new Cup().drip().drip().drip().another().fill();
  off.press().press().press();
  new Link().use().use();
} } };`,
});

const compared = (subject: string, arrows: string) =>
  compare({ ...world, design: drawn(lines(`title States of a ${subject}; ${arrows}`)), strict: true });

describe('a player who is jailed again in the turn that frees them', () => {
  const player = (arrows: string) => compared('Player', `[*] --> free; ${arrows}`);

  test.each([
    'free --> jailed : takeTurn; jailed --> free : takeTurn; jailed --> jailed : takeTurn',
    'free --> jailed : takeTurn; jailed --> free : takeTurn [passes > 0]; jailed --> free : takeTurn [passes == 0]',
    'free --> jailed : takeTurn(30); jailed --> free : takeTurn [passes >= 0]; jailed --> jailed : takeTurn(30)',
    'free --> jailed : goToJail(); jailed --> free : #leave()',
    'free --> jailed : goToJail; jailed --> free : takeTurn [passes == 0]; jailed --> free : leave [passes > 0]',
    'free --> moving : goToJail; moving --> jailed : goToJail; moving --> moving : tell; jailed --> free : leave',
  ])('%s holds', (arrows) => {
    expect([said(player(arrows)), uncheckedIn(player(arrows))]).toEqual([[], []]);
  });

  test.each([
    ['free --> jailed : goToJail', 'goes from "jailed" to "free"'],
    ['free --> jailed : leave; jailed --> free : leave', 'in the code that happens on'],
    [
      'free --> jailed : goToJail; jailed --> free : leave [passes > 5]',
      'The guard of jailed --> free : leave is false',
    ],
    [
      'free --> jailed : takeTurn; jailed --> free : takeTurn [passes > 5]',
      'The guard of jailed --> free : takeTurn is false',
    ],
  ])('%s does not', (arrows, words) => {
    expect(said(player(arrows)).join()).toContain(words);
  });

  test('is drawn from the runs with the events that a design asks about', () => {
    const { transitions } = statesOf(world.runs, 'Player', ['leave']);
    expect(transitions).toContainEqual(expect.objectContaining({ from: 'jailed', to: 'free', event: 'leave' }));
  });
});

describe('an operation that returns a successor', () => {
  const CUP = '[*] --> empty; empty --> wet : drip; wet --> full : drip [drops == FULL - 1]';
  const LAMP = 'state off; off --> dim : press; dim --> bright : press';

  test.each([
    ['Cup', CUP],
    ['Cup', `${CUP}; empty --> full : fill; full --> full : drip`],
    ['Lamp', `${LAMP}; bright --> off : press`],
    ['Link', '[*] --> new; new --> used : use'],
  ])('in a %s: %s holds', (subject, arrows) => {
    expect([said(compared(subject, arrows)), uncheckedIn(compared(subject, arrows))]).toEqual([[], []]);
  });

  test.each([
    ['Cup', '[*] --> empty; empty --> wet : drip', 'goes from "wet" to "full" on drip'],
    ['Cup', CUP.replace('FULL - 1', 'FULL + 1'), 'is false'],
    ['Cup', `${CUP}; full --> wet : drip`, 'never happened'],
    ['Lamp', `${LAMP}; bright --> dim : press`, 'it goes to "off"'],
    ['Ticket', '[*] --> open', 'Ticket is plain data'],
  ])('in a %s: %s does not', (subject, arrows, words) => {
    expect(said(compared(subject, arrows)).join()).toContain(words);
  });

  test('is an arrow in the picture of the runs', () => {
    const arrows = statesOf(world.runs, 'Lamp').transitions.map(({ from, to, event }) => `${from} ${to} ${event}`);
    expect(arrows).toEqual(['[*] off ', 'off dim press', 'dim bright press', 'bright off press']);
  });
});
