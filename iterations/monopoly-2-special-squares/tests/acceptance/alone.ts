import { endingsOf, playRolls } from './game.js';
import { bystander, via } from './routes.js';

/** How Player 1 ends after landing on these squares, while Player 2 keeps out of the way. */
export function endingAfter(...stops: number[]) {
  return endingsOf(playRolls(via(...stops), bystander(stops.length)))[0];
}
