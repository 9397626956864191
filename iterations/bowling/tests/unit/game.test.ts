import { describe, expect, test } from 'vitest';
import { Game } from '../../solution/game.js';

function gameAfter(frameCount: number, rolls: number[]) {
  const game = new Game(['Ada', 'Ben'], frameCount);
  for (const pins of rolls) game.roll(pins);
  return game;
}

describe('Game', () => {
  test('makes a player for each name', () => {
    const players = gameAfter(2, []).getPlayers();
    expect(players.map((player) => player.name)).toEqual(['Ada', 'Ben']);
  });

  test('passes the turn on when a frame is finished', () => {
    const players = gameAfter(2, [3, 4, 1, 1]).getPlayers();
    expect(players.map((player) => player.getTotal())).toEqual([7, 2]);
  });

  test('sets the pins up for each turn, and not between its two rolls', () => {
    expect(gameAfter(2, [3]).pinsStanding()).toBe(7);
    expect(gameAfter(2, [3, 4]).pinsStanding()).toBe(10);
  });

  test('sets the pins up within the last frame once they are all down', () => {
    expect(gameAfter(1, [3, 7]).pinsStanding()).toBe(10);
  });

  test('tells no player of an impossible roll', () => {
    const game = gameAfter(2, [5]);
    expect(() => game.roll(6)).toThrow(RangeError);
    expect(game.getPlayers()[0].getFrames()[0].getRolls()).toEqual([5]);
  });

  test('names the winner, and takes no more rolls, once it is over', () => {
    const game = gameAfter(1, [3, 4, 8, 0]);
    expect(game.isOver()).toBe(true);
    expect(game.winners()).toEqual(['Ben']);
    expect(() => game.roll(0)).toThrow(RangeError);
  });
});
