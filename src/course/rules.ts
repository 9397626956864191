// All that differs from one kind of chapter to another. The rules come from the chapter alone, so nothing that a
// student can edit or delete chooses them.
import type { Weights } from './manifest.js';

/** How a student's folder is first filled. */
export const STARTS = ['stubs', 'carry', 'blank', 'mend', 'extend', 'challenge'] as const;
export type Start = (typeof STARTS)[number];

/** A chapter's kind is its `start`, except that a challenge which has code of its own to improve is a refactoring. */
export type Kind = Start | 'refactoring';

export interface Rules {
  /** What the student does about the design: follow one, find one, change an earlier one, or fix a faulty one. */
  readonly design: 'given' | 'own' | 'changed' | 'fixed';
  /** Where the student's code starts from. Code that is `given` is right, and no advice may be to change it. */
  readonly code: 'stubs' | 'carried' | 'own' | 'earlier' | 'starter' | 'given';
  /** Whether it lies inside the chapter that it changes, and holds only the files that differ. */
  readonly isChallenge: boolean;
  /** What each stage is worth, unless the chapter says otherwise. What it gives away is worth little. */
  readonly weights: Weights;
}

const DESIGNING: Weights = { design: 25, structure: 15, comments: 10, tests: 10, behaviour: 25, interactions: 15 };
const BUILDING: Weights = { design: 5, structure: 5, comments: 5, tests: 20, behaviour: 45, interactions: 20 };
const FIXING: Weights = { design: 40, structure: 30, comments: 0, tests: 0, behaviour: 0, interactions: 30 };

export const RULES: Readonly<Record<Kind, Rules>> = {
  stubs: { design: 'given', code: 'stubs', isChallenge: false, weights: BUILDING },
  carry: { design: 'given', code: 'carried', isChallenge: false, weights: BUILDING },
  blank: { design: 'own', code: 'own', isChallenge: false, weights: DESIGNING },
  mend: { design: 'fixed', code: 'given', isChallenge: false, weights: FIXING },
  extend: { design: 'changed', code: 'earlier', isChallenge: false, weights: DESIGNING },
  challenge: { design: 'changed', code: 'earlier', isChallenge: true, weights: DESIGNING },
  refactoring: { design: 'changed', code: 'starter', isChallenge: true, weights: DESIGNING },
};
