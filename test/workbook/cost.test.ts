import { expect, test } from 'vitest';
import { costOf } from '../../src/workbook/cost.js';
import { folderWith } from '../support/folder.js';

test('the cost of a change tells new, edited and untouched classes apart, even within one file', async () => {
  const before = folderWith({
    'shop.ts': 'export class Till { total(): number { return 0; } }\nexport class Shelf { size = 1; }\n',
    'sign.ts': 'export class Sign {}\n',
  });
  const after = folderWith({
    'shop.ts':
      'export class Till { total(): number { return new Tax().rate; } }\nexport class Shelf {  size=1; }\nclass Tax { rate = 2; }\n',
  });
  expect(await costOf(before, after)).toEqual({
    added: ['Tax'],
    edited: ['Till'],
    removed: ['Sign'],
    untouched: 1,
    couplings: ['Till → Tax'],
    linesAdded: 3,
    linesRemoved: 3,
  });
});
