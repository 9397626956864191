import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import type { ClassDiagram } from '../../src/model/class-diagram.js';
import { DESIGN, edited, library, withView } from './library.js';
import { drawn, notes, problems, program, said } from './models.js';

test('a sketch that leaves out private members, constructors, overrides, dependencies and the facade agrees', () => {
  const comparison = compare({ ...library, design: drawn(DESIGN), strict: true });
  expect(comparison.findings).toEqual([]);
  expect(comparison.counts).toEqual({ both: 18, 'only-in-design': 0, 'only-in-code': 0, different: 0, unchecked: 0 });
  expect(comparison.diagrams[0]?.holds).toBe(true);
});

test('without a facade, what main.ts declares is undrawn like anything else', () => {
  expect(said(compare({ code: library.code, design: drawn(DESIGN) }))).toEqual([
    'warning: Printer is in the code but not in the design',
  ]);
});

describe('what is true raises nothing', () => {
  test.each([
    ['an inherited member', 'Atlas : +title() : String'],
    ['an override that leaves off a parameter', 'Atlas : fine(days : int)'],
    ['empty parentheses', 'Library : lend()'],
    ['Java types in Java order', 'Library : +boolean lend(Item item, Integer days, String note)'],
    ['other names for the parameters', 'Library : lend(what, howLong)'],
    ['a Java list', 'Library : -items : List<Item>'],
    ['a multiplicity in brackets', 'Library : -items : Item[0..*]'],
    ['a constant', 'Library : {static} LIMIT : int'],
    ['a constructor', 'Library : Library(name : String)'],
    ['a default constructor', 'Desk : Desk()'],
    ['a getter operation that an accessor meets', 'Desk : +getCash() : int'],
    ['a query and a setter that a public field meets', 'Desk : +isOpen() : boolean\nDesk : +setOpen(open : boolean)'],
    ['a private field beside its getter', 'Desk : -cash : int'],
    ['a type that does not say that the value may be absent', 'Item : #borrower : Member'],
    ['a composition', 'Library *-- "40" Item'],
    ['an aggregation with a range', 'Library o--> "2..8" Item'],
    ['a line with no head, drawn from the far end', 'Desk -- Library'],
    ['a label that is a plain word', 'Library --> Desk : employs'],
    ['a role', 'Library --> "-desk" Desk'],
    ['an inherited association', 'Book --> "0..1" Member'],
    ['a supertype at one remove', 'Item <|-- Atlas'],
    ['a dependency that an association meets', 'Library ..> Desk'],
    ['a dependency that a parameter meets', 'Desk ..> Member'],
    ['a dependency that a body meets', 'Library ..> Receipt'],
    ['some of the values of an enum', 'enum Hand {\nFull\n}'],
    ['a superclass from the language', 'Error <|-- Receipt'],
  ])('%s', (_, view) => {
    expect(said(withView(view))).toEqual([]);
  });

  test('an attribute whose type is a class draws the association', () => {
    expect(said(edited('Library --> Desk', 'Library : desk : Desk', true))).toEqual([]);
  });
});

describe('a getter whose name is not that of its field', () => {
  const against = async (line: string, members: string) => {
    const code = await program({ 'code/a.ts': `export class B {}\nexport class A { ${members} }` });
    return said(compare({ ...code, design: drawn(`class A\nclass B\n${line}`), strict: true }));
  };
  const [ONE, MANY] = ['private customer = new B();', '#list: B[] = [];'];

  test.each([
    ['A --> "+buyer" B', `${ONE} get buyer() { return this.customer; }`],
    ['A --> "-customer" B', `${ONE} get buyer() { return this.customer; }`],
    ['A : +buyer : B', `${ONE} get buyer() { return this.customer; }`],
    ['A --> "* +buyers" B', `${MANY} get buyers(): readonly B[] { return [...this.#list]; }`],
    ['A --> "* +buyers" B', `${MANY} get buyers() { return this.#list.slice(); }`],
    ['A --> "* +buyers" B', `${MANY} get buyers() { return Array.from(this.#list); }`],
  ])('%s is met by %s', async (line, members) => {
    expect(await against(line, members)).toEqual([]);
  });

  test.each([
    ['A --> "* +buyers" B', `${MANY} get buyers() { return this.#list.slice(1); }`, 'but list in the code'],
    ['A --> "* +buyer" B', `${ONE} get buyer() { return this.customer; }`, 'multiplicity * in the design but 1'],
    ['A --> "+buyer" B', `${ONE} private get buyer() { return this.customer; }`, 'but private in the code'],
    ['A --> "+buyer" B', 'get buyer() { return new B(); }', 'buyer is a getter, and no field holds it'],
  ])('%s is not met by %s', async (line, members, message) => {
    expect(await against(line, members)).toEqual([expect.stringContaining(message)]);
  });
});

