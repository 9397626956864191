import { expect, test } from 'vitest';
import { sourceDiff } from '../../src/site/submission/source-diff.js';
import { folderWith } from '../support/folder.js';

test('files are new, deleted, changed or the same, whatever their line ends', () => {
  const before = folderWith({ 'a.ts': 'one\ntwo\n', 'gone.ts': 'x\n', 'same.ts': 'y\r\n' });
  const after = folderWith({ 'a.ts': 'one\n2', 'new.ts': 'z\n', 'same.ts': 'y\n' });
  expect(sourceDiff(before, after)).toEqual([
    {
      name: 'a.ts',
      change: 'changed',
      lines: [
        { text: 'one', number: 1 },
        { text: 'two', change: 'removed' },
        { text: '2', number: 2, change: 'added' },
      ],
    },
    { name: 'gone.ts', change: 'deleted', lines: [{ text: 'x', change: 'removed' }] },
    { name: 'new.ts', change: 'new', lines: [{ text: 'z', number: 1, change: 'added' }] },
    { name: 'same.ts', change: 'same', lines: [] },
  ]);
});

test('a file with thousands of edits is shown as written afresh', () => {
  const lines = (word: string) => Array.from({ length: 1500 }, (_, index) => word + index).join('\n');
  const [diff] = sourceDiff(folderWith({ 'a.ts': lines('old') }), folderWith({ 'a.ts': lines('new') }));
  expect(diff.lines.map(({ change }) => change)).toEqual([
    ...Array(1500).fill('removed'),
    ...Array(1500).fill('added'),
  ]);
});
