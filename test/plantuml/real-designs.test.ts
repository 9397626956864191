import { describe, expect, test } from 'vitest';
import { isNearMiss } from '../../src/model/names.js';
import { type Files, folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';
import { classDiagram, framed, placeless, read, sequenceDiagram, stateDiagram } from './reading.js';

async function reviewed(files: Files, path = '.') {
  const { status, stdout, stderr } = await workbook(['review', path], { cwd: folderWith(files) });
  return { status, text: stdout + stderr };
}

describe('characters that only look right', () => {
  test.each([
    [
      ['class Till {', '－sum： number', '＋ring（price：number，count：int）：void', '}'],
      ['class Till {', '-sum: number', '+ring(price:number,count:int):void', '}'],
    ],
    [
      ['class Till', 'Till --> "０．．＊" Sale : －sales'],
      ['class Till', 'Till --> "0..*" Sale : -sales'],
    ],
    [
      ['participant "t：Till" as t', 'a -> t : ring（3）'],
      ['participant "t:Till" as t', 'a -> t : ring(3)'],
    ],
    [
      ['[*] --> shut', 'shut --> open : push（）［free］／ring'],
      ['[*] --> shut', 'shut --> open : push()[free]/ring'],
    ],
    [
      ['class Ti\u00ADll\u200B', '\u2060Till\u200C --> Sale\u200E'],
      ['class Till', 'Till --> Sale'],
    ],
  ])('%j is read as the clean diagram', (typed, clean) => {
    expect(placeless(read(...typed))).toEqual(placeless(read(...clean)));
  });

  test('stay in titles, notes and values', () => {
    const diagram = classDiagram(
      'title 收银，台',
      'class Till {',
      'greeting : string = "你好，"',
      '}',
      'note top of Till : 甲，乙',
    );
    expect(diagram).toMatchObject({
      title: '收银，台',
      classes: [{ note: '甲，乙', attributes: [{ initial: '"你好，"' }] }],
    });
  });

  test.each([
    ['Till --> Sale ： rings', '"：", which only looks like ":"'],
    ['Till –> Sale', '"–", which only looks like "--"'],
  ])('are named when PlantUML rejects %s', async (line, advice) => {
    expect((await reviewed({ 'a.puml': framed('class Till', line) })).text).toContain(advice);
  });
});

describe('a name before its type', () => {
  const till = (line: string) => read('class Till {', line, '}');

  test.each([
    ['-sum number', '-sum : number'],
    ['owner Person', 'owner : Person'],
    ['sales Sale[]', 'sales : Sale[]'],
    ['ring(price number)', 'ring(price : number)'],
    ['string : label', 'string : label'],
  ])('"%s" gets a warning', (typed, meant) => {
    expect(till(typed).findings).toMatchObject([{ line: 3, message: expect.stringContaining('swapped') }]);
    expect(placeless(till(typed).diagram)).toEqual(placeless(till(meant).diagram));
  });

  test.each([
    'int number',
    'Card number',
    'integer number',
    'decimal Price',
    'size_t Count',
    'number : bigint',
    'ring(in Sale)',
  ])('"%s" gets none', (line) => expect(till(line).findings).toEqual([]));
});

test('a name with :: is a class in a namespace', async () => {
  const cwd = folderWith({
    'd.puml': framed('class shop::Till {', '+last : shop::Sale', '}', 'class shop::Sale', 'shop::Till --> shop::Sale'),
    'shop.ts': 'export namespace shop { export class Sale {} export class Till { last = new Sale(); } }',
  });
  expect(await workbook(['compare', 'd.puml', 'shop.ts', '--strict'], { cwd })).toMatchObject({ status: 0 });
  expect(sequenceDiagram('participant "t : shop::Till" as t').lifelines[0].className).toBe('shop.Till');
});

test('a list of events may have parentheses', () => {
  const [transition] = stateDiagram('state open', 'open --> shut : push(), slam() [free] / click').transitions;
  expect(transition).toMatchObject({ event: 'push, slam', guard: 'free', action: 'click' });
});

test('names that differ only in accents are near misses, however short', () => {
  for (const pair of ['Dé De', 'Élève Eleve', 'Tür Tuer', 'Fuß Fuss', 'Øl Ol'])
    expect(isNearMiss(...(pair.split(' ') as [string, string])), pair).toBe(true);
  expect(isNearMiss('Dé', 'Do')).toBe(false);
});

describe('a diagram that is not read', () => {
  const design = {
    'a.puml': framed('!include parts.iuml'),
    'parts.iuml': framed('class Till'),
    'notes.txt': 'Ask about tills.',
  };

  test.each([
    ['b.puml.txt', framed('class Sale'), 'b.puml.txt holds a PlantUML diagram'],
    ['sale', framed('class Sale'), 'sale holds a PlantUML diagram'],
    ['b.md', '# Sales\n```mermaid\nsequenceDiagram\n```', 'b.md holds a Mermaid diagram'],
    ['b.drawio', '<mxfile></mxfile>', 'b.drawio holds a draw.io diagram'],
    ['b.puml', '@startditaa\n+--+\n@endditaa', 'This ditaa diagram was neither drawn nor checked'],
    ['b.puml', framed('digraph layers {', '}'), 'This dot diagram was neither drawn nor checked'],
  ])('is named, and is no error: %s', async (name, content, message) => {
    const { status, text } = await reviewed({ ...design, [name]: content });
    expect(text).toContain(message);
    expect(text.match(/not-checked/g)).toHaveLength(1);
    expect(status).toBe(0);
  });

  test.each([
    ['a.mmd', 'stateDiagram-v2\n[*] --> open', 'a.mmd'],
    ['a.mmd', 'stateDiagram-v2\n[*] --> open', '.'],
    ['a.puml', framed('classDiagram', 'Till --> Sale'), '.'],
  ])('is an error when it is Mermaid and all there is: %s', async (name, content, path) => {
    const { status, text } = await reviewed({ [name]: content }, path);
    expect(text).toMatch(/a Mermaid diagram[^]*Designs are written in PlantUML/);
    expect(status).toBe(2);
  });

  test('is named as Graphviz, and not told to add @startuml', async () => {
    const { status, text } = await reviewed({ 'a.puml': 'digraph sales {\n  Till -> Sale\n}' });
    expect([status, text]).toEqual([2, expect.stringContaining('This is a Graphviz diagram, not PlantUML.')]);
  });
});
