import { describe, expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { partsOf } from '../../src/model/parts.js';
import { readDiagram } from '../../src/plantuml/read/read-diagram.js';
import { sourcesOfText } from '../../src/plantuml/source/read-sources.js';
import { textOf } from '../../src/plantuml/write/style.js';
import { sourceOf } from '../../src/plantuml/write/write-diagram.js';
import { objectsOf } from '../../src/views/objects-of.js';
import { diagramsIn, drawn, problems, program } from './models.js';

const CODE = `export enum Tier { Basic, Gold }
export interface Loanable { title: string }
export class Book implements Loanable { next?: Book; constructor(readonly title: string) {} }
export class Film implements Loanable { constructor(readonly title: string) {} }
export class Member {
  #fines = 0;
  tier = Tier.Basic;
  ratings: number[] = [];
  loans: Loanable[] = [];
  favourite?: Loanable;
  constructor(readonly name: string) {}
  get loanCount(): number { return this.loans.length; }
  borrow(item: Loanable): void { this.loans.push(item); this.favourite = item; this.ratings.push(this.loans.length + 2); }
  fine(amount: number): void { this.#fines += amount; }
  promote(): void { this.tier = Tier.Gold; }
}
export class Library {
  private members = new Map<string, Member>();
  private stock: Loanable[] = [];
  constructor() {
    for (let n = 0; n < 30; n++) this.stock.push(n % 10 === 9 ? new Film('F' + n) : new Book('B' + n));
    this.stock.forEach((each, n) => { const next = this.stock[n + 1]; if (each instanceof Book && next instanceof Book) each.next = next; });
  }
  join(name: string): Member { const member = new Member(name); this.members.set(name, member); return member; }
  lend(name: string, n: number): void { this.members.get(name)!.borrow(this.stock[n]); }
}`;
const SCENARIOS = `import { Library } from './code/library.js';
export const scenarios = { 'A week': { run() {
  const library = new Library();
  const ann = library.join('Ann');
  library.join('Bo "<b>" & co');
  library.lend('Ann', 7);
  ann.fine(5);
  library.lend('Ann', 19);
  ann.promote();
} } };`;
const library = await program({ 'code/library.ts': CODE, 'scenarios.ts': SCENARIOS });
const [run] = library.runs;

const BOXES = `object "ann : Member" as ann
object ":Library" as library
object "b : Book" as b
`;
const judged = (text: string, options = {}) =>
  compare({ ...library, design: drawn(BOXES + text.replaceAll('; ', '\n')), ...options });
const withAnnotation = ({ diagrams }, verdict: string) =>
  partsOf(diagrams[0].marked).flatMap(({ element }) => (element.mark?.verdict === verdict ? [element] : []));

describe('an object diagram holds when some moment of a run looks like it', () => {
  test.each([
    ['ann : fines = @', '5', '6', 'has fines = 5'],
    ['ann : -fines : number = @', '0', '50', 'drawn: fines = 50'],
    ['ann : name = @', '"Ann"', '"Anne"', 'Member "Ann" has name = "Ann"'],
    ['ann : name = @', 'Ann', 'Cy', 'drawn: name = Cy'],
    ['ann : tier = @', 'Tier.Gold', 'Silver', 'has tier = Gold'],
    ['ann : ratings = @', '[3, 4]', '[4, 3]', 'has ratings = [3, 4]'],
    ['ann : loans = @', '[2 items]', '[3 items]', 'drawn: loans = [3 items]'],
    ['ann : fines = 5; ann : favourite = @', 'b', 'null', 'has favourite = a Film'],
    ['ann : @ = 5', 'fines', 'debts', 'has no field debts'],
    ['@', 'library --> ann', 'ann --> library', 'it is a Library that holds Member "Ann", as members["Ann"]'],
    ['ann --> b : @', 'loans[0]', 'loans[1]', 'drawn: ann : Member → b : Book (loans[1])'],
    ['ann -- b; b : title = @', '"B7"', '"B8"', 'Member "Ann" holds no such Book'],
    ['ann : fines = 0; ann : ratings = @', '[3]', '[3, 4]', 'has ratings = [3]'],
    ['object "x : Member"; object "y : @"', 'Loanable', 'Member', 'there are only 2 Member objects'],
    ['ann : tier = Gold; ann --> b : @', 'borrows', 'favourite', 'holds no such Book as favourite'],
  ])('%s holds with %s, and is one error with %s', (template, truth, falsehood, found) => {
    const [right, wrong] = [truth, falsehood].map((text) => judged(template.replace('@', text)));
    expect(problems(right)).toEqual([]);
    expect(withAnnotation(right, 'unchecked')).toEqual([]);
    expect(right.diagrams[0].holds).toBe(true);

    expect(problems(wrong)).toMatchObject([{ rule: 'false-claim', message: expect.stringContaining(found) }]);
    expect(problems(wrong)[0].evidence[1].step.run).toBe('A week');
    expect(withAnnotation(wrong, 'different')).toHaveLength(1);
    expect(wrong.diagrams[0].holds).toBe(false);
  });

  test.each([
    ['ann : loanCount = 9', 'getter'],
    ['ann : fines = quite a lot', 'not a value'],
    ['ann : fines = ...', 'not a value'],
    ['ann : fines : number', 'not a value'],
    ['ann : fines', 'no value'],
    ['ann ..> library', 'solid line'],
    ['object someone', 'names no class'],
    ['object "20 more : Book"', 'several'],
    ['object ":Map<string, Member>"', "library's class"],
  ])('%s is unchecked, and says why', (text, why) => {
    const comparison = judged(text);
    expect(problems(comparison)).toEqual([]);
    expect(withAnnotation(comparison, 'unchecked')).toMatchObject([{ mark: { detail: expect.stringContaining(why) } }]);
    expect(comparison.findings[0].evidence[0].text).toContain(why);
  });

  test('a class that the code lacks is an error that offers the near miss', () => {
    expect(problems(judged('object "m : Membre"'))).toMatchObject([
      { rule: 'only-in-design', line: 5, fix: 'Did you mean Member?' },
    ]);
  });

  test('in a chapter, a name that no run has is an example, but the other values are still claims', () => {
    expect(problems(judged('ann : name = "Zoe"', { allowsExamples: true }))).toEqual([]);
    expect(problems(judged('ann : name = "Zoe"; ann : fines = 6', { allowsExamples: true }))).toHaveLength(1);
  });

  test('with no run, nothing gets a tick', () => {
    const comparison = judged('ann : fines = 5', { runs: undefined });
    expect(comparison.counts.both).toBe(0);
    expect(problems(comparison)).toMatchObject([{ rule: 'not-checked', severity: 'warning' }]);
  });

  test('a search that reaches its limit is an error, and no pass', () => {
    const many = Array.from({ length: 28 }, (_, n) => `object ":Book" as b${n}`).join('; ');
    expect(problems(judged(many))).toMatchObject([{ rule: 'not-checked', severity: 'error' }]);
  });

  test('a line that is no field is said aloud', () => {
    const [source] = sourcesOfText('@startuml\nobject a {\nhas lots of cash\n}\n@enduml', 'a.puml').sources;
    expect(readDiagram(source).findings).toMatchObject([{ line: 3, severity: 'warning' }]);
  });
});

describe('the objects of a run', () => {
  const summary = (view) => {
    const { objects, links } = objectsOf(run, view);
    return {
      boxes: objects.map(({ label, className, slots }) =>
        [label, className, ...slots.map(({ name, value }) => `${name}=${value}`)].filter(Boolean).join(' '),
      ),
      links: links.map(({ label }) => label),
    };
  };

  test('a long collection folds, whatever its classes and however they are chained, and keeps what a field singles out', () => {
    const { boxes, links } = summary({});
    expect(boxes.filter((each) => /Book|Film|more/.test(each))).toEqual([
      'Book title="B0"',
      '28 more',
      'Film title="F19"',
    ]);
    expect(boxes).toContain('Member name="Ann" fines=5 tier=Gold ratings=[3, 4]');
    expect(links).toEqual(expect.arrayContaining(['members["Ann"]', 'stock[0]', 'stock', 'favourite', 'loans[1]']));
  });

  test('from a call, they are as that call leaves them', () => {
    expect(summary({ from: 'Library.lend' }).boxes).toContain('Member name="Ann" fines=0 tier=Basic ratings=[3]');
  });

  test('hiding the object at the top leaves what it holds', () => {
    const { boxes } = summary({ hide: ['Library', 'Book', 'Film'] });
    expect(boxes.map((each) => each.split(' ')[0])).toEqual(['Member', 'Member']);
  });

  test('the picture, copied into a design, holds', () => {
    const design = diagramsIn(textOf(sourceOf(objectsOf(run, {}))), 'copy.puml');
    const comparison = compare({ ...library, design });
    expect(problems(comparison)).toEqual([]);
    expect(design[0].objects.flatMap(({ slots }) => slots.map(({ value }) => value))).toContain(
      String.raw`"Bo \"<b>\" & co"`,
    );
  });
});
