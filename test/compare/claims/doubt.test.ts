import { describe, expect, test } from 'vitest';
import { compare } from '../../../src/compare/compare.js';
import { drawn, notes, program, said } from '../models.js';
import { compared, depot, errorsOf, lines, sequence, uncheckedIn } from './depot.js';

const SEND = 'Clerk -> depot : send(parcel)';
const LOAD = '[-> van : load(parcel); van -> parcel : weight = weigh()';
const STATES = 'title States of a Van; [*] --> empty; empty --> loaded : load';

describe('a claim whose reading is in doubt is listed as unchecked, and is no error', () => {
  test.each([
    [
      `${SEND}; depot -> parcel : label(text)`,
      '(text): an argument is optional',
      'text: nothing says what "text" stands for',
    ],
    [`${LOAD}; van -> ledger : write(the line, and so on)`, 'the line: it is prose', 'and so on: it is prose'],
    [`${SEND}; depot -> van : load(7)`, '7: the code has it in another form'],
    [
      `${SEND}; depot -> van : load(later); depot -> parcel : later = stamp()`,
      'later: nothing says what "later" stands for',
    ],
    [`${SEND}; depot -> van : van = load(van)`, 'van: nothing says what "van" stands for'],
    [`${LOAD}; parcel --> van : the weight`, 'the weight: it is prose'],
    [`${LOAD}; parcel --> van : 7 or 9`, '7 or 9: it is prose'],
    [`${LOAD}; opt it fits; van -> ledger : write(); end`, '[it fits]: it is prose'],
    [`${LOAD}; opt fits; van -> ledger : write(); end`, '[fits]: the run has no value for fits'],
    [`${LOAD}; opt wheels[9] == null; van -> ledger : write(); end`, '[wheels[9] == null]: the run cannot work it out'],
    [`${LOAD}; opt room; van -> ledger : write(); end`, '[room]: the run cannot work it out'],
    [
      `${LOAD}; opt process.exit(1); van -> ledger : write(); end`,
      '[process.exit(1)]: the run has no value for process',
    ],
    [`${LOAD}; opt constructor.name == "x"; van -> ledger : write(); end`, expect.stringContaining('no value')],
    [`${LOAD}; alt true; van -> ledger : write(); end`, '[true]: it is prose'],
    [
      `${LOAD}; opt light; [<-- van : 99; end`,
      '[light]: a run does not show when its branch is taken',
      expect.any(String),
    ],
    ['[-> depot : tour(); loop until dusk; depot -> van : drive(); end', '[until dusk]: it is prose'],
    [`${SEND}; ref over depot : Elsewhere`, 'ref Elsewhere: no sequence diagram has that title'],
    ['Clerk -> depot : tour(); depot --> Clerk : "done"', '"done": the call returns nothing'],
  ])('%s', (steps, ...expected) => {
    const comparison = compared(sequence(steps));
    expect(errorsOf(comparison)).toEqual([]);
    expect(uncheckedIn(comparison)).toEqual(expect.arrayContaining(expected.slice(-1)));
  });

  test.each([
    [`${STATES}; loaded --> full : load [room == 0]`, '[room == 0]: it is true only after the event'],
    [`${STATES}; loaded --> full : load [no room is left]`, '[no room is left]: it is prose'],
    [`${STATES}; loaded --> full : load / write`, '/ write: it is an action'],
    ['class Van; Van --> "* {ordered}" Wheel', '{ordered}: a run cannot show it'],
    ['class Shift; Shift *--> Van', 'a filled diamond: no run has a Shift'],
  ])('%s', (text, expected) => {
    const comparison = compared(text);
    expect(errorsOf(comparison)).toEqual([]);
    expect(uncheckedIn(comparison)).toEqual([expected]);
  });

  test('a guard is not said to be true after the event unless a run shows that', async () => {
    const jar = await program({
      'code/jar.ts': `export class Jar {
        state = 'empty';
        private count = 0;
        add(): void {
          if (this.isFull()) return;
          this.count++;
          this.state = this.isFull() ? 'full' : 'used';
        }
        isFull(): boolean { return this.count > 1; }
      }`,
      'scenarios.ts': `import { Jar } from './code/jar.js';
        export const scenarios = { fill: { run: () => new Jar().add() } };`,
    });
    const design = drawn('title States of a Jar\n[*] --> empty\nempty --> used : add [isFull()]');
    expect(uncheckedIn(compare({ ...jar, design }))).toEqual([
      '[isFull()]: it does not fit before the event, and no run shows that it does afterwards',
    ]);
  });
});

test('an empty list, an ellipsis and a name that comes from outside claim nothing', () => {
  const comparison = compared(
    sequence(
      'Clerk -> depot : send(it); depot -> van : load(...); van -> ledger : write("loaded", …); Clerk -> depot : send(it)',
    ),
  );
  expect([errorsOf(comparison), uncheckedIn(comparison)]).toEqual([[], []]);
});

test('a diagram says how many of its claims were checked, and how many calls match it', () => {
  const [{ claims, calls }] = compared(sequence(`${LOAD}; van -> ledger : write(line, 3)`)).diagrams;
  // Three calls; two counts of arguments; parcel, line and 3.
  expect(claims).toEqual({ total: 8, checked: 7 });
  expect(calls).toEqual({ tried: 4, matched: 2 });
});

test('two false claims are two errors', () => {
  const comparison = compared(sequence(`${LOAD}; parcel --> van : 99; van -> ledger : write("lost", weight)`));
  expect(errorsOf(comparison).map(({ subject }) => subject)).toEqual(['Parcel.weigh', 'Ledger.write']);
});

