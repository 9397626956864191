import { describe, expect, test } from 'vitest';
import { classDiagram, placeless, read } from './reading.js';

const namesOf = (...lines: string[]) => classDiagram(...lines).classes.map(({ name }) => name);
const relationsOf = (...lines: string[]) => placeless(classDiagram('class A', ...lines).relations);

describe('a class', () => {
  test.each([
    ['Class Shelf{}', { name: 'Shelf', kind: 'class' }],
    ['abstract Shelf', { kind: 'abstract' }],
    ['+abstract class Shelf #pink;line:red ##[dashed]blue', { name: 'Shelf', kind: 'abstract' }],
    ['class Shelf <<Interface>>', { kind: 'interface' }],
    ['class Shelf << (S,#FF7700) singleton >> <<entity>> $tag', { stereotypes: ['singleton', 'entity'] }],
    ['class Shelf<K, V extends List<K>>', { name: 'Shelf', typeParameters: ['K', 'V extends List<K>'] }],
    ['class "Shelf<T>" as S', { name: 'Shelf', typeParameters: ['T'] }],
    ['class "<<interface>>\\n<&book> **Shelf**" as S', { name: 'Shelf', kind: 'interface' }],
    ['class S as "Top shelf"', { name: 'Top shelf' }],
    ['class "Top Shelf" as TopShelf', { name: 'TopShelf' }],
    ['class Étagère', { name: 'Étagère' }],
    ['class library.store.Shelf', { name: 'Shelf', package: 'library.store' }],
    ['class Shelf\n{\nsize\n}', { attributes: [{ name: 'size' }] }],
  ])('is read from %j', (line, expected) => {
    expect(classDiagram(line).classes).toMatchObject([expected]);
  });

  test('that only a link names is implied, and one declared later stands at its declaration', () => {
    const [a, b] = classDiagram('A -- B', 'interface B').classes;
    expect(a).toMatchObject({ isImplied: true, line: 2 });
    expect(b).toMatchObject({ isImplied: undefined, kind: 'interface', line: 3 });
  });

  test('may have the name of a keyword, or of a property of every object', () => {
    const lines = ['class __proto__', 'constructor --> __proto__', 'Note "1" -- "*" Title', 'Package --> Scale'];
    expect(namesOf(...lines)).toEqual(['__proto__', 'constructor', 'Note', 'Title', 'Package', 'Scale']);
  });

  test('may be drawn as an object, among classes', () => {
    expect(namesOf('class A', 'object B')).toEqual(['A', 'B']);
  });
});

describe('a package', () => {
  test('does not hide its classes from links outside it', () => {
    const lines = ['package "My shop" as s <<Frame>> {', 'together {', 'class Till', '}', '}', 'Till --> Drawer'];
    expect(classDiagram(...lines).classes.map((box) => [box.name, box.package])).toEqual([
      ['Till', 'My shop'],
      ['Drawer', undefined],
    ]);
  });

  test('tells apart two classes of one name', () => {
    const diagram = classDiagram('package app.ui {', 'class Card', '}', 'class deck.Card', 'app.ui.Card --> deck.Card');
    expect(diagram.relations).toMatchObject([{ from: 'ui.Card', to: 'deck.Card' }]);
    expect(namesOf('class "Card" as a', 'class "Card" as b')).toEqual(['Card', 'Card (2)']);
  });

  test('may have another separator, or none', () => {
    expect(namesOf('set separator ::', 'class a::B')).toEqual(['B']);
    expect(namesOf('set namespaceSeparator none', 'class a.B')).toEqual(['a.B']);
  });

  test('is no class, and a line to it is said not to be compared', () => {
    const { diagram, findings } = read('class A', 'package gui {}', 'A ..> gui');
    expect(diagram).toMatchObject({ classes: [{ name: 'A' }], relations: [] });
    expect(findings).toMatchObject([{ rule: 'not-checked', severity: 'note', line: 4 }]);
  });
});

