import { startGame } from '../solution/main.js';
import { namesFrom, pinsFrom } from './answers.js';
import type { Dialogue } from './dialogue.js';

/** Asks for the names, then for each roll, and shows the sheet until the game or the input ends. */
export async function keepScore(dialogue: Dialogue, frames: number): Promise<void> {
  const names = await dialogue.askUntilAccepted('Player names: ', namesFrom);
  if (!names) return dialogue.say('The input ended before the game began.');

  const game = startGame(names, frames);
  const roll = (answer: string): number => {
    const pins = pinsFrom(answer, game);
    game.roll(pins);
    return pins;
  };
  while (!game.isOver()) {
    const pins = await dialogue.askUntilAccepted('Number of pins knocked down on next roll: ', roll);
    if (pins === undefined) return dialogue.say('The input ended before the game did.');
    dialogue.say(game.render());
  }
  dialogue.say(resultOf(game.winners()));
}

function resultOf(winners: readonly string[]): string {
  if (winners.length === 1) return `${winners[0]} wins.`;
  return `It is a tie between ${winners.slice(0, -1).join(', ')} and ${winners.at(-1)}.`;
}
