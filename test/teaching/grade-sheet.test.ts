import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Chapter } from '../../src/course/chapter.js';
import { GradeSheet } from '../../src/teaching/marking/grade-sheet.js';
import type { Result } from '../../src/teaching/marking/result.js';
import { folderWith } from '../support/folder.js';

const resultOf = (name: string, mark: number, more: Partial<Result> = {}) =>
  ({ student: name, name, names: [], marks: { mark, outOf: 100 }, ...more }) as Result;

function fill(sheet: string | Uint8Array, results: Result[], column?: string) {
  const file = join(folderWith({ 'sheet.csv': sheet }), 'sheet.csv');
  const { content, remarks } = new GradeSheet(file, { name: 'bowling' } as Chapter, column).filledWith(results);
  return { bytes: Buffer.from(content), text: Buffer.from(content).toString(), remarks };
}

test("Moodle's worksheet is filled by ID, scaled to its maximum, and otherwise left as it was", () => {
  const sheet = (first: string, second: string) =>
    '\uFEFFIdentifier,Full name,Grade,Maximum grade,Last modified (grade)\r\n' +
    `Participant 13,Wei Li,${first},20.00,-\r\nParticipant 14,Wei Li,${second},20.00,-\r\nParticipant 15,Ben Okri,7,20.00,-\r\n`;
  const results = [resultOf('Wei Li', 50, { id: '14' }), resultOf('Wei Li', 87.5, { id: '13' })];
  expect(fill(sheet('', ''), results)).toMatchObject({ text: sheet('17.5', '10'), remarks: [] });
});

test("a Moodle group fills each member's row, though a participant has the group's number", () => {
  const sheet = (grade: string) =>
    `Identifier,Full name,Group,Grade\nParticipant 1,Ada,Red,${grade}\nParticipant 2,Ben,Red,${grade}\nParticipant 3,Cy,Blue,\n`;
  expect(fill(sheet(''), [resultOf('Red', 80, { id: '3' })]).text).toBe(sheet('80'));
});

test("Canvas's gradebook is filled in the chapter's column alone", () => {
  const sheet = (grade: string) =>
    'Student,ID,Section,Essay (7),Bowling (8)\nPoints Possible,,,10,50\n' + `"Lovelace, Ada",12,A,9,${grade}\n`;
  expect(fill(sheet(''), [resultOf('lovelaceada', 90, { id: '12' })]).text).toBe(sheet('45'));
});

test('a translated sheet needs its column named, and keeps its semicolons, commas and encoding', () => {
  const sheet = (grade: string) =>
    Buffer.from(`ID;Name;Bewertung;Bestwertung\nTeilnehmer/in 5;Jörg Müller;${grade};10,00\n`, 'latin1');
  const results = [resultOf('Jörg Müller', 75, { id: '5' })];
  expect(() => fill(sheet(''), results)).toThrow('which column');
  expect(fill(sheet(''), results, 'Bewertung').bytes).toEqual(sheet('7,5'));
});

test('the names that a group gives fill their rows, but never that of someone who handed in', () => {
  const results = [
    resultOf('Ada', 90, { names: ['Ada', 'Ben', 'Cy', 'Nobody'] }),
    resultOf('Cy', 10),
    resultOf('Di', 5),
  ];
  expect(fill('Name,Mark\nAda,\nBen,\nCy,\n', results)).toMatchObject({
    text: 'Name,Mark\nAda,90\nBen,90\nCy,10\n',
    remarks: [expect.stringContaining('names Nobody'), expect.stringContaining('Di has no one row')],
  });
});

test('a name that begins with = stays text', () => {
  expect(fill('Name,Grade\n=Ada,\n', [resultOf('=Ada', 1)]).text).toBe(`Name,Grade\n"'=Ada",1\n`);
});

test('the maximum is found in any column, and one that is no number leaves its row empty', () => {
  const sheet = (grade: string) => `Maximum grade,Name,Grade\n20,Ada,${grade}\nn/a,Ben,\n`;
  expect(fill(sheet(''), [resultOf('Ada', 50), resultOf('Ben', 50)])).toMatchObject({
    text: sheet('10'),
    remarks: [expect.stringMatching(/^Row 3 .*"n\/a"/)],
  });
});
