import { Board } from '../../solution/board.js';
import { Cup } from '../../solution/cup.js';
import { Narrator } from '../../solution/narrator.js';
import { Player } from '../../solution/player.js';
import { faces } from './faces.js';

/** A player whose dice will show these faces, their cup, and the lines that are told about them. */
export function playerWhoRolls(...values: number[]) {
  const lines: string[] = [];
  const cup = new Cup(faces(...values));
  // "as never" lets this compile while your Player still takes dice. Delete it once yours takes a cup.
  const player = new Player('Ann', cup as never, new Board(), new Narrator((line) => lines.push(line)));
  return { player, cup, lines };
}

/** A player on Go who has this much cash. */
export function playerWith(cash: number) {
  const { player } = playerWhoRolls();
  const change = cash - player.getCash();
  if (change < 0) player.reduceCash(-change);
  if (change > 0) player.addCash(change);
  return player;
}
