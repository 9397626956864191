import { describe, expect, test } from 'vitest';
import { endingsOf, playRolls } from './game.js';
import { bystander, via } from './routes.js';

describe('paying rent', () => {
  test('rent goes from the visitor to the owner, and to nobody else', () => {
    expect(endingsOf(playRolls([7], [9], [9]))).toEqual([
      'Player 1 ends on Chance with $1500, worth $1500',
      'Player 2 ends on Connecticut Avenue with $1389, worth $1509',
      'Player 3 ends on Connecticut Avenue with $1491, worth $1491',
    ]);
  });

  test('each of seven visitors pays the one owner', () => {
    const endings = endingsOf(playRolls([6], [6], [6], [6], [6], [6], [6], [6]));

    expect(endings[0]).toBe('Player 1 ends on Oriental Avenue with $1442, worth $1542');
    expect(endings[7]).toBe('Player 8 ends on Oriental Avenue with $1494, worth $1494');
  });

  test('an owner who was sent to Jail still collects', () => {
    expect(endingsOf(playRolls(via(10, 21, 30), via(7, 17, 21)))).toEqual([
      'Player 1 ends on Jail with $1301, worth $1521',
      'Player 2 ends on Kentucky Avenue with $1479, worth $1479',
    ]);
  });
});

describe('the rent of a railroad', () => {
  test.each([
    { owned: 1, rent: 25, stops: [5, 10, 22, 33] },
    { owned: 2, rent: 50, stops: [5, 15, 22, 33] },
    { owned: 3, rent: 75, stops: [5, 15, 25, 33] },
    { owned: 4, rent: 100, stops: [5, 15, 25, 35] },
  ])('an owner of $owned is paid $rent dollars', ({ rent, stops }) => {
    const visitor = endingsOf(playRolls(via(...stops, 2), via(10, 17, 22, 33, 5)))[1];

    expect(visitor).toBe(`Player 2 ends on Reading Railroad with $${1500 - rent}, worth $${1500 - rent}`);
  });

  test("the owner's lots and utilities do not count", () => {
    const visitor = endingsOf(playRolls(via(3, 12, 15), via(7, 10, 15)))[1];

    expect(visitor).toBe('Player 2 ends on Pennsylvania Railroad with $1475, worth $1475');
  });

  test("the visitor's own railroads do not count", () => {
    const visitor = endingsOf(playRolls(via(10, 17, 25), via(5, 15, 25)))[1];

    expect(visitor).toBe('Player 2 ends on B&O Railroad with $1075, worth $1475');
  });
});

describe('the rent of a utility', () => {
  test("it is four times the visitor's roll, not the roll that brought the owner", () => {
    expect(endingsOf(playRolls(via(2, 12), via(7, 12), bystander(2))).slice(0, 2)).toEqual([
      'Player 1 ends on Electric Company with $1370, worth $1520',
      'Player 2 ends on Electric Company with $1480, worth $1480',
    ]);
  });

  test('it is still four times the roll when the owner has both utilities', () => {
    const visitor = endingsOf(playRolls(via(12, 20, 28), via(10, 22, 28)))[1];

    expect(visitor).toBe('Player 2 ends on Water Works with $1476, worth $1476');
  });
});
