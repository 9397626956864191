import { describe, expect, test } from 'vitest';
import { classDiagram, placeless, read } from './reading.js';

function membersOf(...lines: string[]) {
  const { attributes, operations } = classDiagram('class Shelf {', ...lines, '}').classes[0]!;
  return placeless([...attributes, ...operations]);
}

describe('an attribute', () => {
  test.each([
    ['size', { name: 'size' }],
    ['-size : int', { name: 'size', type: 'int', visibility: 'private' }],
    ['#  int\tsize;', { name: 'size', type: 'int', visibility: 'protected' }],
    ['size int', { name: 'size', type: 'int' }],
    ['int : size', { name: 'size', type: 'int' }],
    ['~ Map <String, List<Book>> index', { name: 'index', type: 'Map <String, List<Book>>', visibility: 'package' }],
    ['{static} +MAX:int = 5', { name: 'MAX', type: 'int', initial: '5', isStatic: true, visibility: 'public' }],
    ['count : {classifier} int', { name: 'count', type: 'int', isStatic: true }],
    ['private final int size', { name: 'size', type: 'int', visibility: 'private', isReadonly: true }],
    ['size : int {readOnly}', { name: 'size', type: 'int', isReadonly: true }],
    ['size : int {1..9}', { name: 'size', type: 'int' }],
    ['int Size { get; set; }', { name: 'Size', type: 'int', accessor: 'get set' }],
    ['get size() : number', { name: 'size', type: 'number', accessor: 'get' }],
    ['set size(value : number)', { name: 'size', type: 'number', accessor: 'set' }],
    ['owner? : Person', { name: 'owner', type: 'Person', isOptional: true }],
    ['books[2] : Book', { name: 'books', type: 'Book[2]' }],
    ['Book *first', { name: 'first', type: 'Book*' }],
    ['std::vector<Book> books', { name: 'books', type: 'std::vector<Book>' }],
    ['unsigned long int size', { name: 'size', type: 'unsigned long int' }],
    ['/weight : double', { name: 'weight', type: 'double', isDerived: true }],
    ['onFull : (book: Book) => void', { name: 'onFull', type: '(book: Book) => void' }],
    ['Book first = new Book(1, 2)', { name: 'first', type: 'Book', initial: 'new Book(1, 2)' }],
    ['static : boolean', { name: 'static', type: 'boolean' }],
    ['title : String', { name: 'title', type: 'String' }],
    ['*<b>id</b> : int <<key>>', { name: 'id', type: 'int' }],
    ['int size // in books', { name: 'size', type: 'int' }],
    ['-#size : number', { name: 'size', type: 'number', visibility: 'private' }],
    ['_size', { name: 'size', spelling: '_size' }],
  ])('is read from %s', (line, attribute) => {
    expect(membersOf(line)).toEqual([attribute]);
  });
});

