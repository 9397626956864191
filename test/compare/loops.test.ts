import { expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { drawn, program, said } from './models.js';

const BODIES = {
  together: 'for (const door of doors) { door.open(); door.close(); }',
  byCallback: 'doors.forEach((door) => { door.open(); door.close(); });',
  byHelper: 'for (const door of doors) this.air(door);',
  spelledOut: 'doors[0].open(); doors[0].close(); doors[1].open(); doors[1].close();',
  byRecursion:
    'for (const door of doors) door.open(); doors[0].close(); if (doors.length > 1) this.byRecursion(doors.slice(1));',
  apart: 'for (const door of doors) door.open(); for (const door of doors) door.close();',
  apartByCallback: 'doors.map((door) => door.open()); doors.map((door) => door.close());',
  closeAfterLoop: 'for (const round of [1, 2]) doors[0].open(); doors[0].close();',
  apartInEachRound:
    'for (const round of [1, 2]) { for (const door of doors) door.open(); for (const door of doors) door.close(); }',
  reversed: 'for (const round of [1, 2, 3]) { doors[0].close(); doors[0].open(); }',
  search: 'doors.find((door) => door.open())?.close();',
  again: 'for (const door of doors) { let times = 0; do door.open(); while (++times < 2); }',
};

const hall = await program({
  'code/hall.ts': `export class Door { open() { return true; } close() {} }
    export class Hall {
      ${Object.entries(BODIES)
        .map(([name, body]) => `${name}(doors: Door[]): void { ${body} }`)
        .join('\n')}
      private air(door: Door) { door.open(); door.close(); }
    }`,
  'scenarios.ts': `import { Door, Hall } from './code/hall.js';
    for (const name of ${JSON.stringify(Object.keys(BODIES))}) new Hall()[name]([new Door(), new Door(), new Door()]);`,
});

const [OPEN, CLOSE] = ['Hall -> a : open()', 'Hall -> a : close()'];
const LOOP = `loop; ${OPEN}; ${CLOSE}; end`;

function check(operation: string, steps: string) {
  const lines = [
    'participant "a : Door" as a',
    'participant "b : Door" as b',
    `[-> Hall : ${operation}()`,
    ...steps.split('; '),
  ];
  return said(compare({ ...hall, design: drawn(lines.join('\n')), strict: true }));
}

test.each([
  ['together', LOOP],
  ['byCallback', LOOP],
  ['byHelper', LOOP],
  ['spelledOut', LOOP],
  ['byRecursion', LOOP],
  ['together', `loop; ${OPEN}; ${CLOSE}; Hall -> b : open(); Hall -> b : close(); end`],
  ['apart', `loop; ${OPEN}; end; loop; ${CLOSE}; end`],
  ['apartInEachRound', `loop; loop; ${OPEN}; end; loop; ${CLOSE}; end; end`],
  ['search', `loop; ${OPEN}; opt; ${CLOSE}; end; end`],
  ['again', `loop; ${OPEN}; loop; ${OPEN}; end; end`],
])('the code %s may be drawn as %s', (operation, steps) => {
  expect(check(operation, steps)).toEqual([]);
});

test.each([
  ['apart', LOOP],
  ['apartByCallback', LOOP],
  ['closeAfterLoop', LOOP],
  ['apartInEachRound', `loop; ${LOOP}; end`],
])('the code %s does not have both messages in one loop', (operation, steps) => {
  expect(check(operation, steps)).toEqual([
    'error: Hall calls Door.close in the design, but in the code that is not in the same loop as Door.open',
  ]);
});

test('the end of one pass and the start of the next are not one pass', () => {
  expect(check('reversed', LOOP)).toEqual([
    'error: The design has Door.open and then Door.close, but the code has them the other way round',
  ]);
});