test('with no run, a claim that needs one is unchecked, and {readOnly} needs the keyword', () => {
  const design = drawn(lines('class Van {; plate {readOnly}; }; Van --> "3" Wheel'));
  const comparison = compare({ code: depot.code, design });
  expect(errorsOf(comparison).map(({ rule, subject }) => [rule, subject])).toEqual([['different', 'Van.plate']]);
  expect(uncheckedIn(comparison)).toEqual(['3: needs a run']);
});

test("an actor's example value that no run has is false, or only a warning where examples are allowed", () => {
  const design = drawn(sequence('[-> ledger : write("loaded", 7); [<-- ledger : false'));
  expect(said(compare({ ...depot, design }))).toEqual([expect.stringMatching(/^error: The argument.*drawn: 7$/)]);
  expect(said(compare({ ...depot, design, allowsExamples: true }))).toEqual([
    expect.stringMatching(/^warning: No run/),
  ]);
});

test('a message with a guard may be skipped, with all that it leads to', () => {
  const steps = `${SEND}; depot -> van : ok = load(); depot -> parcel : [ok] stamp(); depot -> ledger : [not ok] size()`;
  const comparison = compared(sequence(steps));
  expect([errorsOf(comparison), uncheckedIn(comparison)]).toEqual([[], []]);
});

test('an association class joins its two ends', () => {
  expect(
    errorsOf(compared('class Shift; Driver "*" -- "*" Depot; (Driver, Van) .. Shift')).map(({ subject }) => subject),
  ).toEqual(['Driver']);
  expect(errorsOf(compared('class Note; (Driver, Van) .. Note')).map(({ message }) => message)).toEqual([
    'Note is the association class of Driver and Van in the design, but it does not join them in the code',
  ]);
});

test.each(['Map<String, Van>', 'List<Van>', 'Van[]', 'Set'])(
  'a lifeline of a %s is noted, and the rest is judged',
  (type) => {
    const steps = (operation: string) =>
      sequence(
        `participant "vans : ${type}" as all; ${SEND}; depot -> all : van = get(name); depot -> van : ${operation}()`,
      );
    expect(errorsOf(compared(steps('load')))).toEqual([]);
    expect(notes(compared(steps('load')))).toContainEqual(expect.stringContaining('goes to a collection'));
    expect(errorsOf(compared(steps('crash'))).map(({ subject }) => subject)).toEqual(['Van.crash']);
  },
);

test('a dashed "new" is a creation, unless it answers a call', () => {
  expect(errorsOf(compared(sequence('[-> depot : open(); depot --> van : new Van()')))).toEqual([]);
  expect(errorsOf(compared(sequence('[-> depot : tour(); depot --> van : new Van()')))).toHaveLength(1);
  expect(errorsOf(compared(sequence('[-> van : drive(); van -> wheel : spin(); wheel --> van : new Van()')))).toEqual(
    [],
  );
});

describe('a part is not shared', async () => {
  const pantry = await program({
    'code/pantry.ts': `export class Jar {}
      export class Shelf {
        private jars: Jar[] = [];
        put(jar: Jar) { this.jars.push(jar); }
        take(jar: Jar) { this.jars = this.jars.filter((each) => each !== jar); }
      }
      export class Cook { move(jar: Jar, from: Shelf, to: Shelf) { to.put(jar); from.take(jar); } }
      export class Crate { constructor(private jars: Jar[]) {} plus(jar: Jar) { return new Crate([...this.jars, jar]); } }
      export class Bag { constructor(private jar: Jar) {} }`,
    'scenarios.ts': `import { Bag, Cook, Crate, Jar, Shelf } from './code/pantry.js';
      const [jar, low, high] = [new Jar(), new Shelf(), new Shelf()];
      low.put(jar);
      new Cook().move(jar, low, high);
      new Crate([]).plus(new Jar()).plus(new Jar()).plus(new Jar());
      const twice = new Jar();
      new Bag(twice), new Bag(twice);`,
  });
  const errors = (whole: string) => errorsOf(compare({ ...pantry, design: drawn(`class Jar\n${whole} "1" *--> Jar`) }));

  test('while it is handed over', () => expect(errors('Shelf')).toEqual([]));
  test('with an immutable value that has given way to a newer one', () => expect(errors('Crate')).toEqual([]));
  test('unless two wholes keep it', () => expect(errors('Bag')).toHaveLength(1));
});

describe('objects that are the keys of a map', async () => {
  const shop = await program({
    'code/shop.ts': `export class Item {}
      export class Price {}
      export class Till {}
      export class Stock { private prices: Map<Item, Price> = new Map(); ring(till: Till) {} }`,
    'scenarios.ts': `import { Stock } from './code/shop.js'; new Stock();`,
  });
  const judged = (line: string) => compare({ ...shop, design: drawn(line) });

  test.each(['Stock --> "*" Item', 'Stock o-- Item', 'Stock --> "prices *" Item', 'Stock ..> Item'])(
    'meet %s',
    (line) => expect(errorsOf(judged(`${line}\nclass Price`))).toEqual([]),
  );
  test('are not counted, and the report says so', () => {
    expect(uncheckedIn(judged('Stock --> "0..9" Item'))).toEqual([expect.stringContaining('keys of a map')]);
  });
  test.each(['Stock --> "1" Item', 'Stock --> "*" Till', 'Stock --> "goods *" Item', 'Stock <--> "*" Item'])(
    'do not meet %s',
    (line) => expect(errorsOf(judged(line))).toHaveLength(1),
  );
});
