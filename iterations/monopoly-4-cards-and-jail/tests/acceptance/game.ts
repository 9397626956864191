import { playMonopoly } from '../../solution/main.js';

const FIXED = /^(Round \d+$|Player \d+ (rolls \d+$|(lands|rests|ends) on ))/;
export const UNSHUFFLED = Array.from({ length: 16 }, (_, place) => place);

/** Some cards' places in their lists. */
export const CHANCE = {
  go: 0,
  reading: 1,
  illinois: 3,
  railroad: 5,
  utility: 7,
  back: 8,
  jail: 9,
  free: 10,
  collect50: 11,
  collect100: 12,
  pay15: 14,
};
export const CHEST = { go: 0, jail: 1, free: 2, collect10: 3, collect20: 4 };

/** The faces that one player's dice show, a list for each turn. */
type Turns = readonly (readonly number[])[];

/** The cards on top of each deck, and Player 2's turns. Left out, Player 2 rolls tens, and meets no card or property. */
type Setting = { chance?: number[]; chest?: number[]; second?: Turns };

/** A turn of one roll, which is no double. The total is from 3 to 11. */
export function roll(total: number) {
  const first = Math.max(1, total - 6);
  return [first, total - first];
}

/** Turns of one roll each. */
export function rolls(...totals: number[]) {
  return totals.map(roll);
}

/** The fixed lines of a game whose dice show these faces in order. All other lines are the designer's own. */
export function linesOf(players: number, rounds: number, faces: readonly number[], chance: number[], chest: number[]) {
  const lines: string[] = [];
  let rolled = 0;
  const rollDie = () => {
    if (rolled === faces.length) throw new Error(`This game should need ${rolled} die faces, but it asked for more.`);
    return faces[rolled++];
  };
  const shuffle = (deck: string) => [...new Set([...(deck === 'Chance' ? chance : chest), ...UNSHUFFLED])];
  playMonopoly({ players, rounds, rollDie, shuffle, print: (line) => lines.push(line) });
  return lines.filter((line) => FIXED.test(line));
}

/** The fixed lines of a game for two, in which Player 1 has these turns. */
export function play(turns: Turns, { chance = [], chest = [], second }: Setting = {}) {
  const faces = turns.flatMap((turn, round) => [...turn, ...(second?.[round] ?? roll(10))]);
  return linesOf(2, turns.length, faces, chance, chest);
}

/** What the fixed lines say of one player, without the name: `rolls 7`, `lands on Chance`. */
export function storyOf(lines: readonly string[], player = 1) {
  const name = `Player ${player} `;
  return lines.filter((line) => line.startsWith(name)).map((line) => line.slice(name.length));
}

/** How Player 1 ends, such as `ends on Jail with $1450, worth $1450`. */
export function endingAfter(turns: Turns, setting?: Setting) {
  return storyOf(play(turns, setting)).at(-1);
}
