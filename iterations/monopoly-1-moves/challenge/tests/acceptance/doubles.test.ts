import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { endingsOf, landingsOf, playFaces } from '../../../tests/acceptance/game.js';
import { SEEDED } from '../../../tests/acceptance/random-games.js';

describe('rolling again', () => {
  test('after a double the player moves, and then rolls and moves again', () => {
    expect(playFaces(2, 1, [2, 2, 3, 4, 1, 2])).toEqual([
      'Round 1',
      'Player 1 rolls 4',
      'Player 1 lands on Square 4',
      'Player 1 rolls 7',
      'Player 1 lands on Square 11',
      'Player 2 rolls 3',
      'Player 2 lands on Square 3',
      'Player 1 ends on Square 11',
      'Player 2 ends on Square 3',
    ]);
  });

  test('an even total of two different faces is no double', () => {
    expect(landingsOf(1, playFaces(2, 1, [1, 3, 2, 4]))).toEqual(['Square 4']);
  });

  test('a face that repeats one from the roll before is no double', () => {
    expect(landingsOf(2, playFaces(2, 1, [1, 3, 3, 1]))).toEqual(['Square 4']);
  });

  test('a second double earns a third roll', () => {
    expect(landingsOf(1, playFaces(2, 1, [1, 1, 5, 5, 2, 3, 1, 2]))).toEqual(['Square 2', 'Square 12', 'Square 17']);
  });

  test('the last turn of the game earns its extra roll too', () => {
    expect(landingsOf(2, playFaces(2, 1, [1, 2, 6, 6, 1, 2]))).toEqual(['Square 12', 'Square 15']);
  });
});

describe('three rolls at most', () => {
  const THREE_DOUBLES = [1, 1, 2, 2, 3, 3];

  test('a third double moves the piece as usual, and ends the turn', () => {
    const lines = playFaces(2, 1, [...THREE_DOUBLES, 1, 2]);

    expect(landingsOf(1, lines)).toEqual(['Square 2', 'Square 6', 'Square 12']);
    expect(landingsOf(2, lines)).toEqual(['Square 3']);
  });

  test('the count starts afresh for each player and each turn', () => {
    const lines = playFaces(2, 2, Array(4).fill(THREE_DOUBLES).flat());

    expect(endingsOf(lines)).toEqual(['Player 1 ends on Square 24', 'Player 2 ends on Square 24']);
  });

  test('in any game, the dice pass on exactly when a roll is no double or is the third', () => {
    // With only two faces, half of all rolls are doubles. Five rounds of two turns need 60 faces at most.
    const anyFaces = fc.array(fc.constantFrom(1, 2), { minLength: 60, maxLength: 60 });
    const property = fc.property(anyFaces, (faces) => {
      const rolls = playFaces(2, 5, faces).filter((line) => line.includes(' rolls '));
      const players = rolls.map((line) => Number(line.split(' ')[1]));

      expect(players).toEqual(rollersOf(faces, 10));
    });
    fc.assert(property, SEEDED);
  });
});

/** Which of two players makes each roll, in that many turns. */
function rollersOf(faces: readonly number[], turns: number) {
  const doubles = faces.flatMap((face, at) => (at % 2 === 0 ? [face === faces[at + 1]] : []));
  const rollers: number[] = [];
  for (let turn = 0; turn < turns; turn++) {
    const [first, second] = doubles.slice(rollers.length);
    const rolls = 1 + Number(first) + Number(first && second);
    rollers.push(...Array(rolls).fill((turn % 2) + 1));
  }
  return rollers;
}
