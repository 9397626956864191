/** Says why something that the user typed cannot be used. */
export class Refusal extends Error {}

/** The numbers that make sense for one purpose. */
export type Range = { readonly what: string; readonly least: number; readonly most: number };

export const PLAYERS: Range = { what: 'The number of players', least: 2, most: 8 };

const DIGITS = /^\d+$/;

/**
 * The number that the text spells.
 * @throws Refusal if it is not a whole number in the range.
 */
export function wholeNumber(text: string, { what, least, most }: Range): number {
  const typed = text.trim();
  const value = Number(typed);
  if (DIGITS.test(typed) && value >= least && value <= most) return value;
  const found = typed === '' ? 'but none was given' : `not ${JSON.stringify(typed)}`;
  throw new Refusal(`${what} must be a whole number from ${least} to ${most}, ${found}.`);
}
