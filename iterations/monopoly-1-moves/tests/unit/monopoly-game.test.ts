import { describe, expect, test } from 'vitest';
import { MonopolyGame } from '../../solution/monopoly-game.js';
import { Narrator } from '../../solution/narrator.js';
import { faces } from './faces.js';

/** A game whose dice will show these faces, and the lines that are told about it. */
function gameThatRolls(...values: number[]) {
  const lines: string[] = [];
  return { game: new MonopolyGame(faces(...values), new Narrator((line) => lines.push(line))), lines };
}

describe('MonopolyGame', () => {
  test('gives each player one turn in each round', () => {
    const { game, lines } = gameThatRolls(3, 4, 4, 6, 1, 2, 5, 2);

    game.initialize(2);
    game.playGame(2);

    expect(lines.filter((line) => line.startsWith('Round') || line.includes('rolls'))).toEqual([
      'Round 1',
      'Player 1 rolls 7',
      'Player 2 rolls 10',
      'Round 2',
      'Player 1 rolls 3',
      'Player 2 rolls 7',
    ]);
  });

  test('can still be initialized after it has refused a number of players', () => {
    const { game } = gameThatRolls();

    expect(() => game.initialize(9)).toThrow(RangeError);
    expect(() => game.initialize(8)).not.toThrow();
  });

  test('cannot be played before it is initialized', () => {
    const { game, lines } = gameThatRolls();

    expect(() => game.playGame(1)).toThrow();
    expect(lines).toEqual([]);
  });

  test('cannot be initialized twice', () => {
    const { game } = gameThatRolls();
    game.initialize(2);

    expect(() => game.initialize(2)).toThrow();
  });

  test('cannot be played twice', () => {
    const { game } = gameThatRolls(3, 4, 3, 4, 1, 2, 1, 2);
    game.initialize(2);
    game.playGame(1);

    expect(() => game.playGame(1)).toThrow();
  });
});
