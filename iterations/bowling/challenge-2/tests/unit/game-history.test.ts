import { describe, expect, test } from 'vitest';
import '../../../challenge/tests/unit/frames.test.js';
import { Game } from '../../solution/game.js';
import { GameHistory } from '../../solution/game-history.js';
import { Rules } from '../../solution/rules.js';

describe('GameHistory', () => {
  test('replays all but the latest roll', () => {
    const history = new GameHistory(() => new Game(['Ada'], 2, Rules.DUCKPIN));
    history.roll(5);
    history.roll(3);
    history.undo();
    expect(history.getGame().pinsStanding()).toBe(5);
  });

  test('refuses to undo when it has no roll', () => {
    expect(() => new GameHistory(() => new Game(['Ada'], 2, Rules.TENPIN)).undo()).toThrow(RangeError);
  });
});
