// The picture on the architecture page is a design, and the tool's own code is held to it.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../../src/files/read.js';
import { compareProject } from '../../src/judge/any-project.js';
import { ROOT } from '../support/binary.js';
import { folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';

const design = join(ROOT, 'docs/images/judge.puml');

test('judge/ is as its design says, in modules and types', { tags: ['slow'] }, async () => {
  const { findings, diagrams } = await compareProject({ design, code: join(ROOT, 'src/judge') });
  expect(findings.filter(({ rule }) => rule !== 'only-in-code')).toEqual([]);
  expect(diagrams[0].counts.both).toBeGreaterThan(40);
});

test.each([
  ['judge.svg', 'docs/images/judge.puml'],
  ['cards-as-literals.svg', 'iterations/monopoly-4-cards-and-jail/alternative/with-literals/design/cards.puml'],
])("the manual's %s is the picture of %s", async (picture, source) => {
  const cwd = folderWith();
  await workbook(['draw', join(ROOT, source), '--out', picture], { cwd });
  expect(readText(join(cwd, picture))).toBe(readText(join(ROOT, 'docs/images', picture)));
});