describe('a line', () => {
  test.each([
    ['inheritance', ['B <|-- A', 'A --|> B', 'A-up-|>B', 'A -[#blue,bold]-^ B', 'B ^- A', 'class A extends B<T>']],
    ['realization', ['B <|.. A', 'A .u.|> B', 'A -[dashed]-|> B', 'class A implements B', 'A -() B']],
    ['association', ['A -> B', 'A--->B', 'B <-left- A', 'A ==> B #red', 'A x-- B', 'A -[#red]r-> "B"', 'A::x --> B']],
    ['aggregation', ['A o--> B', 'B <--o A', 'A o..> B']],
    ['composition', ['A *--> B', 'B <-d-* A']],
    ['dependency', ['A ..> B', 'B <. A', 'A .right.> B']],
  ])('of %s runs from A to B however it is typed', (kind, lines) => {
    for (const line of lines) expect(relationsOf(line), line).toEqual([{ kind, from: 'A', to: 'B' }]);
  });

  test.each([
    ['A -- B', 'none'],
    ['B --* A', 'none'],
    ['A <--> B', 'both'],
  ])('%s has the arrowheads: %s', (line, arrowheads) => {
    expect(relationsOf(line)).toMatchObject([{ from: 'A', to: 'B', arrowheads }]);
  });

  test.each([
    ['*', ['*', 'many', 'n', 'N', '0..*', '0..n', '0..', '0*', '0 .. *', '0...*', '~*', '[0..*]', '0..*\\n{sorted}']],
    ['1..*', ['1..*', '1..n', '1..', '1+', '1.*', 'one or more']],
    ['1', ['1', ' 1 ', 'one', '1..1']],
    ['0..1', ['0..1', '0,1', '0-1']],
    ['2..8', ['2..8', '2 to 8']],
  ])('has the multiplicity %s however it is typed', (multiplicity, texts) => {
    for (const text of texts) {
      expect(relationsOf(`A --> "${text}" B`), text).toEqual([
        { kind: 'association', from: 'A', to: 'B', multiplicity },
      ]);
    }
  });

  test.each([
    ['A --> "40 -books" B', { role: 'books', roleVisibility: 'private', multiplicity: '40' }],
    ['B "books\\n*" <-- "1 owner" A', { role: 'books', multiplicity: '*', fromRole: 'owner', fromMultiplicity: '1' }],
    ['A --> "2"/books B', { role: 'books', multiplicity: '2' }],
    ['A --> B : -books', { role: 'books', roleVisibility: 'private' }],
    ['A --> B : #books : Book[]', { role: 'books', roleVisibility: 'protected' }],
    ['A --> B : 1..*', { multiplicity: '1..*' }],
    ['A --> B : books', { label: 'books' }],
    ['A --> B : Holds >', { label: 'Holds' }],
    ['A --> B: < has many', { label: 'has many' }],
    ['A --> B : "1" holds "many"', { label: 'holds', fromMultiplicity: '1', multiplicity: '*' }],
    ['A "Uses" --> B', { label: 'Uses' }],
    ['A ||--o{ B', { fromMultiplicity: '1', multiplicity: '*', arrowheads: 'none' }],
  ])('%s has its role, multiplicity and label', (line, expected) => {
    expect(relationsOf(line)).toEqual([{ kind: 'association', from: 'A', to: 'B', ...expected }]);
  });

  test('may join names with hyphens, or that start like a direction or an arrowhead', () => {
    expect(namesOf('my-shelf --> dog', 'dog--owner', 'dog --leash')).toEqual(['my-shelf', 'dog', 'owner', 'leash']);
  });

  test('that is hidden claims nothing', () => {
    expect(classDiagram('class A', 'A -[hidden]-> B')).toMatchObject({ relations: [], hiddenLinks: [{ from: 'A' }] });
  });

  test('to an association class joins it to both classes', () => {
    expect(relationsOf('(A, B) .. Loan')).toEqual([
      { kind: 'association', from: 'A', to: 'Loan', arrowheads: 'none', isToAssociationClass: true },
      { kind: 'association', from: 'B', to: 'Loan', arrowheads: 'none', isToAssociationClass: true },
    ]);
  });
});

describe('a note', () => {
  const shelf = ['class Shelf {', 'size', 'add(book)', '}'];

  test.each([
    ['note top of Shelf : Holds **books**'],
    ['note left #pink: Holds books'],
    ['note right of Shelf\n  Holds books\nend note'],
    ['note "Holds books" as N\nN .. Shelf'],
    ['note as N\nHolds books\nendnote\nShelf -- N'],
    ['note right of Shelf::missing\nHolds books\nend note'],
  ])('%j belongs to the class', (note) => {
    expect(classDiagram(...shelf, note)).toMatchObject({ classes: [{ note: 'Holds books' }], relations: [] });
  });

  test.each(['Shelf::add', 'Shelf::"add(book)"'])('right of %s belongs to the member', (target) => {
    const [box] = classDiagram(...shelf, `note right of ${target}`, 'A --> B', 'at the end', 'end note').classes;
    expect(box).toMatchObject({ note: undefined, operations: [{ note: 'A --> B\nat the end' }] });
  });

  test('counts once however often it is tied to a class, and is joined to its other notes', () => {
    const lines = ['note "one" as N', 'N .. Shelf', 'Shelf .. N', 'note top of Shelf : two'];
    expect(classDiagram(...shelf, ...lines).classes[0]?.note).toBe('two\none');
  });

  test('on a link belongs to no class', () => {
    expect(classDiagram('A -- B', 'note on link : why').classes.map(({ note }) => note)).toEqual([
      undefined,
      undefined,
    ]);
  });
});
