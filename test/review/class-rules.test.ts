import { describe, expect, test } from 'vitest';
import { review } from '../../src/review/review.js';
import { findingsOf, folderOf, linesOf, subjectsOf } from './reviewing.js';

const classes = (names: string) => names.replace(/(\S+) ?/g, 'class $1; ');

describe('plural-class-name', () => {
  const rule = 'plural-class-name';

  test('finds regular and irregular plurals', () => {
    const plurals = 'Aliens Dice Children People OrderItems Categories Addresses Knives Vertices';
    expect(subjectsOf(rule, classes(plurals))).toEqual(plurals.split(' '));
  });

  test('passes words that only look plural, bundles, and plurals that are not the main noun', () => {
    const names = 'Status Address Series News Canvas Bus Analysis Data Lens Omen Settings SalesReport DeckOfCards';
    expect(subjectsOf(rule, classes(names))).toEqual([]);
  });

  test('offers the singular', () => {
    expect(findingsOf(rule, 'class LoadedDice')[0].fix).toContain('Call it LoadedDie,');
  });

  test('says so when the singular is drawn too, and that is the only finding about the pair', () => {
    const design = 'class Alien; class Aliens';
    expect(findingsOf(rule, design)[0].fix).toContain('Alien is already drawn');
    expect(subjectsOf('duplicate-class', design)).toEqual([]);
  });

  test('passes a holder of static members', () => {
    expect(subjectsOf(rule, 'class Colours {; {static} RED; }')).toEqual([]);
  });

  test('speaks once of a class in several views, where it is declared', () => {
    const findings = findingsOf(rule, 'class Shelf; Shelf --> Books', 'class Books', 'class Books');
    expect(findings).toMatchObject([{ file: expect.stringMatching(/2\.puml$/), line: 2 }]);
  });
});

describe('abbreviated-class-name', () => {
  const rule = 'abbreviated-class-name';

  test('finds squeezed and cut words', () => {
    const names = 'ScrCtr UserMgr GameCtrl OkBtn Cust BankAcct Dept MsgQueue';
    expect(subjectsOf(rule, classes(names))).toEqual(names.split(' '));
  });

  test('passes acronyms, words of the trade, and words that are short or have no vowel', () => {
    const names = 'HttpClient URL GUI DTO XmlParser AppConfig Rhythm Gym Die Cup Scoresheet IObserver Vector2D';
    expect(subjectsOf(rule, classes(names))).toEqual([]);
  });

  test('names each word to write out', () => {
    expect(findingsOf(rule, 'class ScrCtr')[0].fix).toBe('Write "Scr" and "Ctr" out in full.');
  });

  test('makes no guess at short words or plurals in another language', () => {
    const spanish = classes('Usuario Jugador Tablero Rol Pays');
    expect([...subjectsOf(rule, spanish), ...subjectsOf('plural-class-name', spanish)]).toEqual([]);
  });
});

describe('duplicate-class', () => {
  const rule = 'duplicate-class';

  test.each([
    ['ScoreCounter', 'Score_Counter'],
    ['ColourPicker', 'ColorPicker'],
    ['Customer', 'Custoemr'],
    ['OrderReceiver', 'OrderReciever'],
  ])('takes %s and %s for one class, across views', (first, second) => {
    expect(subjectsOf(rule, `class ${first}`, `class ${second}`)).toEqual([second]);
  });

  test('blames the mistyped name, even when it comes first', () => {
    expect(subjectsOf(rule, classes('Custoemr Customer'))).toEqual(['Custoemr']);
  });

  test.each([
    ['a misspelt link', 'class Customer; Shop --> Custoemr'],
    ['members given outside the package', 'package sales {; class Order; }; class Order {; total; }; Shop --> Order'],
  ])('is the one finding for %s, though a box is left alone', (_, design) => {
    expect(review(folderOf(design))).toMatchObject([{ rule }]);
  });

  test('keeps apart real words, numbered classes, interfaces and names in different packages', () => {
    const names = 'Employee Employer Reader Header Level1 Level2 Shape IShape ui.Card cards.Card';
    expect(subjectsOf(rule, classes(names))).toEqual([]);
  });
});

describe('isolated-class', () => {
  const rule = 'isolated-class';
  const design = 'class Fine; Member --> Loan';

  test.each([
    ['a line in another view', 'class Loan; Loan --> Fine'],
    ["an attribute's type", 'class Loan {; fines : List<Fine>; }'],
    ["an untyped attribute's name", 'class Loan {; fines; }'],
    ["a parameter's type", 'class Loan {; charge(amount : Fine); }'],
    ['a return type', 'class Loan {; charge() : Fine; }'],
    ['its own mention of another class', 'class Fine {; loan : Loan; }'],
    ['a lifeline', 'participant "f : Fine" as f; Loan -> f : pay()'],
  ])('counts %s as a connection', (_, other) => {
    expect(subjectsOf(rule, design, other)).toEqual([]);
  });

  test('does not count what a class says of itself', () => {
    expect(subjectsOf(rule, `${design}; Fine --> Fine; Fine : next() : Fine`)).toEqual(['Fine']);
  });

  test.each(['{static} RATE', 'main()', '{static} instance(); Fine : pay()'])(
    'passes a class used by name: %s',
    (member) => {
      expect(subjectsOf(rule, `${design}; Fine : ${member}`)).toEqual([]);
    },
  );

  test('passes a diagram of one class', () => {
    expect(subjectsOf(rule, 'class Fine')).toEqual([]);
  });

  test('gives one warning for a design with no lines', () => {
    expect(findingsOf(rule, classes('Fine Loan Member'))).toMatchObject([
      { message: expect.stringContaining('the 3') },
    ]);
  });
});

describe('inheritance-cycle', () => {
  const rule = 'inheritance-cycle';

  test('finds each cycle once, at the arrow that closes it, and does not blame what hangs from it', () => {
    expect(linesOf(rule, 'A --|> B; B --|> A; C --|> A; D --|> D')).toEqual([3, 5]);
  });

  test('follows a cycle through views, though an arrow is repeated', () => {
    expect(subjectsOf(rule, 'A --|> B', 'B ..|> A', 'B ..|> A')).toEqual(['B']);
  });

  test('passes a diamond', () => {
    expect(subjectsOf(rule, 'B --|> A; C --|> A; D --|> B; D ..|> C')).toEqual([]);
  });

  test('gives one error for a ring of a thousand classes', () => {
    const ring = Array.from({ length: 1000 }, (_, n) => `C${n} --|> C${(n + 1) % 1000}`);
    expect(subjectsOf(rule, ring.join('; '))).toEqual(['C999']);
  });
});

describe('oversized-class', () => {
  const rule = 'oversized-class';
  const jobs = (from: number, count: number) => Array.from({ length: count }, (_, n) => `job${from + n}(); `).join('');

  test('does not count constructors, overloads, accessors or private steps', () => {
    const extras = '-tidy(); constructor(); job1(again); getTotal(); setTotal(total)';
    expect(subjectsOf(rule, `class Desk {; ${jobs(1, 12)}${extras}; }`)).toEqual([]);
  });

  test('adds up the operations of all views', () => {
    expect(subjectsOf(rule, `class Desk {; ${jobs(1, 7)}}`, `class Desk {; ${jobs(8, 6)}}`)).toEqual(['Desk']);
  });
});

test.each(['Sender --> Sendee', 'Observer --> Observee', 'Rescale --> Rescaler'])('%s are two roles', (line) => {
  expect(subjectsOf('duplicate-class', `class Log; ${line}`)).toEqual([]);
});
