import { describe, expect, test } from 'vitest';
import type { Diagram } from '../../../src/model/diagram.js';
import type { Annotation } from '../../../src/model/element.js';
import { textsIn } from '../../render/pictures.js';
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

const AWKWARD = [
  ['**bold**', '//italic//', '""mono""', '--struck--', '__proto__', '~~wavy~~', '~*', '* item', '= heading', '|a|b|'],
  ['<b>x</b>', 'Box<U>', '<img:x.png>', '<&heart>', '<U+0041>', '&#65;', '<<s>>', 'A<B<C>>', '[[link]]', '{{'],
  ['%date()', '$x', '!include x', "' comment", "a /' b '/ c", '@enduml', 'a\\nb', 'end\\', 'end note', '{static}'],
  ['a[][]', '[x]', '#private', '{ a: number }', '() => void', '--', '..', '}', '-1', '_x', 'a >', '"a" b "c"'],
  ['“q”', 'Café 日本 😀', 'a : b', 'a as b', 'title', 'Note', 'two\nlines'],
].flat();

const pair = [box('A'), box('B')];
const ping = message('a', 'b', '');

/** A diagram with every text in one kind of place, and what is shown around the text there. */
type Place = [name: string, diagram: (mark?: Annotation) => Diagram, shown?: (text: string) => string];

const each = <Item>(make: (text: string, index: number) => Item) => AWKWARD.map(make);

const MARKABLE: Place[] = [
  [
    'class name',
    (mark) =>
      classDiagram(
        each((name) => box(name, { mark })),
        each((name) => relation(name, 'dependency', name)),
      ),
  ],
  ['member name', (mark) => classDiagram([box('A', { attributes: each((name) => attribute(name, { mark })) })])],
  [
    'link label',
    (mark) =>
      classDiagram(
        pair,
        each((label) => relation('A', 'association', 'B', { label, mark })),
      ),
  ],
];

const OTHERS: Place[] = [
  [
    'lifeline',
    () =>
      sequence(
        [],
        each((id) => lifeline(id)),
      ),
  ],
  ['message', () => sequence(each((label) => message('a', 'b', label)))],
  ['state name', () => stateDiagram(each((name) => state(name)))],
  ...Object.entries({ private: '-', protected: '#', package: '~' }).map(([visibility, sign]): Place => {
    const attributes = each((name) => attribute(name, { visibility: visibility as 'private' }));
    return [`${visibility} member`, () => classDiagram([box('A', { attributes })]), (text) => sign + text];
  }),
  [
    'type',
    () => classDiagram([box('A', { operations: each((returns) => operation('f', { returns })) })]),
    (text) => `f() : ${text}`,
  ],
  ['type parameter', () => classDiagram(each((text, index) => box(`A${index}`, { typeParameters: [text] })))],
  ['package name', () => classDiagram(each((text, index) => box(`A${index}`, { package: text })))],
  ['note on a class', () => classDiagram([box('A', { note: AWKWARD.join('\n') })])],
  [
    'role',
    () =>
      classDiagram(
        pair,
        each((role) => relation('A', 'association', 'B', { role })),
      ),
  ],
  ['guard', () => sequence([fragment('alt', ...each((guard) => branch(guard, [ping])))]), (text) => `[${text}]`],
  ['note over a lifeline', () => sequence(each((text) => ({ ...AT, kind: 'note', over: ['a'], text })))],
  [
    'event',
    () =>
      stateDiagram(
        [state('A'), state('B')],
        each((event) => transition('A', 'B', event)),
      ),
  ],
  [
    'guard of a transition',
    () =>
      stateDiagram(
        [state('A'), state('B')],
        each((guard) => transition('A', 'B', '', { guard })),
      ),
    (text) => `[${text}]`,
  ],
  ['state description', () => stateDiagram(each((description, index) => state(`A${index}`, { description })))],
  ['title', () => ({ ...sequence([ping]), title: AWKWARD.join('\n') })],
];

async function notShown(diagram: Diagram, shown = (text: string) => text) {
  const texts = textsIn(await draw(diagram));
  return AWKWARD.flatMap((text) => shown(text).split('\n')).filter((line) => !texts.includes(line));
}

describe('text that looks like markup is drawn as it is', () => {
  test.for([...MARKABLE, ...OTHERS])('in the place of: %s', async ([, diagram, shown]) => {
    expect(await notShown(diagram(), shown)).toEqual([]);
  });

  test.for(MARKABLE)('with a mark, in the place of: %s', async ([, diagram]) => {
    expect(await notShown(diagram({ verdict: 'different' }))).toEqual([]);
  });

  test('as a stereotype', async () => {
    const stereotypes = ['$x', '(C,red)', '**a**', '%date()'];
    const texts = textsIn(await draw(classDiagram([box('A', { stereotypes })])));
    expect(texts).toEqual(expect.arrayContaining(['«$x»', '«(C,red)»', '«**a**»', '«%date()»']));
  });

  test.for(['{', '"quoted"', ': a', '日本', '-- x', 'o-- x'])('as the whole title %s', async (title) => {
    expect(textsIn(await draw({ ...classDiagram(pair), title }))).toContain(title);
  });
});

test('ordinary TypeScript needs no escapes', () => {
  const types = ['Map<string, Set<Card>>', 'Cell[][]', '{ a: number }', '() => void', "'up' | 'down'", 'Café'];
  const attributes = types.map((type) => attribute('secret', { visibility: 'private', type }));
  const text = writeDiagram(classDiagram([box('A', { attributes })]));
  for (const type of types) expect(text).toContain(`-secret : ${type}\n`);
});

test('control characters cannot start a new line of source', () => {
  const text = writeDiagram(sequence([message('a', 'b', 'x\r!include y\u0007\uE100')]));
  expect(text).toContain('a -> b : x!include y\n');
});
