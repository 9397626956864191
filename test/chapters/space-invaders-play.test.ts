/** @module-tag slow */
import { describe, expect, test } from 'vitest';
import { workbookProcess } from '../support/binary.js';

function play(...flags: string[]) {
  return workbookProcess(['play', 'space-invaders', '--reference', ...flags]);
}

describe('playing Space Invaders', () => {
  test('shows twenty ticks, by which time the bunker has had its three hits', async () => {
    const { status, stdout } = await play();

    expect(stdout.match(/Tick \d+/g)).toHaveLength(20);
    expect(stdout).toMatch(/Hits: 3\n$/);
    expect(status).toBe(0);
  });

  test('sets the ticks side by side, five to a strip', async () => {
    const { stdout } = await play('--gap', '2', '--ticks', '7');

    expect(stdout.trimEnd().split('\n').slice(-6)).toEqual([
      'Tick 6         Tick 7',
      '. . W . .      . . W . .',
      '. . . . .      . . . . .',
      '. . ! . .      . . . . .',
      '. . # . .      . . = . .',
      'Hits: 0        Hits: 1',
    ]);
  });

  test('refuses a gap of no cells, and names the range', async () => {
    const { status, stderr } = await play('--gap', '0');

    expect(stderr).toContain('--gap takes a whole number from 1 to 20, not "0".');
    expect(status).toBe(2);
  });
});
