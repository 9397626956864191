import type { BowlingGame } from '../solution/main.js';

const MOST_CHARACTERS = 1000;
const COMMA = /[,，、]/;
const UNREADABLE = '\uFFFD';
const DECIMAL = /^[+-]?\d+(\.\d+)?$/;
/** On a sheet, only a first roll that left pins is a digit with no digit before it, and a roll not made after it. */
const AWAITING_SECOND_ROLL = /(?<!\d,)\d,-/;

/**
 * The names in a line such as `Ada, Ben`.
 *
 * @throws RangeError if the line gives no usable list.
 */
export function namesFrom(answer: string): string[] {
  if (answer.length > MOST_CHARACTERS) throw new RangeError(`Keep the names to ${MOST_CHARACTERS} characters in all.`);
  if (answer.includes(UNREADABLE)) throw new RangeError('The names hold a character that is not plain UTF-8 text.');
  if (answer.includes(';')) throw new RangeError('Separate the names with commas, not semicolons.');

  const names = answer
    .normalize()
    .split(COMMA)
    .map((name) => name.trim());
  if (!names.some(Boolean)) throw new RangeError('Type at least one name, and put commas between names: Ada, Ben');
  if (names.includes(''))
    throw new RangeError(`Name ${names.indexOf('') + 1} is empty. Type it, or take out its comma.`);

  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new RangeError(`Two players are called ${repeated}. Give each a name of their own.`);
  return names;
}

/**
 * The pins that a typed roll stands for. Whether that many can fall is the game's to say.
 *
 * @throws RangeError if it is not a number, `X` or `/`, or is `/` where no spare can be made.
 */
export function pinsFrom(answer: string, game: BowlingGame): number {
  // NFKC turns the full-width characters of East Asian keyboards into plain ones.
  const roll = answer.normalize('NFKC').toUpperCase();
  if (DECIMAL.test(roll)) return Number(roll);
  if (roll === 'X') return 10;
  if (roll !== '/') throw new RangeError(`"${answer}" is not a roll. Type a number of pins from 0 to 10, X or /.`);

  // Ten pins stand after a miss as well as before a first roll, so only the sheet can tell the two apart.
  if (AWAITING_SECOND_ROLL.test(game.render())) return game.pinsStanding();
  throw new RangeError('A spare takes two rolls, and this is the first at these pins. Type X for a strike.');
}
