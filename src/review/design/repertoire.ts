import { type Classifier, CONSTRUCTOR, isAssociation, simpleName } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import { lettersOf } from '../words/split.js';

const ACCESSOR_PREFIX = /^(?:get|set|is|has)(?=[\p{Lu}_])/u;

/** What the class diagrams say that the objects of one class can be asked. */
export interface Repertoire {
  /** Its own operations and those that it inherits. */
  readonly operations: ReadonlySet<string>;
  /** Whether a name only reads or writes something that it knows: `getTotal` or `total`, for `total`. */
  readonly isAccessor: (name: string) => boolean;
  /** False when the drawing leaves operations out, so that the lack of one proves nothing. */
  readonly isComplete: boolean;
}

/** Looks up a repertoire by the name of a class. An undrawn class has none. */
export type Repertoires = (className: string) => Repertoire | undefined;

/** Each is worked out when it is first needed, and only once. */
export function repertoires(classes: ClassIndex): Repertoires {
  const known = new Map<string, Repertoire | undefined>();
  return (className) => {
    if (!known.has(className))
      known.set(
        className,
        repertoireOf(
          classes.called(className).flatMap(({ name }) => classes.lineage(name)),
          classes,
        ),
      );
    return known.get(className);
  };
}

function repertoireOf(family: readonly Classifier[], classes: ClassIndex): Repertoire | undefined {
  if (family.length === 0) return undefined;
  const operations = new Set(family.flatMap((box) => box.operations).map(({ name }) => name));
  operations.delete(CONSTRUCTOR);

  const hasUndrawnSupertype = family.slice(1).some((box) => box.isImplied && box.operations.length === 0);
  return {
    operations,
    isAccessor: (name) => {
      const forms = [name, name.replace(ACCESSOR_PREFIX, '')].map(lettersOf);
      return family.some((box) => propertiesOf(box, classes).some((property) => forms.includes(lettersOf(property))));
    },
    isComplete: operations.size > 0 && !hasUndrawnSupertype,
  };
}

/** What a class knows, by name: its attributes, and the far ends of its lines. An end goes by its role, label or class. */
function propertiesOf(box: Classifier, { relations }: ClassIndex): string[] {
  const ends = relations
    .filter(isAssociation)
    .flatMap((line) => [
      ...(line.from === box.name ? [line.role, line.label, simpleName(line.to)] : []),
      ...(line.to === box.name && line.arrowheads ? [line.fromRole, simpleName(line.from)] : []),
    ]);
  return [...box.attributes.map(({ name }) => name), ...ends.flatMap((name) => name || [])];
}
