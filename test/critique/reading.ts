import { join } from 'node:path';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { critique } from '../../src/critique/critique.js';
import type { Rule } from '../../src/critique/rule.js';
import { readText } from '../../src/files/read.js';
import { ROOT } from '../support/binary.js';
import { folderWith } from '../support/folder.js';

export const MANUAL = readText(join(ROOT, 'docs/critique.md'));

export function examplesOf(rule: string) {
  const entry = MANUAL.split(/^(?=#{2,3} )/m).find((section) => section.startsWith(`### ${rule}\n`)) ?? '';
  return [...entry.matchAll(/^```ts\n(.*?)^```/gms)].map(([, example]) => example);
}

/** The critique of one file of code, which must compile. */
export function critiqueOfText(code: string, moreRules: Rule[] = []) {
  const result = critique(extractClasses(folderWith({ 'shop.ts': `${code}\nexport {};\n` })), moreRules);
  if (result.problems[0]) throw new Error(result.problems[0].message);
  return result;
}
