import { expect, test } from 'vitest';
import { saysSomething } from '../../src/judge/stages/comments-stage.js';

test.each([
  'x',
  'xxx',
  '...',
  '123',
  'getCash',
  'Get cash.',
  'Gets the cash.',
  'The getCash method.',
  'Returns the cash',
  '@returns',
  '@param amount',
  'TODO',
  'Todo',
  'TODO: say what this does',
  'doc comment here',
])('"%s" says nothing about getCash', (comment) => {
  expect(saysSomething(comment, 'getCash')).toBe(false);
});

test.each([
  'In dollars.',
  'Never negative.',
  "The player's cash.",
  '@returns dollars',
  'Bargeld.',
  'Todo el dinero.',
  'Наличные игрока.',
  '现金',
  '钱',
  'नकद राशि',
  'النقود',
])('"%s" says something about getCash', (comment) => {
  expect(saysSomething(comment, 'getCash')).toBe(true);
});
