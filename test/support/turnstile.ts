// The chapter that `generate --new` starts. It is small, so marking it is quick.
import { exampleChapter } from '../../src/teaching/authoring/new-chapter.js';
import { courseWith } from './course.js';
import { edited, inside, type Texts } from './hand-ins.js';

const CHAPTER: Texts = Object.fromEntries(exampleChapter('turnstile', 1));

/** @param fields What to add to its manifest, or change there. */
export function turnstileCourse(fields: object = {}, more: Texts = {}) {
  const manifest = JSON.stringify({ ...JSON.parse(CHAPTER['chapter.json']), ...fields }, undefined, 2);
  return courseWith([], inside('iterations/turnstile', { ...CHAPTER, 'chapter.json': manifest, ...more }));
}

export const FINISHED: Texts = {
  ...Object.fromEntries(
    Object.entries(CHAPTER)
      .filter(([name]) => /^(design|solution)\//.test(name))
      .map(([name, text]) => [name.replace('solution/', 'code/'), text]),
  ),
  'tests/box.test.ts': `import { expect, test } from 'vitest';
import { CoinBox } from '../code/coin-box.js';

test('a new box is empty', () => expect(new CoinBox().getCoins()).toBe(0));
`,
};

/** It fails the chapter's one acceptance test, and nothing else. */
export const MISCOUNTING = edited(FINISHED, 'code/coin-box.ts', '+= 1', '+= 2');
