import { describe, expect, test } from 'vitest';
import { review } from '../../src/review/review.js';
import { findingsOf, folderOf, linesOf, subjectsOf } from './reviewing.js';

test('replies, activation bars and self-messages are neither required nor objected to', () => {
  const classes = 'class Desk {; checkOut(); }; class Copy {; lend(); }; Desk --> Copy';
  const bare = 'title A loan is made; Desk -> Copy : lend()';
  const full = `${bare}; activate Copy; Copy -> Copy : stamp(); Copy --> Desk : done; deactivate Copy`;
  expect(review(folderOf(classes, bare, full))).toEqual([]);
});

describe('missing-title', () => {
  test.each([
    ['title Name the scenario here', 1],
    ['title Sequence Diagram 2', 1],
    ['title Checkout sequence', 0],
    ['caption A member borrows a copy', 0],
  ])('under "%s" gives %i warnings', (line, count) => {
    expect(findingsOf('missing-title', `${line}; Desk -> Copy : lend()`)).toHaveLength(count);
  });
});

describe('message-not-on-receiver', () => {
  const rule = 'message-not-on-receiver';
  const classes = [
    'interface Lendable {; lend(); }',
    'class Item {; title; shelve(); }',
    'class Copy {; repair(); }',
    'class Desk {; checkOut(); }',
    'class Shelf',
    'class Screen {; refresh(); }',
    'Item ..|> Lendable; Copy --|> Item; Screen --|> Widget; Copy --> "borrower" Member',
  ].join('; ');

  test.each([
    ['an operation of a superclass or its interface', 'Desk -> Copy : shelve(); Desk -> Copy : ok = lend()'],
    ['an accessor of an attribute or role', 'Desk -> Copy : getTitle(); Desk -> Copy : setBorrower(member)'],
    ['creation', 'create Copy; Desk -> Copy : new Copy()'],
    ['a reply', 'Desk -> Copy : lend(); Copy --> Desk : receipt()'],
    ['a result on a solid arrow', 'Desk -> Copy : lend(); Copy -> Desk : receipt'],
    ['a message to an actor', 'actor Copy; Desk -> Copy : greet()'],
    ['prose', 'Desk -> Copy : asks for its title'],
    ['a message to an undrawn class', 'Desk -> Printer : checkOut()'],
    ['a message to a collection', 'participant "all : Copy[]" as all; Desk -> all : push(copy)'],
    ['a message to a class drawn with no operations', 'Desk -> Shelf : tidy()'],
    ['a message passed on to such a class', '[-> Desk : checkOut(); Desk -> Shelf : checkOut()'],
    ['what a superclass that is only named may offer', 'Desk -> Screen : paint()'],
  ])('accepts %s', (_, sequence) => {
    expect(subjectsOf(rule, classes, sequence)).toEqual([]);
  });

  test("says when the operation is the sender's, even if the receiver shows none", () => {
    expect(findingsOf(rule, classes, 'Desk -> Shelf : checkOut()')).toMatchObject([
      {
        subject: 'Shelf.checkOut',
        message: 'checkOut() is an operation of the sender, Desk, not of the receiver, Shelf.',
      },
    ]);
  });

  test.each([
    ['Desk -> Copy : repiar()', 'Copy has repair(). Spell the two alike.'],
    ['Desk -> Item : repair()', 'Only its subclass Copy has it.'],
    ['Desk -> Copy : getPrice()', 'Add getPrice() to Copy'],
  ])('answers %s with "%s"', (sequence, fix) => {
    expect(findingsOf(rule, classes, sequence)).toMatchObject([{ fix: expect.stringContaining(fix) }]);
  });

  test('looks inside fragments, and reports a repeated message once', () => {
    const sequence = 'participant "c : Copy" as c; loop; Desk -> c : burn(); end; Desk -> c : burn()';
    expect(linesOf(rule, classes, sequence)).toEqual([4]);
  });
});

