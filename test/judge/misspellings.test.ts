import { expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { withoutEchoes } from '../../src/judge/stages/misspellings.js';
import { isError } from '../../src/model/finding.js';
import { review } from '../../src/review/review.js';
import { drawn, program } from '../compare/models.js';

const { code } = await program({
  'code/library.ts': `
    export class Item { lend(): void {} }
    export class Novel extends Item { open(): void {} }
    export class Desk { constructor(private novel: Novel) {} serve(): void {} open(): void {} }`,
});
const CLASSES = `
  Item : lend()
  Novel : open()
  Desk : serve()
  Desk : open()
  Item <|-- Novel
  Desk --> Novel`;
const SEQUENCE = `
  title A novel is lent
  [-> Desk : serve()
  Desk -> Novel : lend()
  Desk -> Novel : open()`;

function errorsOf(...texts: string[]) {
  const design = drawn(...texts);
  const comparison = compare({ design, code });
  return [...withoutEchoes(review(design), comparison, code), ...(comparison.diagrams[0]?.findings ?? [])]
    .filter(isError)
    .map(({ rule, subject }) => `${rule} ${subject}`);
}

test.each([
  ['an operation', [CLASSES.replace('serve', 'sevre')], 'Desk.sevre'],
  ['a capital', [CLASSES.replace('serve', 'Serve')], 'Desk.Serve'],
  ['an inherited operation', [CLASSES.replace('lend', 'lned')], 'Item.lned'],
  ['a class that another diagram spells right', [CLASSES.replaceAll('Novel', 'Novle'), 'Item <|-- Novel'], 'Novle'],
])('a slip in %s of the class diagram is one error, there', (_, views, subject) => {
  const objections = review(drawn(...views, SEQUENCE)).filter(isError);
  expect(objections.map(({ rule }) => rule)).toEqual(['message-not-on-receiver']);
  expect(errorsOf(...views, SEQUENCE)).toEqual([`only-in-design ${subject}`]);
});

test.each([
  ['the message has the slip', CLASSES, SEQUENCE.replace('serve', 'sevre'), 'Desk.sevre'],
  ['each has a slip', CLASSES.replace('serve', 'sevre'), SEQUENCE.replace('serve', 'serev'), 'Desk.serev'],
  ['the operation is not drawn', CLASSES.replace('Desk : serve()', ''), SEQUENCE, 'Desk.serve'],
  ['it is drawn with another name', CLASSES.replace('serve', 'attend'), SEQUENCE, 'Desk.serve'],
  ['the slip is in another class', CLASSES.replace('Desk : serve', 'Item : sevre'), SEQUENCE, 'Desk.serve'],
])('review still objects when %s', (_, classes, sequence, subject) => {
  expect(errorsOf(classes, sequence)).toContain(`message-not-on-receiver ${subject}`);
});

test('a class that is drawn under two spellings is not simply to be written', () => {
  const design = drawn(CLASSES.replaceAll('Novel', 'Novle'), 'class Novel');
  expect(compare({ design, code }).findings.find(isError)?.fix).toBe(
    "If it is the code's Novel, spell the two alike. If not, write it.",
  );
});
