import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Adjustments } from '../../src/teaching/marking/adjustments.js';
import type { Result } from '../../src/teaching/marking/result.js';
import { folderWith } from '../support/folder.js';

const resultOf = (student: string, id?: string) =>
  ({ student, name: student, id, marks: { mark: 40, outOf: 100 } }) as Result;
const CLASS = [resultOf('Zoë', '7'), resultOf('Łukasz'), resultOf('=Ada'), resultOf('007')];

function read(content: string | Uint8Array, rubric: { name: string; outOf: number }[] = []) {
  const file = join(folderWith({ 'adjustments.csv': content }), 'adjustments.csv');
  const adjustments = new Adjustments(file, rubric, 100);
  return { file, adjustments, ...adjustments.sign(CLASS) };
}

test.each([
  ['plain', 'student,id,mark,comment\nZoë,7,72.5,"Good, clear"\n'],
  ['with a byte order mark', '\uFEFFstudent,id,mark,comment\r\nZoë,7,72.5,"Good, clear"\r\n,,,\r\n'],
  ['by a German Excel', Buffer.from('sep=;\r\nstudent;id;mark;comment\r\nZoë;7;72,5;Good, clear\r\n', 'latin1')],
  ['as Unicode text', Buffer.from('\uFEFFstudent\tid\tmark\tcomment\r\nZoë\t7\t72.5\tGood, clear\r\n', 'utf16le')],
  ['by an old Mac', 'student,id,mark,comment\rZoe\u0308,7.0,72.5,"Good, clear"\r'],
  ['with its columns moved, and one more', 'Mark,Seen,Comment,Student\n 72.5 ,yes,"Good, clear",Zoë\n'],
])('the sheet is read when saved %s', (_form, content) => {
  const { signed, remarks } = read(content);
  expect([signed[0], remarks]).toMatchObject([{ total: { mark: 72.5 }, adjustment: { comment: 'Good, clear' } }, []]);
});

test('a name is known after a spreadsheet has been at it', () => {
  const { signed } = read("student,id,mark,comment\n?ukasz,,1,\n'=Ada,,2,\n7,,0,\n");
  expect(signed.map(({ total }) => total.mark)).toEqual([40, 1, 2, 0]);
});

test.each([
  ['Zoë,7,B+,', 2, '"B+", under mark'],
  ['Zoë,7,101,', 2, 'from 0 to 100'],
  ['Zoë,7,72,5,Good', 2, 'more cells'],
  ['Zoë,7,,"two\nlines"\nZoë,7,3,', 4, 'two rows'],
])('%j is refused, with its line', (rows, line, words) => {
  const refusal = expect.objectContaining({
    message: expect.stringContaining(words),
    at: expect.objectContaining({ line }),
  });
  expect(() => read(`student,id,mark,comment\n${rows}\n`)).toThrow(refusal);
});

test("a row with another's id changes no mark, and is named", () => {
  const { signed, remarks } = read('student,id,mark,comment\nŁukasz,7,90,\n');
  expect(signed.map(({ total }) => total.mark)).toEqual([40, 40, 40, 40]);
  expect(remarks).toEqual([expect.stringContaining('adjustments.csv:2 is not used')]);
});

test('a line of the rubric adds to the total, which is not whole without it', () => {
  const { signed } = read('student,Reasons\nZoë,8\n', [{ name: 'reasons', outOf: 10 }]);
  expect(signed.slice(0, 2)).toMatchObject([
    { total: { mark: 48, outOf: 110 }, unmarked: [] },
    { total: { mark: 40, outOf: 110 }, unmarked: ['reasons'] },
  ]);
});

test('rows and columns are added, and no cell changes', () => {
  const { file, adjustments } = read('mark;student;id;comment\r\n7,50;Zoë;7;-- fine\r\n', [
    { name: 'reasons', outOf: 10 },
  ]);
  adjustments.addRowsFor(CLASS.slice(0, 3));
  expect(readFileSync(file, 'utf8')).toBe(
    `mark;student;id;comment;reasons\r\n7,50;Zoë;7;-- fine;\r\n;Łukasz;;;\r\n;"'=Ada";;;\r\n`,
  );
});
