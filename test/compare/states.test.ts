import { describe, expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import type { StateDiagram } from '../../src/model/state-diagram.js';
import { drawn, notes, problems, program, said } from './models.js';

const post = await program({
  'code/post.ts': `export enum Stage { Open, Packed, InTransit, Delivered }
export class Parcel {
  state = Stage.Open;
  pack(): void { this.state = Stage.Packed; }
  send(): void { this.state = Stage.InTransit; }
  track(): void {}
  scan(): void {}
  deliver(): void { this.state = Stage.Delivered; }
  insure(): void { throw new Error('not implemented: Parcel.insure'); }
}
export class Crate extends Parcel {}
export class PostBox { letters = 0; drop(): void { this.letters++; } }
export class Van { drive(): void {} }
export class Depot {}
export class Stamp { get state(): string { throw new Error('smudged'); } lick(): void {} }`,
  'scenarios.ts': `import { Crate, PostBox, Stamp, Van } from './code/post.js';
export const scenarios = {
  journey: { run: () => { const it = new Crate(); it.pack(); it.send(); it.track(); it.scan(); it.deliver(); new PostBox().drop(); new Van().drive(); new Stamp().lick(); } },
  stub: { run: () => new Crate().insure() },
};
export const states = { PostBox: (box: PostBox) => (box.letters ? 'in use' : 'empty') };`,
});

const DESIGN = `title The life of a Parcel
[*] --> open
open --> packed : pack
packed --> in_transit : send()
in_transit --> delivered : deliver [signed for] / notify`;

function check(text: string | string[], { runs = 1, strict = false } = {}) {
  return compare({ code: post.code, design: drawn(...[text].flat()), runs: post.runs.slice(0, runs), strict });
}

function edited(from: string | RegExp, to: string) {
  expect(DESIGN).toMatch(from);
  return DESIGN.replace(from, to);
}

describe('a state diagram holds', () => {
  test.each([
    ['for objects of a subclass, whatever the case and spacing of the names', DESIGN],
    ['with a self-transition', `${DESIGN}\nin_transit --> in_transit : track`],
    ['with several events on one arrow', `${DESIGN}\nin_transit --> in_transit : track, scan`],
    ['with an arrow that names no event', edited(' : pack', '')],
    ['with a label on its initial transition', edited('[*] --> open', '[*] --> open : create')],
    [
      'with a choice',
      edited('open --> packed : pack', 'state full <<choice>>\nopen --> full : pack\nfull --> packed : [yes]'),
    ],
    [
      'with a composite state',
      `title Parcel\n[*] --> home\nstate home {\n[*] --> open\nopen --> packed : pack\n}\nhome --> InTransit : send\nInTransit --> delivered : deliver`,
    ],
    [
      'with a reader, and a title in plain words',
      'title States of a post box\nstate "in-use" as used\n[*] --> empty\nempty --> used : drop',
    ],
    ['with a title that names another class too', edited('The life of', 'How a Van carries')],
    ['when the final state stands for the last state of the code', edited('--> delivered', '--> [*]')],
  ])('%s', (_, text) => {
    const comparison = check(text, { strict: true });
    expect(said(comparison)).toEqual([]);
    expect(comparison.diagrams[0]).toMatchObject({ holds: true, counts: { unchecked: 0 } });
  });
});

describe('a difference is one error', () => {
  test.each([
    [
      'an undrawn transition',
      edited('open --> packed : pack', ''),
      'Parcel goes from "Open" to "Packed" on pack in the code but not in the design',
    ],
    [
      'an undrawn state',
      edited(/.*packed.*/g, ''),
      'Parcel goes from "Open" to "Packed" on pack in the code but not in the design, which has no state "Packed"',
    ],
    [
      'another event',
      edited(': pack', ': wrap'),
      'Parcel goes from "open" to "packed" on wrap in the design, but in the code that happens on pack',
    ],
    [
      'another target',
      edited('open --> packed', 'open --> delivered'),
      'Parcel goes from "open" to "delivered" on pack in the design, but in the code it goes to "Packed"',
    ],
    [
      'another direction',
      edited('open --> packed', 'packed --> open'),
      'Parcel goes from "packed" to "open" on pack in the design, but in the code it goes the other way',
    ],
    [
      'another initial state',
      edited('[*] --> open', '[*] --> packed'),
      'Parcel starts in "packed" in the design, but in the code it starts in "Open"',
    ],
    [
      'a renamed state',
      edited(/packed/g, 'sealed'),
      'The state "sealed" of Parcel is in the design but not in the code, which has "Packed" in its place',
    ],
    [
      'a state that the code skips',
      edited('open --> packed : pack', 'open --> weighed : pack\nweighed --> packed : scan'),
      expect.stringContaining('"weighed"'),
    ],
    [
      'a class with no object',
      edited('Parcel', 'Depot'),
      'No run has an object of Depot, so its states cannot be held against the design',
    ],
    ['a class with no state', edited('Parcel', 'Van'), 'Van has no state that can be read'],
    [
      'a title with no class',
      edited('Parcel', 'Letter'),
      expect.stringContaining('names no class of the code in its title'),
    ],
  ])('%s', (_, text, message) => {
    const comparison = check(text);
    expect(problems(comparison)).toMatchObject([{ severity: 'error', message }]);
    expect(comparison.diagrams[0]?.holds).toBe(false);
  });
});

test('a transition that never happened is a warning, and an error when strict', () => {
  const text = `${DESIGN}\npacked --> open : unpack`;
  const message = 'Parcel goes from "packed" to "open" on unpack in the design, but that never happened in any run';
  expect(said(check(text))).toEqual([`warning: ${message}`]);
  expect(said(check(text, { strict: true }))).toEqual([`error: ${message}`]);
});

test('each event of an arrow must happen', () => {
  expect(problems(check(edited(': pack', ': pack, wrap')))).toMatchObject([
    { rule: 'not-exercised', subject: 'Parcel.wrap' },
  ]);
});

test('a transition to the final state is a note', () => {
  const comparison = check(`${DESIGN}\ndelivered --> [*]`, { strict: true });
  expect(said(comparison)).toEqual([]);
  expect(notes(comparison)).toContainEqual(
    expect.stringContaining('The end of Parcel after "delivered" is not checked'),
  );
});

test('while a run reaches a stub, what never happened is not started', () => {
  const { findings } = check(`${DESIGN}\nopen --> open : insure`, { runs: 2, strict: true }).diagrams[0]!;
  expect(findings).toMatchObject([{ rule: 'not-started', severity: 'note', subject: 'Parcel.insure' }]);
});

test('a state that cannot be read is one error, at the line that threw', () => {
  expect(problems(check(edited('Parcel', 'Stamp')))).toMatchObject([
    { rule: 'not-checked', severity: 'error', subject: 'Stamp', line: 15 },
  ]);
});

test('with no runs it is said to be not checked', () => {
  expect(said(check(DESIGN, { runs: 0 }))).toEqual([
    'warning: "The life of a Parcel" is not checked, because no code was run',
  ]);
});

test.each([
  ['operation', 'class Parcel {\npakc()\n}', edited(': pack', ': pakc'), 'Parcel.pakc'],
  ['class', 'class Parcle', edited('Parcel', 'Parcle'), 'Parcle'],
  ['enum value', 'enum Stage {\nPackd\n}', edited(/packed/g, 'packd'), 'Stage.Packd'],
])('a renamed %s is reported on the classes alone, and the states do not hold', (_, classes, states, subject) => {
  const { findings, diagrams } = check([classes, states]);
  expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([{ subject }]);
  expect(diagrams[1]?.holds).toBe(false);
});

test('the picture marks each transition, and adds those that are not drawn', () => {
  const [compared] = check(edited(/in_transit --> delivered.*/, 'packed --> open : unpack')).diagrams;
  const { transitions, states } = compared!.marked as StateDiagram;
  expect(transitions.map(({ to, mark }) => `${to} ${mark?.verdict}`)).toEqual([
    'open both',
    'packed both',
    'in_transit both',
    'open unchecked',
    'Delivered only-in-code',
  ]);
  expect(states.at(-1)).toMatchObject({ name: 'Delivered', mark: { verdict: 'only-in-code' } });
  expect(compared?.subject).toBe('Parcel');
});
