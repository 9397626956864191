import { describe, expect, test } from 'vitest';
import { allMessages } from '../../src/model/sequence-diagram.js';
import { placeless, read, sequenceDiagram } from './reading.js';

const stepsOf = (...lines: string[]) => placeless(sequenceDiagram(...lines).steps);

function outlineOf(...lines: string[]) {
  return sequenceDiagram(...lines).steps.map((step) => {
    return 'from' in step
      ? `${step.kind} ${step.from}>${step.to}`
      : `${step.kind} ${'lifeline' in step && step.lifeline}`;
  });
}

describe('a lifeline', () => {
  test.each([
    ['participant Shelf', 'Shelf', 'Shelf'],
    ['participant ":Shelf" as s #pink', 's', 'Shelf'],
    ['participant s as "top : Shelf" <<entity>> order 2', 's', 'Shelf'],
    ['control Shelf as s', 's', 'Shelf'],
    ['collections "all[i]:\\nShelf<Book>" as s', 's', 'Shelf'],
    ['participant "<&book> 📚 __:Shelf__" as s', 's', 'Shelf'],
    ['participant "<<interface>>\\nShelf" as s', 's', 'Shelf'],
    ['participant s [\n=Shelf\n----\nof oak\n]', 's', 'Shelf'],
    ['[-> ":Shelf" as s', 's', 'Shelf'],
    ['[-> ":Shelf"', ':Shelf', 'Shelf'],
  ])('%j is called %s and is a %s', (line, id, className) => {
    expect(sequenceDiagram(line).lifelines).toMatchObject([{ id, className, line: 2, isActor: undefined }]);
  });

  test('comes in the order of its first mention, and may be an actor', () => {
    const { lifelines } = sequenceDiagram('box "Library" #eee', 'Actor Reader', 'end box', 'b <- a', '__proto__ -> a');
    expect(lifelines.map(({ id }) => id)).toEqual(['Reader', 'b', 'a', '__proto__']);
    expect(lifelines[0]?.isActor).toBe(true);
  });
});

describe('an arrow', () => {
  test.each([
    ['a->b', {}],
    ['b <- a :', {}],
    ['a -[#red]>o b', {}],
    ['a -\\ b', {}],
    ['& a -> b', {}],
    ['a ->> b', { isAsync: true }],
    ['a ->(10) b', { isSlanted: true }],
    ['a --> b', { kind: 'reply' }],
    ['b <<-- a', { kind: 'reply' }],
    ['a -->x b', { kind: 'reply', isThrow: true }],
    ['[-> b', { from: '[*]' }],
    ['-> b', { from: '[*]' }],
    ['a ->]', { to: '[*]' }],
    ['[<-- a', { kind: 'reply', to: '[*]' }],
    ['a ->other', { to: 'other' }],
  ])('is read from %s', (line, expected) => {
    expect(stepsOf(line)).toEqual([{ kind: 'call', from: 'a', to: 'b', label: '', ...expected }]);
  });

  test.each([
    ['find', ['find', 'find()', 'x = find(a = 1)', 'x := find()', 'x : Book = find(t)', '1.2: find()', '3. find']],
    ['find', ['[lost] *find(a)', 'shelf.find()', 'await find()', 'find<Book>(t) : Book', '<b>find</b>\\n(title)']],
    ['constructor', ['<<create>>', '«create» (3)', 'new', 'new Shelf(3)', 's = new Shelf', 'Shelf(3)']],
    ['create', ['create()']],
    ['newBook', ['newBook()']],
    [
      undefined,
      ['', 'looks for a book', 'new book arrives', 'pick one (any)', '42', '2 books', 'check that a = b', '"hello"'],
    ],
  ])('names the operation %s', (operation, labels) => {
    for (const label of labels) expect(stepsOf(`a -> Shelf : ${label}`)[0].operation, label).toBe(operation);
  });

  test('creates its receiver after a create line or with two stars, even if it is dashed', () => {
    const lines = ['create b', 'a -> c', 'a --> b : create(1)', 'a --> b', 'a -> d **'];
    expect(outlineOf(...lines)).toEqual(['call a>c', 'create a>b', 'reply a>b', 'create a>d']);
    expect(stepsOf(...lines)[1].operation).toBe('constructor');
  });

  test('that is dashed and says "create" is no reply', () => {
    expect(stepsOf('a --> b : <<create>>')).toMatchObject([{ kind: 'call', operation: 'constructor' }]);
  });

  test('may activate, deactivate or destroy by shorthand', () => {
    expect(outlineOf('a -> b ++ #gold', 'b -> c --++', 'a -> c !!')).toEqual([
      'call a>b',
      'activate b',
      'call b>c',
      'deactivate b',
      'activate c',
      'call a>c',
      'destroy c',
    ]);
  });

  test('may have several receivers, and is left out if it is hidden', () => {
    expect(outlineOf('a -> b & c', 'a -[hidden]-> b')).toEqual(['call a>b', 'call a>c']);
  });

  test('from a lifeline called Header is lost to PlantUML, which is said', () => {
    const { findings } = read('participant Header', 'Header -> Logo : draw()');
    expect(findings).toMatchObject([{ line: 3, message: expect.stringContaining("the diagram's header") }]);
  });
});

