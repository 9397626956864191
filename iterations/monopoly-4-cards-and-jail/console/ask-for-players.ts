import { stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';
import { PLAYERS, Refusal, wholeNumber } from './whole-number.js';

const PROMPT = `Number of players (${PLAYERS.least} to ${PLAYERS.most}): `;

/** Asks until it gets a good number of players. Gives undefined if the input ends first. */
export async function askForPlayers(): Promise<number | undefined> {
  const answers = createInterface({ input: stdin, terminal: false });
  try {
    stdout.write(PROMPT);
    for await (const answer of answers) {
      // A terminal shows the user's Enter. A pipe does not, and the next line would join the prompt.
      if (!stdin.isTTY || !stdout.isTTY) stdout.write('\n');
      const players = playersIn(answer);
      if (players !== undefined) return players;
      stdout.write(PROMPT);
    }
    stdout.write('\nThe input ended, so no game was played.\n');
    return undefined;
  } finally {
    // Nothing more is read, and an open input would keep the program waiting after the game.
    stdin.destroy();
  }
}

function playersIn(answer: string): number | undefined {
  try {
    return wholeNumber(answer, PLAYERS);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    stdout.write(`${error.message}\n`);
    return undefined;
  }
}
