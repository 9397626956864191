import { askForPlayers } from './console/ask-for-players.js';
import { diceFrom } from './console/dice.js';
import { readFlags, USAGE } from './console/flags.js';
import { chartOf, tallyRests } from './console/odds.js';
import { shufflesFrom } from './console/shuffle.js';
import { Refusal } from './console/whole-number.js';
import { playMonopoly } from './solution/main.js';

const ROLLS_FOR_ODDS = 1_000_000;

async function play(args: string[]): Promise<void> {
  const flags = readFlags(args);
  if (flags.odds) return console.log(chartOf(await tallyRests(ROLLS_FOR_ODDS, flags.seed)));

  const players = flags.players ?? (await askForPlayers());
  if (players === undefined) return;

  playMonopoly({
    players,
    rounds: flags.rounds,
    rollDie: diceFrom(flags.dice, flags.seed),
    shuffle: shufflesFrom(flags.seed),
    print: (line) => process.stdout.write(`${line}\n`),
  });
}

// A reader such as `head` closes the pipe when it has seen enough, and that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await play(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  process.stderr.write(`${error.message}\n${USAGE}\n`);
  process.exitCode = 2;
}
