import { expect, test } from 'vitest';
import type { ClassDiagram } from '../../../src/model/class-diagram.js';
import { memberText } from '../../../src/model/notation.js';
import { overview } from '../../../src/plantuml/write/overview.js';
import { attribute, box, classDiagram, operation, relation } from './models.js';

const different = { verdict: 'different' } as const;

const membersOf = ({ classes: [first] }: ClassDiagram) => [...first.attributes, ...first.operations].map(memberText);
const linksOf = ({ relations }: ClassDiagram) => relations.map(({ from, to }) => `${from} ${to}`);

test('a field that an arrow shows is left out, unless it differs, and the caption says so', () => {
  const attributes = [attribute('till'), attribute('spare', { mark: different }), attribute('name')];
  const relations = ['till', 'spare'].map((role) => relation('Shop', 'association', 'Till', { role }));
  const shown = overview({
    ...classDiagram([box('Shop', { attributes }), box('Till')], relations),
    caption: 'From code.',
  });
  expect(membersOf(shown)).toEqual(['spare', 'name']);
  expect(shown.caption).toBe('From code.\nLeft out: fields that arrows show.');
});

test('a small diagram keeps every member, loses its doc comments, and needs no caption', () => {
  const operations = [operation('constructor', { note: 'Makes one.' }), operation('tidy', { visibility: 'private' })];
  const shown = overview(classDiagram([box('Oops', { operations, note: 'Sad.', outsideSupertypes: ['Error'] })]));
  expect(membersOf(shown)).toEqual(['constructor()', '-tidy()']);
  expect(JSON.stringify(shown)).not.toMatch(/Makes one|Sad/);
  expect(shown.classes[0].stereotypes).toEqual(['Error']);
  expect(shown.caption).toBeUndefined();
});

test('a dependency that repeats a supertype’s line is left out, unless design and code differ on it', () => {
  const classes = ['Shape', 'Circle', 'Oval', 'Pen', 'Canvas'].map((name) => box(name));
  const relations = [
    relation('Circle', 'inheritance', 'Shape'),
    relation('Oval', 'inheritance', 'Shape'),
    relation('Shape', 'dependency', 'Pen'),
    relation('Circle', 'dependency', 'Pen'),
    relation('Canvas', 'association', 'Shape'),
    relation('Canvas', 'dependency', 'Circle'),
    relation('Canvas', 'dependency', 'Oval', { mark: { verdict: 'only-in-design' } }),
  ];
  const shown = overview(classDiagram(classes, relations));
  expect(linksOf(shown)).toEqual(['Circle Shape', 'Oval Shape', 'Shape Pen', 'Canvas Shape', 'Canvas Oval']);
});

test('a crowded diagram gives up detail, names each kind, and keeps every class and every difference', () => {
  const parameters = [{ name: 'count', type: 'number' }];
  const operations = [
    operation('constructor'),
    operation('tidy', { visibility: 'private' }),
    operation('hidden', { visibility: 'private', parameters, mark: different }),
    operation('sell', { visibility: 'public', parameters }),
  ];
  const crowd = Array.from({ length: 60 }, (_, index) => box(`Shop${index}`, { operations }));
  const relations = [
    relation('Shop0', 'association', 'Shop1'),
    relation('Shop1', 'dependency', 'Shop0'),
    relation('Shop2', 'dependency', 'Shop0'),
  ];
  const shown = overview(classDiagram(crowd, relations));
  expect(shown.classes).toHaveLength(60);
  expect(membersOf(shown)).toEqual(['-hidden(count : number)', '+sell(count)']);
  expect(linksOf(shown)).toEqual(['Shop0 Shop1', 'Shop2 Shop0']);
  expect(shown.caption).toBe('Left out: constructors; other dependencies; private operations; parameter types.');
});