describe('what is stated differently is one error', () => {
  test.each([
    ['Library : +tidy()', 'Library.tidy is public in the design but private in the code'],
    ['Library : {static} tidy()', 'Library.tidy is static in the design but not static in the code'],
    ['Book : {abstract} fine()', 'Book.fine is abstract in the design but not abstract in the code'],
    ['Library : name : int', 'Library.name has type int in the design but string in the code'],
    ['Library : items : Set<Item>', 'Library.items has type Set<Item> in the design but Item[] in the code'],
    ['Item : title() : int', 'Item.title returns int in the design but string in the code'],
    ['Desk : serve(member : Book)', 'Desk.serve takes Book in the design but Member in the code'],
    ['Desk : serve(member, book)', 'Desk.serve takes (member, book) in the design but (member : Member) in the code'],
    ['Library : lend(days, item)', expect.stringContaining('Library.lend takes (days, item) in the design')],
    ['Library : tidy', 'Library.tidy is an attribute in the design but an operation in the code'],
    ['Desk : +getDrawer()', 'Desk.getDrawer is in the design but not in the code'],
    ['abstract class Desk', 'Desk is an abstract class in the design but a concrete class in the code'],
    ['interface Member', 'Member is an interface in the design but a concrete class in the code'],
    ['enum Hand {\nEmpty\nFull\nBroken\n}', 'Hand.Broken is in the design but not in the code'],
    [
      'Item --> "1" Member',
      'The association from Item to Member has multiplicity 1 in the design but 0..1 in the code',
    ],
    ['Library --> "*" Desk', 'The association from Library to Desk has multiplicity * in the design but 1 in the code'],
    ['Desk --> Member', 'The association from Desk to Member is in the design but not in the code'],
    ['Library <--> Desk', expect.stringContaining('is drawn both ways, but only Library knows Desk in the code')],
    ['Desk ..> Book', 'Desk depends on Book in the design but does not use it in the code'],
    ['Member ..> Desk', 'Member depends on Desk in the design but it is the other way round in the code'],
    ['Desk <|-- Member', 'Member extends Desk in the design but not in the code'],
  ])('%s', (view, message) => {
    expect(problems(withView(view))).toMatchObject([{ severity: 'error', message }]);
  });
});

describe('what is undrawn is a warning, and an error when strict', () => {
  test.each([
    ['class Receipt', 'Receipt is in the code but not in the design'],
    ['+serve(member : Member)', 'Desk.serve is in the code but not in the design'],
    ['{abstract} +fine(days : number) : number', 'Item.fine is in the code but not in the design'],
    ['Item <|-- Book', 'Book extends Item in the code but not in the design'],
    ['Library --> Desk', 'Library has an association to Desk (desk) in the code but not in the design'],
  ])('%s', (line, message) => {
    expect(said(edited(line, ''))).toEqual([`warning: ${message}`]);
    expect(said(edited(line, '', true))).toEqual([`error: ${message}`]);
  });

  test('a dependency stands for an association, unless it is only about creation', () => {
    expect(said(edited('Library --> Desk', 'Library ..> Desk'))).toEqual([]);
    expect(problems(edited('Library --> Desk', 'Library ..> Desk : creates'))).toMatchObject([
      { subject: 'Library.desk' },
    ]);
  });
});