describe('return', () => {
  test('answers the call that began the latest activation', () => {
    expect(outlineOf('a -> b', 'activate b', 'b -> c ++', 'c -> d', 'return', 'return done').slice(-4)).toEqual([
      'reply c>b',
      'deactivate c',
      'reply b>a',
      'deactivate b',
    ]);
  });

  test('answers the last message when nothing is active', () => {
    expect(stepsOf('a -> b', 'return 3')[1]).toEqual({ kind: 'reply', from: 'b', to: 'a', label: '3' });
  });

  test('follows autoactivate', () => {
    const steps = outlineOf('autoactivate on', 'a -> b', 'b -> c', 'c --> b', 'return');
    expect(steps.slice(-2)).toEqual(['reply b>a', 'deactivate b']);
  });
});

describe('a fragment', () => {
  test('has a branch for each guard, and may hold others', () => {
    const lines = ['loop each book', 'alt#red [found]', 'a -> b', 'else', 'a -> c', 'end alt', 'end', 'a -> d'];
    const branches = [
      { guard: 'found', line: 3, steps: [{ to: 'b' }] },
      { guard: '', line: 5, steps: [{ to: 'c' }] },
    ];
    expect(sequenceDiagram(...lines).steps).toMatchObject([
      { operator: 'loop', line: 2, branches: [{ guard: 'each book', steps: [{ operator: 'alt', branches }] }] },
      { to: 'd', line: 9 },
    ]);
  });

  test('that is never closed gets a warning, and so does an end that closes nothing', () => {
    expect(read('participant a', 'opt', 'a -> b').findings).toMatchObject([{ line: 3, subject: 'opt' }]);
    expect(read('participant a', 'end').findings).toMatchObject([{ line: 3, subject: 'end' }]);
  });
});

test('notes and refs are remarks, and the arrows in their text are no messages', () => {
  const lines = [
    'a -> b',
    'note right : why',
    'hnote over a, c',
    'c -> d',
    'end hnote',
    'ref over b',
    'Pay',
    'end ref',
  ];
  expect(stepsOf(...lines).slice(1)).toEqual([
    { kind: 'note', over: ['a', 'b'], text: 'why' },
    { kind: 'note', over: ['a', 'c'], text: 'c -> d' },
    { kind: 'ref', over: ['b'], text: 'Pay' },
  ]);
});

test('dividers, delays and numbering leave no step', () => {
  const { steps } = sequenceDiagram('autonumber 10', '== Start ==', 'a -> b', '...', '... later ...', '|||', '||45||');
  expect(steps).toEqual(allMessages(steps));
  expect(steps).toHaveLength(1);
});
