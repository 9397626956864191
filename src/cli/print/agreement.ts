import type { Agreement } from '../../model/element.js';

const WORDS: readonly (readonly [Agreement, string])[] = [
  ['only-in-design', 'only in design'],
  ['only-in-code', 'only in code'],
  ['different', 'different'],
  ['unchecked', 'not checked'],
];

/** `41 elements agree, 2 only in design, 1 different`. */
export function agreementText(counts: Readonly<Record<Agreement, number>>): string {
  const agree = counts.both === 1 ? '1 element agrees' : `${counts.both} elements agree`;
  const others = WORDS.filter(([verdict]) => counts[verdict] > 0).map(
    ([verdict, words]) => `${counts[verdict]} ${words}`,
  );
  return [agree, ...others].join(', ');
}
