import { expect, test } from 'vitest';
import { dispatchIn } from '../../src/code/dispatch.js';
import { parse } from '../../src/code/syntax/nodes.js';

const of = (member: string) => dispatchIn(parse('a.ts', `class A { ${member} }`))[0];

test.each([
  ['run(x) { this.next.send(x); }', 'send'],
  ["run(p) { return p.obey('pay', this.amount, Kind.Pay); }", 'obey'],
  ['async run(...all) { await play(...all); }', 'play'],
  ['run = (x) => this.#next.send(x)', 'send'],
  ['run(x) { this.next.send(x + 1); }', undefined],
  ['run(x) { this.items.push(x); }', undefined],
  ['run(x) { this.count++; this.next.send(x); }', undefined],
])('%s passes its call to %s', (member, callee) => {
  expect(of(member).passesTo).toBe(callee);
});

test.each([
  ["run(kind) { switch (kind) { case 'a': a(); break; case 'b': b(); } }", true, []],
  ['run(card) { if (card instanceof Pay) a(); else if (card instanceof Go) b(); }', true, []],
  ["run() { const k = this.s.kind(); if (k === 'a') a(); else if (k === 'b') b(); }", false, ['kind']],
  ['run(amount) { if (amount === 0) return; this.cash += amount; }', false, []],
])('%s chooses by a parameter: %s, and by the members %j', (member, choosesByParameter, choosesBy) => {
  expect(of(member)).toMatchObject({ choosesByParameter, choosesBy });
});
