import { describe, expect, test } from 'vitest';
import { Board } from '../../solution/board.js';
import { Die } from '../../solution/die.js';
import { Narrator } from '../../solution/narrator.js';
import { Player } from '../../solution/player.js';
import { faces } from './faces.js';

/** A player whose dice will show these faces, and the lines that are told about them. */
function playerWhoRolls(...values: number[]) {
  const lines: string[] = [];
  const randomFace = faces(...values);
  const dice = [new Die(randomFace), new Die(randomFace)];
  return { player: new Player('Ann', dice, new Board(), new Narrator((line) => lines.push(line))), lines };
}

describe('Player', () => {
  test('starts on Go', () => {
    const { player } = playerWhoRolls();

    expect(player.getLocation().name).toBe('Go');
  });

  test('moves by the sum of the dice, from wherever the last turn ended', () => {
    const { player } = playerWhoRolls(3, 4, 6, 2);

    player.takeTurn();
    expect(player.getLocation().name).toBe('Square 7');
    player.takeTurn();
    expect(player.getLocation().name).toBe('Square 15');
  });

  test('tells the listener of the roll, and then of the landing', () => {
    const { player, lines } = playerWhoRolls(3, 4);

    player.takeTurn();

    expect(lines).toEqual(['Ann rolls 7', 'Ann lands on Square 7']);
  });
});