describe('an operation', () => {
  test.each([
    ['+clear()', { name: 'clear', visibility: 'public' }],
    ['find() : List<Book>;', { name: 'find', returns: 'List<Book>' }],
    ['List<Book> find ()', { name: 'find', returns: 'List<Book>' }],
    ['find() -> Book', { name: 'find', returns: 'Book' }],
    ['void : clear()', { name: 'clear', returns: 'void' }],
    ['size() const : int', { name: 'size', returns: 'int' }],
    ['bounds() : { x: number }', { name: 'bounds', returns: '{ x: number }' }],
    ['void save() throws IOException', { name: 'save', returns: 'void' }],
    ['clear() {abstract}', { name: 'clear', isAbstract: true }],
    ['public static Shelf empty()', { name: 'empty', returns: 'Shelf', isStatic: true, visibility: 'public' }],
    ['{method} clear', { name: 'clear' }],
    ['first<T>() : T', { name: 'first', returns: 'T', typeParameters: ['T'] }],
    ['<T> T first()', { name: 'first', returns: 'T', typeParameters: ['T'] }],
    ['get()', { name: 'get' }],
    ['Shelf()', { name: 'constructor' }],
    ['Shelf() : Shelf', { name: 'constructor', drawnAs: { name: 'Shelf', returns: 'Shelf' } }],
    ['<<create>> make()', { name: 'constructor' }],
    ['__init__()', { name: 'constructor' }],
  ])('is read from %s', (line, operation) => {
    expect(membersOf(line)).toEqual([{ parameters: [], ...operation }]);
  });

  test.each([
    [
      'a : Map<K, V>, int b',
      [
        { name: 'a', type: 'Map<K, V>' },
        { name: 'b', type: 'int' },
      ],
    ],
    ['book, Book, int', [{ name: 'book' }, { name: '', type: 'Book' }, { name: '', type: 'int' }]],
    [
      'string[], const Book&',
      [
        { name: '', type: 'string[]' },
        { name: '', type: 'const Book&' },
      ],
    ],
    ['final Book book', [{ name: 'book', type: 'Book' }]],
    [
      'a? : int, b = 2',
      [
        { name: 'a', type: 'int', isOptional: true },
        { name: 'b', isOptional: true },
      ],
    ],
    ['...books : Book[]', [{ name: 'books', type: 'Book[]', isRest: true }]],
    ['Book... books', [{ name: 'books', type: 'Book', isRest: true }]],
    ['test : (a: A, b: B) => boolean', [{ name: 'test', type: '(a: A, b: B) => boolean' }]],
  ])('has the parameters %s', (text, parameters) => {
    expect(membersOf(`add(${text})`)).toEqual([{ name: 'add', parameters }]);
  });

  test('makes no claim about its parameters with an ellipsis', () => {
    expect(membersOf('add(...)')).toEqual([{ name: 'add', parameters: [] }]);
  });
});

test('separators and ellipses are no members', () => {
  expect(membersOf('--', '.. more ..', '== x ==', '____', '...', '+ ...', 'size')).toEqual([{ name: 'size' }]);
});

test('a member may be added from outside its class, and keeps its own line', () => {
  const [shelf] = classDiagram('class Shelf {', 'size', '}', 'Shelf : +add(book : Book)').classes;
  expect(shelf).toMatchObject({ line: 2, attributes: [{ line: 3 }], operations: [{ name: 'add', line: 5 }] });
});

test('an enum has values, and may have fields and operations too', () => {
  const lines = ['RED,', '+ Green', '- BLUE', 'CYAN(1, 2);', 'PINK = 4', '-code : int', 'next() : Colour'];
  const [colour] = classDiagram('enum Colour {', ...lines, '}').classes;
  expect(colour!.literals.map(({ name }) => name)).toEqual(['RED', 'Green', 'BLUE', 'CYAN', 'PINK']);
  expect(colour).toMatchObject({ attributes: [{ name: 'code' }], operations: [{ name: 'next' }] });
});

test("an enum's values may share a line, with a note that the picture has one row for them", () => {
  const { diagram, findings } = read('enum Colour {', 'RED, GREEN(1, 2), Blue;', '}');
  expect(diagram).toMatchObject({ classes: [{ literals: [{ name: 'RED' }, { name: 'GREEN' }, { name: 'Blue' }] }] });
  expect(findings).toMatchObject([{ rule: 'several-values', severity: 'note', line: 3 }]);
});

test("an enum's fields may not share a line", () => {
  expect(read('enum Colour {', 'int red, green', '}').findings).toMatchObject([{ rule: 'not-understood', line: 3 }]);
});

test.each([
  ['int width, height', 'lists several members'],
  ['add(book : Book,', 'no closing parenthesis'],
  ['holds the books in order', 'does not look like a member'],
  ['{method} ...', 'names no member'],
])('the member %s gets a warning at its line', (line, words) => {
  const { findings } = read('class Shelf {', line, '}');
  expect(findings).toMatchObject([{ rule: 'not-understood', line: 3, message: expect.stringContaining(words) }]);
});
