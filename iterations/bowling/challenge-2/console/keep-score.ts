import { namesFrom, pinsFrom } from '../../console/answers.js';
import type { Dialogue } from '../../console/dialogue.js';
import { resultOf, ROLL_PROMPT } from '../../console/keep-score.js';
import type { BowlingGame } from '../solution/main.js';

const LAST_PROMPT = 'Press Enter to finish, or type undo: ';

/** Keeps the score as before, but `undo` takes a roll back, even the one that ended the game. */
export async function keepScore(dialogue: Dialogue, start: (names: string[]) => BowlingGame): Promise<void> {
  const names = await dialogue.askUntilAccepted('Player names: ', namesFrom);
  if (!names) return dialogue.say('The input ended before the game began.');

  const game = start(names);
  const changesGame = (answer: string): boolean => {
    if (game.isOver() && answer === '') return false;
    if (answer.normalize('NFKC').toLowerCase() === 'undo') game.undo();
    else if (game.isOver()) throw new RangeError('The game is over.');
    else game.roll(pinsFrom(answer, game));
    return true;
  };
  while (await dialogue.askUntilAccepted(game.isOver() ? LAST_PROMPT : ROLL_PROMPT, changesGame)) {
    dialogue.say(game.render());
  }
  dialogue.say(game.isOver() ? resultOf(game.winners()) : 'The input ended before the game did.');
}
