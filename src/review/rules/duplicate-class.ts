import { placeOf } from '../../model/place.js';
import { objection, type Rule } from '../rule.js';

export const duplicateClass: Rule = {
  name: 'duplicate-class',
  severity: 'warning',
  why: 'Two spellings make two classes, and each gets only part of what belongs to the one concept.',
  check: ({ duplicates }) =>
    duplicates.map(({ original, stray }) => {
      const message = `${stray.name} and ${original.name} look like one class under two spellings.`;
      const fix = 'Use one spelling everywhere. If they are two concepts, give them names that say how they differ.';
      const evidence = [original, stray].map((box) => ({ ...placeOf(box), label: 'design', text: box.name }));
      return { ...objection(stray, stray.name, message, fix), evidence };
    }),
};