describe('one cause gives one finding', () => {
  test('the lines to a class that is misspelt where it is defined wait for its name', async () => {
    const { code } = await program({
      'code/library.ts': `export class Itme {}
        export class Book extends Item {}
        export class Shelf { private item?: Item; }
        export class Desk { lend(item: Item): void {} }`,
    });
    const comparison = compare({ code, design: drawn('Item <|-- Book\nShelf --> Item\nDesk ..> Item\nDesk : lend()') });
    expect(said(comparison)).toEqual(['error: Item is in the design but not in the code, which spells it Itme']);
    expect(comparison.counts).toMatchObject({ 'only-in-design': 0, different: 1, unchecked: 3 });
  });

  test('a class that is misspelt in the design does not hide a false line to it', () => {
    const design = drawn(`${DESIGN}\nReceipt --> Member`.replaceAll('Member', 'Membr'));
    expect(said(compare({ ...library, design }))).toEqual([
      'error: Membr is in the design but not in the code, which spells it Member',
      'error: The association from Receipt to Membr is in the design but not in the code',
    ]);
  });

  test('a near miss names both spellings, both places and the fix', () => {
    const [found, ...others] = edited('+serve(', '+sevre(').findings;
    expect(others).toEqual([]);
    expect(found).toMatchObject({
      rule: 'only-in-design',
      subject: 'Desk.sevre',
      message: 'Desk.sevre is in the design but not in the code, which spells it serve',
      line: 6,
      fix: 'Rename one of them.',
    });
    expect(found?.evidence?.map(({ label, file, line, text }) => [label, basename(file), line, text])).toEqual([
      ['design', '1.puml', 6, '+sevre(member : Member)'],
      ['code', 'library.ts', 15, '+serve(member : Member) : void'],
    ]);
  });

  test.each([
    [
      'a renamed operation',
      '+serve(',
      '+attend(',
      'Desk.attend is in the design but not in the code, which has serve in its place',
    ],
    ['a misspelt class', /Member/g, 'Membr', 'Membr is in the design but not in the code, which spells it Member'],
    [
      'a renamed class',
      /Item/g,
      'Holding',
      'Holding is in the design but not in the code, which has Item in its place',
    ],
    [
      'a moved operation',
      /(\+serve.*)\n\}/g,
      '}\nMember : $1',
      'Member.serve is in the design, but the code has it in Desk',
    ],
    [
      'a reversed association',
      'Library --> Desk',
      'Desk --> Library',
      'The association from Desk to Library runs the other way in the code, from Library to Desk',
    ],
    [
      'a redirected association',
      'Library --> Desk',
      'Library --> Receipt',
      'The association from Library to Receipt leads to Desk in the code',
    ],
    [
      'a renamed role',
      'Library --> Desk',
      'Library --> "-counter" Desk',
      'The association from Library to Desk is named counter in the design but desk in the code',
    ],
    [
      'a reversed inheritance',
      'Book <|-- Atlas',
      'Atlas <|-- Book',
      'Book extends Atlas in the design but it is the other way round in the code',
    ],
    [
      'a changed superclass, with what it would hand down',
      'Book <|-- Atlas',
      'Desk <|-- Atlas\nAtlas : serve()',
      'Atlas extends Desk in the design but Book in the code',
    ],
    [
      'a field drawn both ways with another type',
      'Library --> Desk',
      'Library --> Receipt\nLibrary : desk : Receipt',
      'Library.desk has type Receipt in the design but Desk in the code',
    ],
    [
      'an operation renamed in a class and its subclass',
      /\+fine(.*)\n\}/g,
      '+charge$1\n}\nBook : +charge$1',
      'Item.charge is in the design but not in the code, which has fine in its place',
    ],
  ])('%s', (_, from, to, message) => {
    expect(said(edited(from, to))).toEqual([`error: ${message}`]);
  });

  test('a missing class stands for its members and its lines', () => {
    const view =
      'class Shelf {\n+stack()\n}\nLibrary --> Shelf\nLibrary : shelf : Shelf\nDesk <|-- Shelf\nDesk ..> Shelf';
    expect(said(withView(view))).toEqual(['error: Shelf is in the design but not in the code']);
  });

  test('an undrawn class stands for its operations and its lines', () => {
    expect(said(edited(/class Desk \{[^}]*\}|Library --> Desk/g, ''))).toEqual([
      'warning: Desk is in the code but not in the design',
    ]);
  });
});

test('the picture marks a wrong member and not its class, and leaves out what needs no word', () => {
  const { diagrams, counts } = edited('+serve(member : Member)', '+getDrawer()\n+cash : string');
  const desk = (diagrams[0]!.marked as ClassDiagram).classes.find(({ name }) => name === 'Desk')!;
  expect([desk, ...desk.attributes, ...desk.operations].map(({ name, mark }) => [name, mark?.verdict])).toEqual([
    ['Desk', 'both'],
    ['cash', 'different'],
    ['getDrawer', 'only-in-design'],
    ['serve', 'only-in-code'],
  ]);
  expect(counts).toEqual({ both: 17, 'only-in-design': 1, 'only-in-code': 1, different: 1, unchecked: 0 });
});

test('several class diagrams are compared as one', () => {
  expect(withView('Library --> Desk').diagrams.map(({ designs, counts }) => [designs.length, counts.both])).toEqual([
    [2, 18],
  ]);
});

test('the marked picture of several class diagrams has a title that says so', () => {
  expect(withView('Library --> Desk').diagrams[0].marked.title).toBe('The 2 class diagrams of the design, as one');
});

test('a member that a library superclass may have is said to be unchecked', () => {
  expect(notes(withView('Receipt : message : string'))).toEqual([expect.stringContaining('it may come from Error')]);
  expect(said(withView('Receipt : total : int'))).toEqual([
    'error: Receipt.total is in the design but not in the code',
  ]);
});

test('a dependency is not started while its source has stubs, and type errors stop nothing', async () => {
  const code = await program({
    'code/a.ts': `export class Clerk { age: number = 'old'; file(): void { throw new Error('not implemented: Clerk.file'); } }
      export class Form {}`,
  });
  expect(compare({ ...code, design: drawn('Clerk : file()\nClerk ..> Form') }).findings).toMatchObject([
    { rule: 'not-started', severity: 'note' },
  ]);
});

test('two classes of one name are told apart by their packages', async () => {
  const code = await program({
    'code/ui/card.ts': 'export class Card { draw(): void {} }',
    'code/cards/card.ts': 'export class Card { rank(): void {} }',
  });
  const design = (ui: string, cards: string) => drawn(`class ui.Card {\n${ui}()\n}\nclass cards.Card {\n${cards}()\n}`);
  expect(said(compare({ ...code, design: design('draw', 'rank') }))).toEqual([]);
  expect(problems(compare({ ...code, design: design('rank', 'draw') }))).toHaveLength(2);
});

test('a design with nothing in it is an error', () => {
  expect(compare({ ...library, design: [] }).findings).toMatchObject([{ rule: 'empty-design', severity: 'error' }]);
});
