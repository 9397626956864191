import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/plantuml/read/markup.js';
import { readDiagram } from '../../src/plantuml/read/read-diagram.js';
import { sourcesOfText } from '../../src/plantuml/source/read-sources.js';
import { classDiagram, FILE, read, refusalOf, sequenceDiagram } from './reading.js';

describe("a diagram's kind", () => {
  test.each([
    ['A --> B', 'sequence'],
    ['actor A\nentity B', 'sequence'],
    ['A --> B\nleft to right direction', 'class'],
    ['A --> B\nA : text', 'class'],
    ['A --> B\nA: text', 'state'],
    ['A -- B', 'class'],
    ['Group -- Member', 'class'],
    ['Header --> Logo', 'class'],
    ['interface A', 'class'],
    ['entity A {\nid\n}', 'class'],
    ['State --> Next\nclass State', 'class'],
    ['A --> B\nB --> [*]', 'state'],
    ['note over A\nclass B\nend note', 'sequence'],
    ['actor A\nA --> (Borrow)', 'use case'],
    ['actor A\nusecase Borrow', 'use case'],
    ['actor A\nA -- B', 'use case'],
    [':Reader: --> Borrow', 'use case'],
    ['start\n:Look it up;\nstop', 'activity'],
    ['(*) --> "Look it up"', 'activity'],
    ['package Shop {\n[Till]\n}', 'component'],
    ['node Server\ndatabase Store', 'deployment'],
    ['robust "Door" as D\n@0\nD is open', 'timing'],
    ["title To do\n' class A\nskinparam monochrome true", 'empty'],
    ['', 'empty'],
  ])('%j is read as: %s', (text, kind) => {
    const { diagram, findings } = read(text);
    expect(diagram.kind === 'other' ? diagram.description : diagram.kind).toBe(kind);
    expect(findings).toEqual([]);
  });

  test('is named by its first line when that is not @startuml', () => {
    const [source] = sourcesOfText('@startmindmap\n* class A\n@endmindmap', FILE).sources;
    expect(readDiagram(source!).diagram).toMatchObject({ kind: 'other', description: 'mindmap' });
  });
});

describe('any diagram', () => {
  test('has its place, title and caption', () => {
    expect(classDiagram('title "The <b>library</b>"', 'class A', 'caption', 'one', 'two', 'end caption')).toMatchObject(
      {
        file: FILE,
        line: 1,
        title: 'The library',
        caption: 'one\ntwo',
      },
    );
  });

  test('has comments, styling and legends that say nothing about the design', () => {
    const { classes, relations } = classDiagram(
      "' class B\n/' class C\nA --> D '/",
      "/' a '/ class A",
      "class E /' b '/",
      '!theme plain\nhide empty members\ncenter footer Page 1\nscale 2',
      'skinparam class\n{\nBackgroundColor red\n}',
      '<style>\nx {\n}\n</style>',
      'legend top left\nclass F\nendlegend',
      'sprite $s [1x1/16] {\nF\n}',
    );
    expect(classes.map(({ name }) => name)).toEqual(['A', 'E']);
    expect(relations).toEqual([]);
  });

  test.each(['class A', 'participant A', 'state A'])(
    'after %s, warns of a line that it does not understand',
    (line) => {
      expect(read(line, '', 'A => what?').findings).toEqual([
        {
          rule: 'not-understood',
          severity: 'warning',
          subject: 'A => what?',
          message: expect.stringContaining('is not understood'),
          fix: expect.stringContaining('Write a'),
          file: FILE,
          line: 4,
        },
      ]);
    },
  );

  test("does not take a procedure's body for part of the picture", () => {
    const { diagram, findings } = read('class A', '!procedure $box()', 'class B', '!endprocedure', '$box()');
    expect(diagram).toMatchObject({ classes: [{ name: 'A' }] });
    expect(findings.map(({ line }) => line)).toEqual([3, 6]);
  });

  test.each([
    ['class A {', '"}"'],
    ['note over A', '"end note"'],
    ['legend', '"end legend"'],
  ])('is refused when the block that %s opens is never closed', (line, ending) => {
    expect(refusalOf(() => read('', line, 'x'))).toMatchObject({
      at: { line: 3 },
      fix: expect.stringContaining(ending),
    });
  });

  test.each([
    ['class A', 'package P {'],
    ['A -> B', 'loop'],
    ['[*] --> A', 'state S {'],
  ])('with %s is refused at the 51st %s', (first, opening) => {
    const refusal = refusalOf(() => read(first, ...Array.from({ length: 60 }, () => opening)));
    expect(refusal).toMatchObject({ at: { line: 53 }, message: expect.stringContaining('limit on nesting is 50') });
  });
});

describe('a review-off comment', () => {
  test('applies to the next line of the diagram, or to the line that it shares', () => {
    const { switchOffs } = classDiagram(
      'class A',
      "' review-off: rule-a, rule-b",
      '',
      "' a remark",
      'class B',
      'class C',
      "/' review-off: rule-c '/ class D",
      "class E /' review-off: rule-d '/",
    );
    expect(switchOffs?.map(({ line, rules }) => [line, rules])).toEqual([
      [6, ['rule-a', 'rule-b']],
      [8, ['rule-c']],
      [9, ['rule-d']],
    ]);
  });

  test('at the top applies to the diagram as a whole too', () => {
    const { switchOffs } = sequenceDiagram("' review-off: missing-title", 'A -> B');
    expect(switchOffs?.map(({ line }) => line)).toEqual([3, 1]);
  });
});

test.each([
  ['<&star> **Big** //slow// ""fixed"" __low down__ --gone--', 'Big slow fixed low down gone'],
  ['<color:red><b>Hot</b></color> <size:9>tea</size> <$cup> <:smile:>', 'Hot tea'],
  ['<U+003C>b&#62; ~*~* ~#1 ~<b>', '<b> ** #1 <b>'],
  ['one\\n two\\\\n', 'one\ntwo\\n'],
  ['[[https://example.invalid{tip} the site]]', 'the site'],
  ['List<B> Map<Color, Size> Card** a, Card** b __init__', 'List<B> Map<Color, Size> Card** a, Card** b __init__'],
  ['&#9999999;', ''],
])('the markup %s shows as %j', (markup, shown) => {
  expect(plainText(markup)).toBe(shown);
});

test.each([
  ['a -> b : <math>x^2</math>', 2],
  ['a -> b : <latex>x^2</latex>', 2],
  ['note over a\n{{\nc -> d\n}}\nend note', 3],
])('%j, which the engine leaves blank, gets a warning', (text, line) => {
  expect(read(text).findings).toMatchObject([
    { line, message: expect.stringContaining('leaves a gap in the picture') },
  ]);
});
