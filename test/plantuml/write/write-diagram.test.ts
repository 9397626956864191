import { describe, expect, test } from 'vitest';
import type { Diagram } from '../../../src/model/diagram.js';
import { EDGE } from '../../../src/model/sequence-diagram.js';
import { TERMINAL } from '../../../src/model/state-diagram.js';
import { runOf, textsIn } from '../../render/pictures.js';
import {
  AT,
  attribute,
  box,
  branch,
  classDiagram,
  draw,
  fragment,
  lifeline,
  message,
  operation,
  relation,
  sequence,
  state,
  stateDiagram,
  transition,
  writeDiagram,
} from './models.js';

const bodyOf = (diagram: Diagram) => writeDiagram(diagram).split('\n').slice(1, -2);

describe('a class diagram', () => {
  test.each([
    [10, 'Shop --> Till'],
    [60, 'Shop -right-> Till'],
  ])('with rows of %i characters, a class with nothing below it is joined by %s', (length, line) => {
    const parts = ['Till', 'Shelf', 'Door'].map((name) => box(name, { operations: [operation('x'.repeat(length))] }));
    const lines = parts.map(({ name }) => relation('Shop', 'association', name));
    expect(bodyOf(classDiagram([box('Shop'), ...parts], lines)).slice(-3)).toEqual([
      line,
      'Shop --> Shelf',
      'Shop --> Door',
    ]);
  });

  const shelf = box('Shelf', {
    kind: 'abstract',
    typeParameters: ['T extends Item<T>'],
    attributes: [
      attribute('LIMIT', { visibility: 'public', type: 'number', initial: '9', isStatic: true, isReadonly: true }),
      attribute('label', { visibility: 'protected', type: 'string', isOptional: true, accessor: 'get set' }),
      attribute('onFull', { visibility: 'private', type: '() => void' }),
    ],
    operations: [operation('add', { isAbstract: true, parameters: [{ name: 'items', type: 'T[]', isRest: true }] })],
  });

  test('is written in UML’s notation', () => {
    const size = box('Size', { kind: 'enum', literals: [{ ...AT, name: 'Small' }] });
    expect(bodyOf({ ...classDiagram([shelf, size]), title: 'Stock', caption: 'A sketch' })).toEqual([
      'title Stock',
      '',
      'abstract class Shelf<T extends Item<T>> {',
      '  {static} +LIMIT : number = 9 {readOnly}',
      '  #label? : string {get, set}',
      '  {field} -onFull : () => void',
      '  {abstract} add(...items : T[])',
      '}',
      'enum Size {',
      '  Small',
      '}',
      '',
      'caption A sketch',
    ]);
  });

  test('is drawn with visibility signs, static members underlined and abstract ones in italics', async () => {
    const svg = await draw(classDiagram([shelf]));
    expect(runOf(svg, '+LIMIT : number = 9 {readOnly}').attributes['text-decoration']).toBe('underline');
    expect(runOf(svg, 'add(...items : T[])').attributes['font-style']).toBe('italic');
    expect(runOf(svg, 'Shelf').attributes['font-style']).toBe('italic');
  });

  test('has an arrow for each kind of relation, with roles and multiplicities at its ends', () => {
    const relations = [
      relation('B', 'inheritance', 'A'),
      relation('B', 'realization', 'A'),
      relation('A', 'association', 'B', { role: 'items', multiplicity: '*', fromMultiplicity: '1', label: 'holds' }),
      relation('A', 'association', 'B', { arrowheads: 'both' }),
      relation('A', 'aggregation', 'B', { arrowheads: 'none', multiplicity: '*' }),
      relation('A', 'composition', 'B'),
      relation('A', 'dependency', 'B'),
    ];
    expect(bodyOf(classDiagram([box('A'), box('B', { isImplied: true })], relations))).toEqual([
      'class A',
      '',
      'A <|-- B',
      'A <|.. B',
      'A "1" --> "items *" B : holds',
      'A <--> B',
      'A o-- "*" B',
      'A *--> B',
      'A ..> B',
    ]);
  });

  test('keeps a superclass above its subclass when the arrows go round in a circle', async () => {
    const relations = [
      relation('Leaf', 'association', 'Owner'),
      relation('Owner', 'association', 'Root'),
      relation('Leaf', 'association', 'Root'),
      relation('Leaf', 'inheritance', 'Branch'),
      relation('Branch', 'inheritance', 'Root'),
    ];
    const svg = await draw(
      classDiagram(
        ['Leaf', 'Owner', 'Branch', 'Root'].map((name) => box(name)),
        relations,
      ),
    );
    expect(runOf(svg, 'Root').y).toBeLessThan(runOf(svg, 'Branch').y);
    expect(runOf(svg, 'Branch').y).toBeLessThan(runOf(svg, 'Leaf').y);
  });

  test('draws a name with a dot as one box in no package, apart from a class named like its alias', async () => {
    const svg = await draw(
      classDiagram([box('ui.Card'), box('ui_Card')], [relation('ui.Card', 'dependency', 'ui_Card')]),
    );
    expect(textsIn(svg)).toEqual(['C', 'ui.Card', 'C', 'ui_Card']);
  });

  test('draws packages, and notes on classes and members', async () => {
    const noted = box('Shop', { package: 'Shop', note: 'Sells.', operations: [operation('open', { note: 'Early.' })] });
    const texts = textsIn(await draw(classDiagram([noted, box('Till')], [relation('Shop', 'association', 'Till')])));
    expect(texts.filter((text) => text !== 'C').sort()).toEqual(['Early.', 'Sells.', 'Shop', 'Shop', 'Till', 'open()']);
  });
});

