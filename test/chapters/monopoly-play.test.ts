import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { diceFrom } from '../../iterations/monopoly-1-moves/console/dice.js';
import { readFlags } from '../../iterations/monopoly-1-moves/console/flags.js';
import { ROOT } from '../support/binary.js';

const PROMPT = 'Number of players (2 to 8): ';

function start(args: string[], chapter = 'monopoly-1-moves') {
  const script = join(ROOT, 'iterations', chapter, 'play.ts');
  const child = spawn(process.execPath, ['--import', 'tsx', script, ...args], { cwd: ROOT });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return { child, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

function play(args: string[], input = '', chapter?: string) {
  const { child, ended } = start(args, chapter);
  child.stdin.end(input);
  return ended;
}

describe('the flags', () => {
  test('a game has 20 rounds and no chosen dice, and the players are still to be asked for', () => {
    expect(readFlags([])).toMatchObject({ players: undefined, rounds: 20, dice: [] });
  });

  test('each takes its value after a space or an equals sign', () => {
    const flags = readFlags(['--players', '8', '--rounds=3', '--seed', '0', '--dice', '3, 4,6']);

    expect(flags).toEqual({ players: 8, rounds: 3, seed: 0, dice: [3, 4, 6] });
  });

  test.each([
    ['--players 1', 'The number of players must be a whole number from 2 to 8, not "1".'],
    ['--players -3', 'The number of players must be a whole number from 2 to 8, not "-3".'],
    ['--players 2.5', 'The number of players must be a whole number from 2 to 8, not "2.5".'],
    ['--rounds 0', 'The number of rounds must be a whole number from 1 to 10000, not "0".'],
    ['--rounds 1e3', 'The number of rounds must be a whole number from 1 to 10000, not "1e3".'],
    ['--seed abc', 'The seed must be a whole number from 0 to 4294967295, not "abc".'],
    ['--dice 3,7', 'Each die face must be a whole number from 1 to 6, not "7".'],
    ['--dice 3,,4', 'Each die face must be a whole number from 1 to 6, but none was given.'],
    ['--dice 3 4', '"4" does not belong to a flag.'],
    ['--players', '--players needs a value.'],
    ['--players --rounds 3', '--players needs a value.'],
    ['--seed 1 --seed 2', '--seed is given twice.'],
    ['--player 3', 'There is no flag --player.'],
  ])('%s is refused with its cause', (line, message) => {
    expect(() => readFlags(line.split(' '))).toThrow(message);
  });
});

describe('the dice', () => {
  const take = (count: number, rollDie: () => number) => Array.from({ length: count }, rollDie);

  test('the chosen faces come first, and then the seed takes over', () => {
    expect(take(13, diceFrom([6, 1, 6], 7))).toEqual([6, 1, 6, ...take(10, diceFrom([], 7))]);
  });

  test('another seed gives other faces', () => {
    expect(take(20, diceFrom([], 1))).not.toEqual(take(20, diceFrom([], 2)));
  });

  test('every face from 1 to 6 turns up, and no other', () => {
    expect(new Set(take(200, diceFrom([], 1)))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });
});

describe('playing at the console', () => {
  test('a game with flags asks nothing, and tells of each purchase, rent and tax', async () => {
    const args = ['--players', '3', '--rounds', '1', '--dice', '1,2,2,1,2,2'];
    const { status, stdout } = await play(args, '', 'monopoly-3-property-and-rent');

    expect(status).toBe(0);
    expect(stdout.split('\n')).toEqual([
      'Round 1',
      'Player 1 rolls 3',
      'Player 1 lands on Baltic Avenue',
      'Player 1 buys Baltic Avenue',
      'Player 1 pays $60',
      'Player 2 rolls 3',
      'Player 2 lands on Baltic Avenue',
      'Player 2 pays $3',
      'Player 1 receives $3',
      'Player 3 rolls 4',
      'Player 3 lands on Income-Tax',
      'Player 3 pays $150',
      'Player 1 ends on Baltic Avenue with $1443, worth $1503',
      'Player 2 ends on Baltic Avenue with $1497, worth $1497',
      'Player 3 ends on Income-Tax with $1350, worth $1350',
      '',
    ]);
  });

  test('a wrong number of players is explained and asked for again, and the game ends though the input is open', async () => {
    const { child, ended } = start(['--rounds', '1']);
    child.stdin.write('nine\r\n\r\n 2 \r\n');
    const { status, stdout } = await ended;

    expect(status).toBe(0);
    expect(stdout.split('\n').slice(0, 6)).toEqual([
      PROMPT,
      'The number of players must be a whole number from 2 to 8, not "nine".',
      PROMPT,
      'The number of players must be a whole number from 2 to 8, but none was given.',
      PROMPT,
      'Round 1',
    ]);
  });

  test('input that ends before an answer ends the program cleanly', async () => {
    expect(await play([])).toEqual({
      status: 0,
      stdout: `${PROMPT}\nThe input ended, so no game was played.\n`,
      stderr: '',
    });
  });

  test('a bad flag is explained on standard error, with exit code 2 and no game', async () => {
    const { status, stdout, stderr } = await play(['--players', '2', '--dice', '0']);

    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^Each die face must be .* not "0"\.\nThe flags are: .*\n$/);
  });

  test('a reader that closes the pipe early causes no error', async () => {
    const { child, ended } = start(['--players', '8', '--rounds', '2000']);
    child.stdout.once('data', () => child.stdout.destroy());

    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });
});
