/** @module-tag slow */
import { describe, expect, test } from 'vitest';
import { workbookProcess } from '../support/binary.js';

function play(chapter: string, flags: string, input = '') {
  return workbookProcess(['play', chapter, '--reference', ...flags.split(' ')], { input });
}

describe('playing the chapters that give no design', () => {
  test('a million rolls are charted beside the published odds, however long they take in all', async () => {
    const { status, stdout, stderr } = await play('4', '--odds --seed 1 --timeout 1');

    expect(status, stderr).toBe(0);
    expect(stdout).toContain('Where 1,000,000 rolls ended');
    expect(stdout).toMatch(/^10 Jail +6\.[12]\d% +6\.24% #+$/m);
    expect(stdout).toMatch(/^30 \(never\) +0\.00% +0\.00%$/m);
  });

  test('duckpin takes three rolls, and no spare on the third', async () => {
    const { status, stdout } = await play('bowling-challenge', '--duckpin --frames 2', 'Ada\n5\n3\n/\n2\n7\n/\nX\n');

    expect(stdout).toContain('A spare takes two rolls');
    expect(stdout).toMatch(/5,3,2 +7,\/,X\n +10 +30\n\nAda wins/);
    expect(status).toBe(0);
  });

  test('undo takes back even the last roll, and says when there is none', async () => {
    const { status, stdout } = await play('bowling-challenge-2', '--frames 1', 'Ada\nundo\n4\n5\n3\nUNDO\n2\n\n');

    expect(stdout).toContain('There is no roll to take back.');
    expect(stdout).toMatch(/4,5\n +9\n[^]*The game is over\.[^]*4,-\n +-\n[^]*4,2\n +6\n[^]*Ada wins/);
    expect(status).toBe(0);
  });

  test('the cannon is on the board, and fires', async () => {
    const { status, stdout } = await play('space-invaders-challenge-2', '--gap 2 --ticks 4');

    expect(stdout).toMatch(/\. \. \^ \. \.\n.*\. \. A \. \./);
    expect(status).toBe(0);
  });
});