test('a sequence diagram is written with creation, replies, edges and fragments', () => {
  const steps = [
    message(EDGE, 'a', 'run()'),
    { ...AT, kind: 'activate', lifeline: 'a' } as const,
    message('a', 'b', 'new(1)', { kind: 'create' }),
    fragment(
      'alt',
      branch('ready', [message('a', 'b', 'send()', { isAsync: true })]),
      branch('', [message('b', 'a', 'Error', { kind: 'reply', isThrow: true })]),
    ),
    message('a', EDGE, '', { kind: 'reply' }),
  ];
  expect(bodyOf(sequence(steps, [lifeline('a', { isActor: true }), lifeline('b', { label: 'b : Box' })]))).toEqual([
    'actor a',
    'participant "b : Box" as b',
    '',
    '[-> a : run()',
    'activate a',
    'create b',
    'a -->> b : new(1)',
    'alt ready',
    '  a ->> b : send()',
    'else',
    '  b -->x a : Error',
    'end',
    '[<-- a',
  ]);
});

test('a state diagram is written with each composite state’s own start inside it', () => {
  const states = [state('switched on', { description: 'hums' }), state('idle', { parent: 'switched on' })];
  const transitions = [
    transition(TERMINAL, 'idle', '', { within: 'switched on' }),
    transition('idle', TERMINAL, 'press', { arguments: 'off', guard: 'cool', action: 'beep' }),
  ];
  expect(bodyOf(stateDiagram(states, transitions))).toEqual([
    'state "switched on" as switched_on {',
    '  state idle',
    '  [*] --> idle',
    '}',
    'switched_on : hums',
    '',
    'idle --> [*] : press(off) [cool] / beep',
  ]);
});

describe('a mark', () => {
  const VERMILION = '#B83C00';
  const missing = { verdict: 'only-in-design' } as const;
  const agreed = { verdict: 'both' } as const;

  test('colours one member and not its class, and agreement colours nothing but its sign', async () => {
    const operations = [operation('open', { mark: agreed }), operation('shut', { mark: missing })];
    const svg = await draw(classDiagram([box('Door', { operations, mark: agreed })]));
    expect(runOf(svg, 'shut()').attributes.fill).toBe(VERMILION);
    expect(runOf(svg, '✗').y).toBe(runOf(svg, 'shut()').y);
    expect(runOf(svg, 'open()').attributes.fill).toBe('#000000');
    expect(runOf(svg, 'Door').attributes.fill).toBe('#000000');
  });

  test('gives a link a coloured line and a sign', async () => {
    const svg = await draw(classDiagram([box('A'), box('B')], [relation('A', 'inheritance', 'B', { mark: missing })]));
    expect(svg).toMatch(new RegExp(`<path [^>]*stroke="${VERMILION}"`));
    expect(textsIn(svg).filter((text) => text === '✗')).toHaveLength(2);
  });

  test('shows its detail, and the legend explains only the marks in use', async () => {
    const mark = { verdict: 'changed', detail: 'was **open**' } as const;
    const texts = textsIn(await draw(classDiagram([box('Door', { operations: [operation('shut', { mark })] })])));
    expect(texts).toEqual(expect.arrayContaining(['≠', 'was **open**', 'changed']));
    expect(texts).not.toContain('added');
  });
});
