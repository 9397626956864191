import type { BowlingGame } from '../solution/main.js';
import { namesFrom, pinsFrom } from './answers.js';
import type { Dialogue } from './dialogue.js';

export const ROLL_PROMPT = 'Number of pins knocked down on next roll: ';

/** Asks for the names, then for each roll, and shows the sheet until the game or the input ends. */
export async function keepScore(dialogue: Dialogue, start: (names: string[]) => BowlingGame): Promise<void> {
  const names = await dialogue.askUntilAccepted('Player names: ', namesFrom);
  if (!names) return dialogue.say('The input ended before the game began.');

  const game = start(names);
  const roll = (answer: string): number => {
    const pins = pinsFrom(answer, game);
    game.roll(pins);
    return pins;
  };
  while (!game.isOver()) {
    const pins = await dialogue.askUntilAccepted(ROLL_PROMPT, roll);
    if (pins === undefined) return dialogue.say('The input ended before the game did.');
    dialogue.say(game.render());
  }
  dialogue.say(resultOf(game.winners()));
}

/** The sentence that ends a game. */
export function resultOf(winners: readonly string[]): string {
  if (winners.length === 1) return `${winners[0]} wins.`;
  return `It is a tie between ${winners.slice(0, -1).join(', ')} and ${winners.at(-1)}.`;
}
