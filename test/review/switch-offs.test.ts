import { expect, test } from 'vitest';
import { review } from '../../src/review/review.js';
import { folderOf } from './reviewing.js';

const summaryOf = (body: string, options = {}) =>
  review(folderOf(body), options).map(({ line, rule }) => `${line} ${rule}`);

test('a switch-off silences the rules that it names, on the next line only', () => {
  const body =
    "' review-off: plural-class-name, abbreviated-class-name; class MgrBooks; class Loans; MgrBooks --> Loans";
  expect(summaryOf(body)).toEqual(['4 plural-class-name']);
});

test('a switch-off leaves other rules on its line alone', () => {
  expect(summaryOf("' review-off: plural-class-name; class MgrBooks")).toEqual(['3 abbreviated-class-name']);
});

test('an error cannot be switched off, and the attempt is reported', () => {
  const body = "' review-off: inheritance-cycle; Book --|> Book";
  expect(summaryOf(body)).toEqual(['3 inheritance-cycle', '3 bad-switch-off']);
});

test('an unknown rule is reported with the nearest name', () => {
  expect(review(folderOf("' review-off: plural-clas-name; class Book"))).toMatchObject([
    { rule: 'bad-switch-off', severity: 'warning', fix: expect.stringContaining('plural-class-name') },
  ]);
});

test('switch-offs can be disregarded altogether', () => {
  const body = "' review-off: plural-class-name, nonsense; class Books";
  expect(summaryOf(body, { ignoreSwitchOffs: true })).toEqual(['3 plural-class-name']);
});
