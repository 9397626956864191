import { allLinesOf, facesOf, isFixed } from '../../../tests/acceptance/game.js';

export const BANKRUPTCY = /^Player \d+ is bankrupt$/;
export const WIN = /^Player \d+ wins$/;

/** The fixed lines, the two new ones among them, of a game whose dice show these faces. */
export function playKnockoutFaces(players: number, rounds: number, faces: readonly number[]) {
  return allLinesOf(players, rounds, faces).filter((line) => isFixed(line) || BANKRUPTCY.test(line) || WIN.test(line));
}

/** The same, from each player's rolls. A player's list stops where their turns should. */
export function playKnockout(rounds: number, ...rolls: (readonly number[])[]) {
  const turns = Array.from({ length: rounds }, (_, round) => rolls.flatMap((totals) => totals.slice(round, round + 1)));
  return playKnockoutFaces(rolls.length, rounds, turns.flat().flatMap(facesOf));
}
