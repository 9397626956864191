import { describe, expect, test } from 'vitest';
import { Game } from '../../solution/game.js';
import { Scoresheet } from '../../solution/scoresheet.js';

describe('Scoresheet', () => {
  test('shows the game as it stands now, not as it was when the sheet was made', () => {
    const game = new Game(['Ada', 'Ben'], 2);
    const sheet = new Scoresheet(game, 2);
    for (const pins of [7, 3, 10, 10, 0]) game.roll(pins);

    expect(sheet.render().split('\n')).toEqual([
      'Frame   1     2',
      '',
      'Ada     7,/   X,0,-',
      '        20    -',
      '',
      'Ben     X,-   -,-',
      '        -     -',
    ]);
  });
});
