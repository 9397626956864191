/** Points to one of a run's objects. Arrays, maps, sets and functions are objects too. */
export interface Reference {
  readonly object: number;
}

/** The start of a string that is too long to be recorded whole. */
export interface LongText {
  readonly start: string;
}

/** An argument, a result, or what a field or a collection holds. */
export type Value = string | number | boolean | bigint | symbol | null | undefined | Reference | LongText;

/** The names of an enum's members, by their numbers. */
export type EnumNames = Readonly<Record<number, string>>;

export function isReference(value: Value): value is Reference {
  return typeof value === 'object' && value !== null && 'object' in value;
}

/** The arithmetic that a constant or a guard may use. */
export const ARITHMETIC: Readonly<Record<string, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
};
