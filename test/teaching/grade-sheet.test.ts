import { join } from 'node:path';
import { expect, test } from 'vitest';
import { handInsAt } from '../../src/teaching/marking/class-list.js';
import { GradeSheet } from '../../src/teaching/marking/grade-sheet.js';
import type { Signed } from '../../src/teaching/marking/result.js';
import { folderWith } from '../support/folder.js';

const resultOf = (name: string, mark: number, more: Partial<Signed> = {}) =>
  ({
    student: name,
    name,
    system: more.id ? 'moodle' : 'plain',
    names: [],
    flags: [],
    total: { mark, outOf: 100 },
    adjustment: { comment: '', rubric: {} },
    unmarked: [],
    ...more,
  }) as Signed;

function fill(sheet: string | Uint8Array, results: Signed[], column?: string) {
  const file = join(folderWith({ 'sheet.csv': sheet }), 'sheet.csv');
  const { content, remarks } = new GradeSheet(file, 'bowling', column).filledWith(results);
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
  expect(fill(sheet(''), [resultOf('lovelaceada', 90, { system: 'canvas', userIds: ['12'] })]).text).toBe(sheet('45'));
});

test('a translated sheet has its grade found by position, and keeps its semicolons, commas and encoding', () => {
  const sheet = (grade: string) =>
    Buffer.from(`ID;Name;Bewertung;Bestwertung\nTeilnehmer/in 5;Jörg Müller;${grade};10,00\n`, 'latin1');
  const results = [resultOf('Jörg Müller', 75, { id: '5' })];
  expect(fill(sheet(''), results).bytes).toEqual(sheet('7,5'));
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

/** The grade in each row, when the hand-ins of these names get 10, 20 and so on. */
async function gradesFor(names: string[], rows: string[], beside: Record<string, string> = {}) {
  const files = Object.fromEntries(names.map((name) => [name.endsWith('.zip') ? name : `${name}/code/a.ts`, '']));
  const handIns = await handInsAt(folderWith({ ...files, ...beside, 'zz/code/a.ts': '' }));
  const markOf = ({ uploads }) => 10 * (1 + names.indexOf(uploads[0].name));
  const results = handIns.map((each) => resultOf(each.name, markOf(each), each));
  const filled = fill(rows.join('\n').replaceAll('?', ''), results).text.trimEnd().split('\n');
  return rows.slice(1).map((row, at) => filled[at + 1].split(',')[row.split(',').indexOf('?')] ?? '');
}

const moodle = (...people: string[]) => [
  'Kennung,Name,Status,Gruppe,Bewertung,Bestwertung',
  ...people.map((each) => `Teilnehmer/in${each},?,100.00`),
];
const canvas = (...people: string[]) => ['Student,ID,Section,Bowling (7)', ...people.map((each) => `${each},A,?`)];
const from = (name: string) => `${name}_assignsubmission_file`;

test.each([
  [
    'a group whose name lost its signs',
    [from('MonWed 1030_7')],
    moodle('5,Ann,-,Mon/Wed 10:30', '7,Cy,-,Friday'),
    ['10', ''],
  ],
  ['a group that is not in the sheet', [from('Red_7')], moodle('7,Cy,-,Blue'), ['']],
  [
    'groups with the same words',
    [from('Lab 1 Team 2_1')],
    moodle('5,Ann,-,Lab 1 Team 2', '6,Bo,-,Lab 2 Team 1'),
    ['10', ''],
  ],
  ['two groups with one file name', [from('AB_1')], moodle('5,Ann,-,A/B', '6,Bo,-,A:B'), ['', '']],
  ['a namesake with another number', [from('Ann_9')], moodle('5,Ann,-,'), ['']],
  ['a student whose name is hidden', [from('Teilnehmerin_5')], moodle('5,,-,', '6,,-,'), ['10', '']],
  [
    'one file that a group shares',
    ['ann_310_9001_a.zip', 'bo_311_9001_a.zip'],
    canvas('Ann,310', 'Bo,311'),
    ['10', '20'],
  ],
  ['a group whose name ends in a number', ['team_1_310_9001_a.zip'], canvas('Ann,310'), ['10']],
  ['the same, where that number is a user too', ['team_1_310_9001_a.zip'], canvas('Ann,310', 'Bo,1'), ['', '']],
  ['a file whose name starts with a number', ['ann_31_900_2026_a.zip'], canvas('Ann,31', 'Bo,900'), ['10', '']],
  ['an anonymous hand-in', ['LATE_anon_310_9001_a.zip'], canvas('Ann,310'), ['']],
  ["a Moodle number that is another's in Canvas", [from('Ann_310')], canvas('Ann,5', 'Bo,310'), ['10', '']],
  [
    'a folder named by a student number',
    ['12'],
    ['Name,Essay,Student ID,Grade', 'Ann,12,11,?', 'Bo,3,12,?'],
    ['', '10'],
  ],
  ['two students of one name', ['Wei Li'], ['Name,Grade', 'Wei Li,?', 'Wei Li,?'], ['', '']],
])('a grade goes to its own student, or to nobody: %s', async (_case, names, rows, grades) => {
  expect(await gradesFor(names, rows)).toEqual(grades);
});

test("Gradescope's submitters are found by their ids, and not by a namesake's row", async () => {
  const yaml = "submission_1:\n  :submitters:\n  - :name: Ann\n    :sid: 007\n  - :name: Bo\n    :sid: '8'\n";
  const rows = ['Name,SID,Grade', 'Anne,007,?', 'Bo,9,?'];
  expect(await gradesFor(['submission_1'], rows, { 'submission_metadata.yml': yaml })).toEqual(['10', '']);
});

test("Classroom's clones are found through the roster, though one user's name ends another's", async () => {
  const roster =
    'identifier,github_username,group_name\ns1,Ann-Lee,\ns2,lee,\ns3,cy,Pin Pals\ns4,di,Pin Pals\ns5,ed,\n';
  const rows = ['Login,Grade', 's1,?', 's2,?', 's3,?', 's4,?', 's5,?'];
  const clones = ['bowling-ann-lee', 'bowling-pin-pals', 'bowling-not-ed'];
  expect(await gradesFor(clones, rows, { 'classroom_roster.csv': roster })).toEqual(['10', '', '20', '20', '']);
});

test("a grade in the sheet gives way only to the lecturer's own mark, and a comment never does", () => {
  const adjustment = { mark: 70, comment: '=Good', rubric: {} };
  const results = [resultOf('Ada', 0), resultOf('Ben', 70, { adjustment }), resultOf('Cy', 70, { adjustment })];
  expect(fill('Name,Grade,Comment\nAda,85,\nBen,85,See me\nCy,,\n', results)).toMatchObject({
    text: `Name,Grade,Comment\nAda,85,\nBen,70,"See me\n=Good"\nCy,70,"'=Good"\n`,
    remarks: [expect.stringContaining('it has 85 already')],
  });
});

test("Moodle's worksheet says who was late, and takes comments, in any language", () => {
  const row = (id: number, status: string, grade = '', comment = '') =>
    `Teilnehmer/in${id};N${id};${status};${grade};10,00;Ja;1. Mai 2026;-;${comment}\n`;
  const [late, extended] = ['Abgegeben - 2 Tage später', 'Abgegeben - Verlängerung bis: 3. Mai 2026'];
  const headings = 'ID;Name;Status;Bewertung;Bestwertung;Änderbar;Abgabe;Bewertet;Kommentar\n';
  const text = headings + row(1, late) + row(2, extended);
  const results = [
    resultOf('N1', 50, { id: '1', adjustment: { comment: 'Gut', rubric: {} } }),
    resultOf('N2', 80, { id: '2' }),
  ];
  const sheet = new GradeSheet(join(folderWith({ 'sheet.csv': text }), 'sheet.csv'), 'bowling');
  expect(sheet.withLateness(results).map(({ flags }) => flags)).toEqual([
    [{ flag: 'late', detail: 'Moodle says "2 Tage später"' }],
    [],
  ]);
  expect(fill(text, results).text).toBe(headings + row(1, late, '5', 'Gut') + row(2, extended, '8'));
});
