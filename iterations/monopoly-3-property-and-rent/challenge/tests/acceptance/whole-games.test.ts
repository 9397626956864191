import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { endingsOf } from '../../../tests/acceptance/game.js';
import { moneyIn } from '../../../tests/acceptance/money.js';
import { SEEDED } from '../../../tests/acceptance/random-games.js';
import { BANKRUPTCY, playKnockoutFaces, WIN } from './knockout.js';

const ROUNDS = 40;
const MOST_PLAYERS = 4;
const FACES = ROUNDS * MOST_PLAYERS * 2;

const anyPlayers = fc.integer({ min: 2, max: MOST_PLAYERS });
const anyFaces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: FACES, maxLength: FACES });

function nameIn(line: string) {
  return line.split(' ', 2).join(' ');
}

describe('any game', () => {
  test('nobody ends in debt, and a bankrupt is heard of only once more, with nothing', () => {
    let bankruptcies = 0;
    const property = fc.property(anyPlayers, anyFaces, (players, faces) => {
      const lines = playKnockoutFaces(players, ROUNDS, faces);

      expect(endingsOf(lines).filter((line) => moneyIn(line).cash < 0)).toEqual([]);
      for (const news of lines.filter((line) => BANKRUPTCY.test(line))) {
        const later = lines.slice(lines.indexOf(news) + 1).filter((line) => nameIn(line) === nameIn(news));
        expect(later.map((line) => line.split(' with ')[1])).toEqual(['$0, worth $0']);
        bankruptcies++;
      }
    });

    fc.assert(property, SEEDED);
    expect(bankruptcies).toBeGreaterThan(0);
  });

  test('the winners are the richest of those who are left', () => {
    const property = fc.property(anyPlayers, anyFaces, (players, faces) => {
      const lines = playKnockoutFaces(players, ROUNDS, faces);
      const left = endingsOf(lines).filter((line) => !lines.includes(`${nameIn(line)} is bankrupt`));
      const most = Math.max(...left.map((line) => moneyIn(line).worth));
      const richest = left.filter((line) => moneyIn(line).worth === most);

      expect(lines.filter((line) => WIN.test(line)).map(nameIn)).toEqual(richest.map(nameIn));
    });
    fc.assert(property, SEEDED);
  });
});
