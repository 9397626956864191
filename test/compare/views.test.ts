import { describe, expect, test } from 'vitest';
import { annotateChanges } from '../../src/compare/changes.js';
import { mergeViews } from '../../src/compare/classes/merge-views.js';
import type { ClassDiagram } from '../../src/model/class-diagram.js';
import { memberText } from '../../src/model/notation.js';
import { typeScriptType } from '../../src/model/type-names.js';
import { drawn } from './models.js';

const views = (...texts: string[]) => drawn(...texts) as ClassDiagram[];

describe('merging views', () => {
  test('an element that is drawn twice says all that either drawing says', () => {
    const merged = mergeViews(
      views('Pen --> Ink\nPen : +write()', 'abstract class Pen {\nwrite(text : string) : int\n}\nPen --> "1" Ink'),
    );
    expect(merged.classes.map(({ name, kind }) => `${kind} ${name}`)).toEqual(['abstract Pen', 'class Ink']);
    expect(merged.classes[0]?.operations.map(memberText)).toEqual(['+write(text : string) : int']);
    expect(merged.relations).toMatchObject([{ multiplicity: '1' }]);
  });

  test('drawings that contradict each other are both kept', () => {
    const merged = mergeViews(views('class Pen {\nsize : int\n}', 'class Pen {\nsize : string\n}'));
    expect(merged.classes[0]?.attributes.map(memberText)).toEqual(['size : int', 'size : string']);
  });
});

test('changes mark what was added, removed and changed, and nothing else', () => {
  const [before, after] = views(
    'class Pen {\nsize : int\nwrite()\nleak()\n}\nPen --> Ink',
    'class Pen {\nsize : string\nwrite()\nfill()\n}\nPen --> Nib',
  );
  const { classes, relations } = annotateChanges(before!, after!);
  const elements = [...classes, ...classes[0]!.attributes, ...classes[0]!.operations];
  expect(Object.fromEntries(elements.map(({ name, mark }) => [name, mark?.verdict ?? 'same']))).toEqual({
    Pen: 'same',
    Nib: 'added',
    Ink: 'removed',
    size: 'changed',
    write: 'same',
    fill: 'added',
    leak: 'removed',
  });
  expect(relations.map(({ to, mark }) => `${to} ${mark?.verdict}`)).toEqual(['Nib added', 'Ink removed']);
});

test.each([
  ['int', 'number'],
  ['List<Pen>', 'Pen[]'],
  ['List[Pen]', 'Pen[]'],
  ['Pen[2..8]', 'Pen[]'],
  ['Pen [0..1]', 'Pen | undefined'],
  ['HashMap<String, List<Integer>>', 'Map<string, number[]>'],
  ['List<Optional<Pen>>', '(Pen | undefined)[]'],
  ['(size: number) => void', '(size: number) => void'],
  ["'int' | 'long'", "'int' | 'long'"],
])('the drawn type %s is %s in TypeScript', (type, expected) => {
  expect(typeScriptType(type)).toBe(expected);
});

test("a design's own class keeps its name, though a library has one like it", () => {
  expect(typeScriptType('Stack<int>', new Set(['Stack']))).toBe('Stack<number>');
});
