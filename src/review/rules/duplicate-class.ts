import { simpleName, type Classifier } from '../../model/class-diagram.js';
import { placeOf } from '../../model/place.js';
import { firstOfEach } from '../grouping.js';
import { objection, type Objection, type Rule } from '../rule.js';
import { spellingVariants } from '../words/spellings.js';

export const duplicateClass: Rule = {
  name: 'duplicate-class',
  severity: 'warning',
  why: 'Two spellings make two classes, and each gets only part of what belongs to the one concept.',
  check: ({ classes }) => {
    // Classes of just the same name in two packages are meant to be two.
    const boxes = firstOfEach(classes.all, ({ name }) => simpleName(name));
    return spellingVariants(boxes, ({ name }) => simpleName(name)).map(([first, second]) =>
      first.isImplied && !second.isImplied ? duplicate(first, second) : duplicate(second, first),
    );
  },
};

function duplicate(stray: Classifier, original: Classifier): Objection {
  const message = `${stray.name} and ${original.name} look like one class under two spellings.`;
  const fix = 'Use one spelling everywhere. If they are two concepts, give them names that say how they differ.';
  const evidence = [original, stray].map((box) => ({ ...placeOf(box), label: 'design', text: box.name }));
  return { ...objection(stray, stray.name, message, fix), evidence };
}
