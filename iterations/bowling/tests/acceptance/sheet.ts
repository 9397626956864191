import { type BowlingGame, startGame } from '../../solution/main.js';

/** A game in which these rolls have been made. */
export function gameAfter(rolls: number[], frames = 10, names = ['Ada']) {
  const game = startGame(names, frames);
  for (const pins of rolls) game.roll(pins);
  return game;
}

/** The same rolls, so many times over. */
export function times(count: number, ...rolls: number[]) {
  return Array.from({ length: count }, () => rolls).flat();
}

/** The sheet's lines, without any that are empty or are only a rule drawn across it. */
export function linesOf(game: BowlingGame) {
  const isRule = (line: string) => /^[\s=_+|─-╿-]*$/.test(line) && /[=_─═]|--/.test(line);
  return game
    .render()
    .split(/\r?\n/)
    .map((line) => line.replace(/[|│]/g, ' '))
    .filter((line) => line.trim() !== '' && !isRule(line));
}

/** A player's marks and totals, with one space between frames however the sheet spaces them. */
export function rowsOf(game: BowlingGame, name = 'Ada') {
  const lines = linesOf(game).map((line) => line.trim().replace(/\s+/g, ' '));
  const index = lines.findIndex((line) => line.startsWith(`${name} `));
  if (index < 0) throw new Error(`No line of the sheet starts with the name ${name}:\n${game.render()}`);
  return { marks: lines[index].slice(name.length + 1), totals: lines[index + 1] ?? '' };
}

/** What stands under the player's last frame. */
export function finalTotalOf(game: BowlingGame, name = 'Ada') {
  return rowsOf(game, name).totals.split(' ').at(-1);
}
