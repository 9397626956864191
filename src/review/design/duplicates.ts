import { type Classifier, simpleName } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import { distinctBy } from '../../model/group-by.js';
import { spellingVariants } from '../words/spellings.js';

/** Two boxes for one concept. */
export interface Duplicate {
  readonly original: Classifier;
  readonly stray: Classifier;
}

export function duplicatesIn(classes: ClassIndex): Duplicate[] {
  // Classes of just the same name in two packages are meant to be two.
  const boxes = distinctBy(classes.classes, ({ name }) => simpleName(name));
  const respelt = spellingVariants(boxes, ({ name }) => simpleName(name)).map(([first, second]) =>
    first.isImplied && !second.isImplied ? { original: second, stray: first } : { original: first, stray: second },
  );
  return [...respelt, ...redeclared(classes)];
}

/** A class that is listed in a package and then spelt out below it, where PlantUML makes a second box. */
function redeclared({ classes: all, relations }: ClassIndex): Duplicate[] {
  const linked = new Set(relations.flatMap(({ from, to }) => [from, to]));
  const outside = new Map(all.filter((box) => !box.package).map((box) => [simpleName(box.name), box]));
  return all.flatMap((original) => {
    const stray = original.package ? outside.get(simpleName(original.name)) : undefined;
    const isBare = original.attributes.length + original.operations.length === 0 && !linked.has(original.name);
    return stray?.file === original.file && isBare ? { original, stray } : [];
  });
}
