import { describe, expect, test } from 'vitest';
import { diceFrom } from '../../console/dice.js';
import { shufflesFrom } from '../../console/shuffle.js';
import { playMonopoly } from '../../solution/main.js';
import { flatGame } from './flat-game.js';
import { linesOf, UNSHUFFLED } from './game.js';

const RESTING = / rests on .* \((\d+)\)$/;

/** The two amounts in `Player 1 ends on Boardwalk with -$40, worth $1260`. */
function moneyIn(ending: string) {
  const [cash, worth] = ending.split(' with ')[1].replaceAll('$', '').split(', worth ').map(Number);
  return { cash, worth };
}

describe('a whole game', () => {
  test.each([
    { players: 2, rounds: 20, seed: 1 },
    { players: 8, rounds: 20, seed: 2 },
    { players: 2, rounds: 600, seed: 3 },
    { players: 3, rounds: 600, seed: 4 },
    { players: 8, rounds: 300, seed: 5 },
  ])('goes by the rules, with --players $players --rounds $rounds --seed $seed', ({ players, rounds, seed }) => {
    const faces = Array.from({ length: 6 * players * rounds }, diceFrom([], seed));
    const shuffle = shufflesFrom(seed);
    const [chance, chest] = [shuffle('Chance'), shuffle('Community Chest')];

    const lines = linesOf(players, rounds, faces, chance, chest);

    const expected = flatGame(players, rounds, faces, chance, chest);
    const rests = lines.flatMap((line) => RESTING.exec(line)?.slice(1).map(Number) ?? []);
    const wrong = expected.rests.findIndex((index, roll) => rests[roll] !== index);
    expect(rests[wrong], `the square where roll ${wrong + 1} of the game ends`).toBe(expected.rests[wrong]);
    expect(lines.slice(-players).map(moneyIn)).toEqual(expected.money);
  });

  test.each([1, 9, 2.5])('still cannot have %s players', (players) => {
    const options = { players, rounds: 1, rollDie: () => 1, shuffle: () => UNSHUFFLED, print: () => {} };

    expect(() => playMonopoly(options)).toThrow(RangeError);
  });
});
