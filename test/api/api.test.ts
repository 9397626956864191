import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as api from '../../src/api/index.js';
import { folderWith } from '../support/folder.js';
import { exampleFilesIn } from '../support/manual.js';

const { assertNoProblems, compare, readCode, readDesign, review } = api;

test('the package promises six functions', () => {
  expect(Object.keys(api).sort()).toEqual([
    'assertNoProblems',
    'compare',
    'critique',
    'readCode',
    'readDesign',
    'review',
  ]);
});

test('readDesign gives the diagrams that it can read, and a finding for each of the others', async () => {
  const folder = folderWith({
    'a.puml': '@startuml\nclass Book\n@enduml',
    'b.puml': '@startuml\nclass Shelf',
    'c.puml': '@startuml\nstart\n:lend;\nstop\n@enduml',
  });
  const { diagrams, findings } = await readDesign(folder);
  expect(diagrams).toMatchObject([{ classes: [{ name: 'Book', line: 2 }] }, { classes: [{ name: 'Shelf' }] }]);
  expect(findings).toMatchObject([
    { rule: 'unreadable', file: join(folder, 'b.puml') },
    { rule: 'not-checked', file: join(folder, 'c.puml') },
  ]);
});

test("readCode gives the classes, and the compiler's errors beside them", async () => {
  const { diagram, findings } = await readCode(
    folderWith({ 'book.ts': 'export class Book {\n  pages: number = "";\n}' }),
  );
  expect(diagram.classes).toMatchObject([{ name: 'Book', attributes: [{ name: 'pages', type: 'number' }] }]);
  expect(findings).toMatchObject([{ rule: 'does-not-compile', line: 2 }]);
});

test('a sequence diagram with no run to hold it against does not pass in silence', async () => {
  const folder = folderWith(exampleFilesIn('api.md'));
  const comparison = await compare({ design: join(folder, 'design'), code: join(folder, 'src') });
  expect(() => assertNoProblems(comparison)).toThrow(/borrow\.puml:\d+: .*\[not-checked\]/);
});

test.each([
  ['readDesign', readDesign],
  ['readCode', readCode],
  ['review', review],
  ['compare', (path: string) => compare({ design: path, code: path })],
])('%s rejects a path that does not exist, and names it', async (_, operation) => {
  await expect(operation('no/such/folder')).rejects.toThrow(/^no\/such\/folder: There is no such file or folder\./);
});

test('assertNoProblems lists errors and warnings with their places and fixes, and leaves notes out', () => {
  const finding = { subject: 'Book', file: join(process.cwd(), 'design', 'a.puml'), line: 3 };
  const note = { ...finding, severity: 'note', rule: 'third', message: 'Three.' } as const;
  const findings = [
    { ...finding, severity: 'error', rule: 'first', message: 'One.', fix: 'Fix it.' },
    { ...finding, severity: 'warning', rule: 'second', message: 'Two.' },
    note,
  ] as const;
  expect(() => assertNoProblems({ findings })).toThrow(
    new Error(
      '2 problems:\n\ndesign/a.puml:3: error: One. [first]\n  Fix it.\n\ndesign/a.puml:3: warning: Two. [second]',
    ),
  );
  expect(() => assertNoProblems({ findings: [note] })).not.toThrow();
});

test('assertNoProblems does not pass a promise that was not awaited', () => {
  expect(() => assertNoProblems(Promise.resolve({ findings: [] }) as never)).toThrow('Is an `await` missing?');
});
