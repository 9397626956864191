import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/critique/rules.js';
import { readText } from '../../src/files/read.js';
import { ROOT } from '../support/binary.js';
import { folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';
import { critiqueOfText, examplesOf, MANUAL } from './reading.js';

describe.each(RULES)('$name', ({ name, principle }) => {
  const [bad, good] = examplesOf(name);

  test('is the one observation on its bad example, and asks a question', () => {
    expect(critiqueOfText(bad).findings).toMatchObject([{ rule: name, question: expect.stringMatching(/\?$/) }]);
  });

  test('has a good example on which no rule finds anything', () => {
    expect(critiqueOfText(good).findings).toEqual([]);
  });

  test('is listed with a principle that the manual explains', () => {
    expect(MANUAL).toMatch(new RegExp(`\\[${name}\\]\\(#${name}\\).*\\[${principle}\\]`));
    expect(readText(join(ROOT, 'docs/principles.md'))).toContain(`## ${principle}\n`);
  });
});

test("the manual's observation is what the command prints", async () => {
  const cwd = folderWith({ 'shop.ts': examplesOf('feature-envy')[0] });
  const { status, stdout } = await workbook(['critique', '.'], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining(/```text\n(.*?)```/s.exec(MANUAL)![1])]);
});
