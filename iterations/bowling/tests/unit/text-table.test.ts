import { describe, expect, test } from 'vitest';
import { TextTable } from '../../solution/text-table.js';

function linesOf(...rows: string[][]) {
  const table = new TextTable();
  for (const row of rows) table.addRow(row);
  return table.render().split('\n');
}

describe('TextTable', () => {
  test('starts each column three spaces after the widest cell before it', () => {
    expect(linesOf(['a', 'bbb', 'c'], ['aa', 'b', 'cc'])).toEqual(['a    bbb   c', 'aa   b     cc']);
  });

  test('makes an empty line of a row with no cells', () => {
    expect(linesOf(['a'], [], ['b'])).toEqual(['a', '', 'b']);
  });

  test('counts a wide character as two columns, and an accent as none', () => {
    expect(linesOf(['李', '1'], ['e\u0301', '2'])).toEqual(['李   1', 'e\u0301    2']);
  });
});
