import { describe, expect, test } from 'vitest';
import { endingsOf, playRolls } from './game.js';
import { quietlyTo } from './routes.js';

type Row = [name: string, index: number];
type PricedRow = [name: string, index: number, price: number];

const REGULAR: Row[] = [
  ['Community Chest', 2],
  ['Chance', 7],
  ['Jail', 10],
  ['Community Chest', 17],
  ['Free Parking', 20],
  ['Chance', 22],
  ['Community Chest', 33],
  ['Chance', 36],
  ['Luxury Tax', 38],
];

const LOTS: PricedRow[] = [
  ['Mediterranean Avenue', 1, 60],
  ['Baltic Avenue', 3, 60],
  ['Oriental Avenue', 6, 100],
  ['Vermont Avenue', 8, 100],
  ['Connecticut Avenue', 9, 120],
  ['St. Charles Place', 11, 140],
  ['States Avenue', 13, 140],
  ['Virginia Avenue', 14, 160],
  ['St. James Place', 16, 180],
  ['Tennessee Avenue', 18, 180],
  ['New York Avenue', 19, 200],
  ['Kentucky Avenue', 21, 220],
  ['Indiana Avenue', 23, 220],
  ['Illinois Avenue', 24, 240],
  ['Atlantic Avenue', 26, 260],
  ['Ventnor Avenue', 27, 260],
  ['Marvin Gardens', 29, 280],
  ['Pacific Avenue', 31, 300],
  ['North Carolina Avenue', 32, 300],
  ['Pennsylvania Avenue', 34, 320],
  ['Park Place', 37, 350],
  ['Boardwalk', 39, 400],
];

const RAILROADS: Row[] = [
  ['Reading Railroad', 5],
  ['Pennsylvania Railroad', 15],
  ['B&O Railroad', 25],
  ['Short Line', 35],
];

/** The endings when Player 1 and then Player 2 land on one square, and nothing else happens. */
function bothLandOn(index: number) {
  return endingsOf(playRolls(quietlyTo(index), quietlyTo(index)));
}

/** The endings when Player 1 has paid a price for a square, and Player 2 has paid them rent. */
function afterPaying(name: string, price: number, rent: number) {
  return [
    `Player 1 ends on ${name} with $${1500 - price + rent}, worth $${1500 + rent}`,
    `Player 2 ends on ${name} with $${1500 - rent}, worth $${1500 - rent}`,
  ];
}

describe('the squares of the board', () => {
  test('each regular square has its name, and does nothing', () => {
    for (const [name, index] of REGULAR) expect(bothLandOn(index)).toEqual(afterPaying(name, 0, 0));
  });

  test('each lot has its name and price, and earns its index in dollars', () => {
    for (const [name, index, price] of LOTS) expect(bothLandOn(index)).toEqual(afterPaying(name, price, index));
  });

  test('each railroad has its name, costs $200, and alone earns $25', () => {
    for (const [name, index] of RAILROADS) expect(bothLandOn(index)).toEqual(afterPaying(name, 200, 25));
  });

  test('each utility has its name and costs $150, and rolls of 12 and 11 earn them $48 and $44', () => {
    expect(bothLandOn(12)).toEqual(afterPaying('Electric Company', 150, 48));
    expect(bothLandOn(28)).toEqual(afterPaying('Water Works', 150, 44));
  });
});
