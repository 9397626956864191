import { describe, expect, test } from 'vitest';
import { placeless, read, refusalOf, stateDiagram } from './reading.js';

const transitionsOf = (...lines: string[]) => placeless(stateDiagram('state A', ...lines).transitions);
const statesOf = (...lines: string[]) => placeless(stateDiagram(...lines).states);

describe('a transition', () => {
  test.each(['A->B', 'A ---> B', 'A -down-> B', 'A -l[#red,dashed]-> B', 'B <-- A', 'B <-u- A', 'A x-->o B :'])(
    'is read from %s',
    (line) => expect(transitionsOf(line)).toEqual([{ from: 'A', to: 'B', event: '' }]),
  );

  test.each([
    ['open', { event: 'open' }],
    ['open()', { event: 'open' }],
    ['press(up, f(1))', { event: 'press', arguments: 'up, f(1)' }],
    ['open [keys[0] / 2 > 1] / ring()', { event: 'open', guard: 'keys[0] / 2 > 1', action: 'ring()' }],
    ['[unlocked] open', { event: 'open', guard: 'unlocked' }],
    ['open() ring()', { event: 'open', action: 'ring()' }],
    ['open(key)\\n[key > 1]\\n/ ring', { event: 'open', arguments: 'key', guard: 'key > 1', action: 'ring' }],
    ['/ ring', { event: '', action: 'ring' }],
    ['<b>door</b>\\nopens', { event: 'door opens' }],
  ])('has the parts of the label %s', (label, parts) => {
    expect(transitionsOf(`A --> B : ${label}`)).toEqual([{ from: 'A', to: 'B', ...parts }]);
  });

  test('runs between the names that are shown, and keeps its line', () => {
    const { transitions } = stateDiagram(
      '[*] --> s',
      'state "<&lock> half\\nopen 🚪" as s',
      's --> Title',
      'Title --> [*]',
    );
    expect(transitions.map(({ from, to, line }) => [from, to, line])).toEqual([
      ['[*]', 'half open', 2],
      ['half open', 'Title', 4],
      ['Title', '[*]', 5],
    ]);
  });

  test('that is hidden, or ties a note, is none', () => {
    expect(transitionsOf('A -[hidden]-> B', 'note "why" as N', 'N --> A')).toEqual([]);
  });
});

describe('a state', () => {
  test('gathers its descriptions', () => {
    const states = statesOf('state A #pink : first', 'A : entry / ring', 'note left of A', 'B --> C', 'end note');
    expect(states).toEqual([{ name: 'A', description: 'first\nentry / ring' }]);
  });

  test('may hold others, in regions, with an initial state of its own', () => {
    const lines = ['[*] --> On', 'state On {', '[*] --> Dim', '--', 'state Hum {', 'Low --> [*]', '}', '}'];
    const { states, transitions } = stateDiagram(...lines);
    expect(states.map(({ name, parent }) => `${parent}/${name}`)).toEqual([
      'undefined/On',
      'On/Dim',
      'On/Hum',
      'Hum/Low',
    ]);
    expect(transitions.map(({ within }) => within)).toEqual([undefined, 'On', 'Hum']);
  });

  test.each(['state Idle', '[*] --> Idle'])('that two composite states each claim with %s gets a warning', (line) => {
    const { findings } = read('state On {', line, '}', 'state Off {', line, '}');
    expect(findings).toMatchObject([
      { line: 6, message: `"${line}" means the Idle of On, and gives Off none of its own.` },
    ]);
  });

  test('may be reached from another composite state, before or after it is declared', () => {
    const states = statesOf('state On {', 'Busy --> Idle', '}', 'state Off {', 'state Idle', 'Idle --> Busy', '}');
    expect(states).toContainEqual({ name: 'Idle', parent: 'Off' });
  });

  test('is told from a namesake by its path', () => {
    expect(stateDiagram('state On.Idle', 'state Off.Idle', 'On.Idle --> Off.Idle').transitions).toMatchObject([
      { from: 'On.Idle', to: 'Off.Idle' },
    ]);
  });

  test('is never inside itself', () => {
    expect(statesOf('state A {', 'state B {', 'state A', '}', '}')).toEqual([
      { name: 'A' },
      { name: 'B', parent: 'A' },
    ]);
  });

  test('is refused past the limit on nesting, even if no braces nest', () => {
    const chain = Array.from({ length: 60 }, (_, level) => `state S${level + 1} {\nstate S${level}\n}`);
    expect(refusalOf(() => stateDiagram(...chain)).message).toContain('limit on nesting');
  });

  test('may be a point that is only passed through', () => {
    const states = statesOf('state c <<choice>>', 'state p <<entryPoint>>', 'c --> On[H]', 'c --> ==bar==');
    expect(states.map(({ pseudo }: { pseudo?: string }) => pseudo)).toEqual([
      'choice',
      'entry',
      undefined,
      'history',
      'fork',
    ]);
  });

  test('marked as a start or an end is the initial or the final state', () => {
    const diagram = stateDiagram('state s <<start>>', 'state e <<end>>', 's --> A', 'A --> e');
    expect(diagram).toMatchObject({ states: [{ name: 'A' }], transitions: [{ from: '[*]' }, { to: '[*]' }] });
  });

  test('that shows the same text as another goes by its alias', () => {
    expect(statesOf('state "Idle" as a', 'state "Idle" as __proto__')).toEqual([{ name: 'a' }, { name: '__proto__' }]);
  });
});
