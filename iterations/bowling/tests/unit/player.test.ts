import { describe, expect, test } from 'vitest';
import { LastFrame } from '../../solution/last-frame.js';
import { Player } from '../../solution/player.js';

function playerAfter(...rolls: number[]) {
  const player = new Player('Ada', 3);
  for (const pins of rolls) player.roll(pins);
  return player;
}

describe('Player', () => {
  test('has ordinary frames and then a last frame', () => {
    const frames = playerAfter().getFrames();
    expect(frames.map((frame) => frame instanceof LastFrame)).toEqual([false, false, true]);
  });

  test('fills the frames in order', () => {
    const frames = playerAfter(10, 3, 4, 5).getFrames();
    expect(frames.map((frame) => frame.getRolls())).toEqual([[10], [3, 4], [5]]);
  });

  test('knows which frames are finished', () => {
    const player = playerAfter(10, 3);
    expect(player.hasFinishedFrame(0)).toBe(true);
    expect(player.hasFinishedFrame(1)).toBe(false);
  });

  test('lets one roll count for three frames', () => {
    expect(playerAfter(10, 10, 4, 0).getRunningTotals()).toEqual([24, 38, 42]);
  });

  test('gives running totals only as far as they are known', () => {
    expect(playerAfter(0, 0, 7, 3).getRunningTotals()).toEqual([0]);
  });

  test('has the latest running total as the total, and 0 before there is one', () => {
    expect(playerAfter(3, 4, 1, 1, 9).getTotal()).toBe(9);
    expect(playerAfter(10).getTotal()).toBe(0);
  });
});
