import { describe, expect, test } from 'vitest';
import { namesFrom, pinsFrom } from '../../iterations/bowling/console/answers.js';
import { startGame } from '../../iterations/bowling/solution/main.js';

function gameAfter(rolls: number[]) {
  const game = startGame(['Player 1', 'Player 2'], 1);
  for (const pins of rolls) game.roll(pins);
  return game;
}

describe('typed names', () => {
  test.each([
    ['Ada,Mary Ann , Ben', ['Ada', 'Mary Ann', 'Ben']],
    ['山田、李，Al', ['山田', '李', 'Al']],
  ])('"%s" is split at its commas', (answer, names) => {
    expect(namesFrom(answer)).toEqual(names);
  });

  test.each([
    ['no name', ' , ', 'at least one name'],
    ['two commas together', 'A,,B', 'Name 2 is empty'],
    ['a comma at its end', 'Ada, Ben,', 'Name 3 is empty'],
    ['a repeated name', 'Ada, Ben, Ada', 'Two players are called Ada'],
    ['one name with its accent typed in two ways', 'Zoë, Zoe\u0308', 'Two players are called Zoë'],
    ['semicolons', 'Ada; Ben', 'commas, not semicolons'],
    ['bytes that are not UTF-8', 'Zo\uFFFD', 'not plain UTF-8'],
    ['too many characters', 'a'.repeat(1001), '1000 characters'],
  ])('a line with %s is refused', (_, answer, cause) => {
    expect(() => namesFrom(answer)).toThrow(cause);
  });
});

describe('a typed roll', () => {
  test.each([
    { answer: '07', before: [], pins: 7 },
    { answer: '７', before: [], pins: 7 },
    { answer: 'X', before: [], pins: 10 },
    { answer: 'x', before: [], pins: 10 },
    { answer: '/', before: [7], pins: 3 },
    { answer: '/', before: [0], pins: 10 },
    { answer: '/', before: [10, 0], pins: 10 },
    { answer: '/', before: [10, 4], pins: 6 },
  ])('$answer after $before is $pins pins', ({ answer, before, pins }) => {
    expect(pinsFrom(answer, gameAfter(before))).toBe(pins);
  });

  test.each([[[]], [[10]], [[7, 3]], [[3, 0]], [[10, 10, 0]]])(
    '/ after %j is refused, as no spare is open',
    (before) => {
      expect(() => pinsFrom('/', gameAfter(before))).toThrow('A spare takes two rolls');
    },
  );

  test.each(['', 'abc', '-', '0x7', '1e1', '3 4', '2,5'])('"%s" is not read as a number', (answer) => {
    expect(() => pinsFrom(answer, gameAfter([]))).toThrow(`"${answer}" is not a roll`);
  });
});
