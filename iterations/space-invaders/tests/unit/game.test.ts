import { describe, expect, test } from 'vitest';
import { Game } from '../../solution/game.js';
import { TextView } from '../../solution/text-view.js';

describe('Game', () => {
  test('gives a new bomb no step in the tick that made it', () => {
    const game = new Game(1);
    game.advance(5);
    expect(game.getHits()).toBe(0);
    game.advance(1);
    expect(game.getHits()).toBe(1);
  });
});

describe('TextView', () => {
  test('shows each cell, and then the hits', () => {
    const game = new Game(1);
    const view = new TextView(game);
    game.advance(10);
    expect(view.render().split('\n')).toEqual(['. . W . .', '. . ! . .', '. . = . .', 'Hits: 1']);
  });
});
