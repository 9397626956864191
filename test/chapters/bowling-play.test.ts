/** @module-tag slow */
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { readText } from '../../src/files/read.js';
import { startWorkbook, workbookProcess } from '../support/binary.js';

const PLAY = ['play', 'bowling', '--reference'];
const ROLL_PROMPT = 'Number of pins knocked down on next roll: ';

function play(frames: number | string, input = '') {
  return workbookProcess([...PLAY, '--frames', String(frames)], { input });
}

function sheetCount(output: string) {
  return output.split('\n').filter((line) => line.startsWith('Frame')).length;
}

describe('playing bowling', () => {
  test('reproduces the sample session to the character, and ends cleanly where its input does', async () => {
    const session = readText(fileURLToPath(new URL('../../iterations/bowling/session.txt', import.meta.url)));

    const { status, stdout, stderr } = await play(5, 'Jason, Colleen, Patrick\n7\n3\n10\n9\n0\n4\n');

    expect(stdout).toBe(`${session}\n${ROLL_PROMPT}\n\nThe input ended before the game did.\n\n`);
    expect(stderr).not.toContain('Error');
    expect(status).toBe(0);
  });

  test('has ten frames unless told otherwise, and names the winner', async () => {
    const { stdout } = await workbookProcess(PLAY, { input: `Ada\n${'X\n'.repeat(12)}` });

    expect(sheetCount(stdout)).toBe(12);
    expect(stdout).toMatch(/ 270 +300\n\nAda wins\.\n\n$/);
  });

  test('names a tie, from input with a byte order mark, Windows line ends and no last one', async () => {
    const { stdout } = await play(1, '\uFEFFAda, Ben, Cy\r\n4\r\n5\r\n1\r\n1\r\n 9 \r\n0');

    expect(stdout).toContain('It is a tie between Ada and Cy.');
  });

  test('answers each impossible roll with its cause and no sheet, and asks again', async () => {
    const { stdout } = await play(1, 'Ada\n11\n-1\n2.5\nabc\n/\nX\n5\n6\n/\n');

    for (const cause of ['not 11.', 'not -1.', 'not 2.5.', '"abc" is not a roll', 'A spare takes', 'only 5 standing']) {
      expect(stdout).toContain(cause);
    }
    expect(stdout.split(ROLL_PROMPT)).toHaveLength(10);
    expect(sheetCount(stdout)).toBe(3);
    expect(stdout).toContain('X,5,/');
  });

  test('asks again for names that it cannot use, and passes on no control character', async () => {
    const { status, stdout } = await play(1, '\nAda\u001B[2J\n');

    expect(stdout.split('Player names: ')).toHaveLength(4);
    expect(stdout).not.toContain('\u001B');
    expect(stdout).toContain('The input ended before the game began.');
    expect(status).toBe(0);
  });

  test.each(['0', '101', '2.5'])('refuses --frames %s before it asks anything', async (frames) => {
    const { status, stdout, stderr } = await play(frames);

    expect(stderr).toContain(`--frames takes a whole number from 1 to 100, not "${frames}".`);
    expect(stdout).not.toContain('Player names');
    expect(status).toBe(2);
  });

  test('stops quietly when whoever reads its output has gone', async () => {
    const { child, output } = startWorkbook([...PLAY, '--frames', '100'], { input: `Ada\n${'1\n'.repeat(200)}` });
    child.stdout.destroy();

    const [status] = await once(child, 'close');

    expect(output.stderr).not.toMatch(/EPIPE|Error/);
    expect(status).toBe(0);
  });
});
