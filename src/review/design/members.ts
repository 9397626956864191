import { CONSTRUCTOR, type Classifier } from '../../model/class-diagram.js';
import { lettersOf } from '../words/split.js';
import type { ClassIndex } from './class-index.js';

const ACCESSOR_PREFIX = /^(?:get|set|is|has)(?=[\p{Lu}_])/u;

/** A class's operations by name, so that overloads are one, without its constructors. */
export function operationNamesOf(box: Classifier): string[] {
  return [...new Set(box.operations.map(({ name }) => name))].filter((name) => name !== CONSTRUCTOR);
}

/** Tells whether a name only reads or writes something that these classes know: `getTotal` or `total` for `total`. */
export function accessorTest(boxes: readonly Classifier[], classes: ClassIndex): (name: string) => boolean {
  const properties = new Set(boxes.flatMap((box) => classes.propertiesOf(box)).map(lettersOf));
  return (name) => properties.has(lettersOf(name)) || properties.has(lettersOf(name.replace(ACCESSOR_PREFIX, '')));
}
