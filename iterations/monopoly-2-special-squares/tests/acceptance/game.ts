import { playMonopoly } from '../../solution/main.js';

const ROUND = /^Round \d+$/;
const ROLL = /^Player \d+ rolls \d+$/;
const LANDING = /^Player \d+ lands on /;
const ENDING = /^Player \d+ ends on /;

/** Every line of a game whose dice show these faces in order. */
export function allLinesOf(players: number, rounds: number, faces: readonly number[]) {
  const lines: string[] = [];
  let rolled = 0;
  const rollDie = () => {
    if (rolled === faces.length) throw new Error(`This game should need ${rolled} die faces, but it asked for more.`);
    return faces[rolled++];
  };
  playMonopoly({ players, rounds, rollDie, print: (line) => lines.push(line) });
  return lines;
}

/** Whether the rules fix a line's wording. All other lines are the designer's own, and no test reads them. */
export function isFixed(line: string) {
  return [ROUND, ROLL, LANDING, ENDING].some((form) => form.test(line));
}

/** The fixed lines of a game whose dice show these faces in order. */
export function playFaces(players: number, rounds: number, faces: readonly number[]) {
  return allLinesOf(players, rounds, faces).filter(isFixed);
}

/** The fixed lines of a game. Each argument is one player's rolls, a total for each round. */
export function playRolls(...rolls: (readonly number[])[]) {
  const turns = rolls[0].flatMap((_, round) => rolls.map((totals) => totals[round]));
  return playFaces(rolls.length, rolls[0].length, turns.flatMap(facesOf));
}

/** Two faces with this total. They are a double only for 2 and 12. */
export function facesOf(total: number) {
  if (total < 2 || total > 12) throw new RangeError(`Two dice cannot roll ${total}.`);
  const first = Math.max(1, total - 6);
  return [first, total - first];
}

/** The names of the squares that one player landed on, in order. */
export function landingsOf(player: number, lines: readonly string[]) {
  const start = `Player ${player} lands on `;
  return lines.filter((line) => line.startsWith(start)).map((line) => line.slice(start.length));
}

/** The lines that say where each player ends. */
export function endingsOf(lines: readonly string[]) {
  return lines.filter((line) => ENDING.test(line));
}