describe('mixed-scenarios', () => {
  const rule = 'mixed-scenarios';

  test('gives one warning however many groups there are, where the second starts', () => {
    expect(linesOf(rule, 'A -> B : a(); C -> D : c(); E -> F : e()')).toEqual([3]);
  });

  test("does not take the diagram's edge for a link", () => {
    expect(linesOf(rule, '[-> A : go(); A -> B : a(); [-> C : go(); C -> D : c()')).toEqual([5]);
  });

  test.each([
    ['a later message', 'A -> B : a(); C -> D : c(); D -> A : d()'],
    ['a ref', 'A -> B : a(); ref over B, C : hand over; C -> D : c()'],
    ['a lifeline that is silent or talks to itself', 'participant E; A -> B : a(); C -> C : think()'],
  ])('sees one scenario with %s', (_, sequence) => {
    expect(linesOf(rule, sequence)).toEqual([]);
  });
});

describe('creation-confused', () => {
  const rule = 'creation-confused';

  test.each([
    ['Desk -> Loan : <<create>>; activate Loan', 2, 'but it creates Loan'],
    ['Desk -> Loan : Loan(copy)', 2, 'but it creates Loan'],
    ['create Loan; Desk -> Loan : renew()', 3, 'renew() is drawn as creating Loan'],
    ['Desk -> Loan : renew(); Desk -> Loan : renew(); Desk -> Loan ** : new', 2, 'before it is created on line 4'],
  ])('finds one error in: %s', (sequence, line, message) => {
    expect(findingsOf(rule, sequence)).toMatchObject([{ line, message: expect.stringContaining(message) }]);
  });

  test.each([
    ['a static factory', 'create Loan; Desk -> Loan : makeLoan(copy)'],
    ['a request to a factory', 'Desk -> LoanFactory : create(copy)'],
    ['a word that starts like "new"', 'Desk -> Game : newGame(); Desk -> Clerk : new order arrives'],
    ['creation in one branch and use in another', 'alt old; Desk -> Loan : renew(); else; Desk -> Loan ** : new; end'],
    ['a new object after an X', 'Desk -> Loan : close(); destroy Loan; Desk -> Loan ** : new'],
  ])('accepts %s', (_, sequence) => {
    expect(linesOf(rule, sequence)).toEqual([]);
  });

  test('believes a class diagram that gives the receiver a create operation', () => {
    expect(linesOf(rule, 'class Maker {; create(); }', 'Desk -> Maker : create()')).toEqual([]);
  });
});

describe('time-runs-backwards', () => {
  const rule = 'time-runs-backwards';

  test('finds an early reply to an actor, and one inside a fragment', () => {
    expect(linesOf(rule, 'actor A; B --> A : ok; A -> B : go(); loop; C --> B : ok; end; B -> C : go()')).toEqual([
      3, 6,
    ]);
  });

  test('finds an early reply after an exchange that was in order', () => {
    expect(linesOf(rule, 'A -> B : a(); B --> A : first; B --> A : second; A -> B : b()')).toEqual([4]);
  });

  test.each([
    ['a dashed arrow that answers nothing', 'A -> B : a(); C --> A : news'],
    ['a dashed arrow before a call that has its own reply', 'B --> A : news; A -> B : a(); B --> A : ok'],
    ['a reply in each branch', 'A -> B : a(); alt; B --> A : yes; else; B --> A : no; end; A -> B : b()'],
    ['a prompt to an actor', 'actor A; B --> A : asks for a name; A -> B : types it'],
  ])('accepts %s', (_, sequence) => {
    expect(linesOf(rule, sequence)).toEqual([]);
  });
});

test('the branches of a par have no order, but each branch has', () => {
  const [reply, call] = ['Printer --> Desk : done', 'Desk -> Printer : print()'];
  expect(linesOf('time-runs-backwards', `par; ${reply}; else; ${call}; end`)).toEqual([]);
  expect(linesOf('time-runs-backwards', `par; ${reply}; ${call}; end`)).toEqual([]);
  expect(linesOf('time-runs-backwards', `par; ${reply}; ${call}; else; Desk -> Log : add(); end`)).toEqual([3]);
});
