// Literals, aliases and modules, from code to a picture and from a design to code.
import { describe, expect, test } from 'vitest';
import { extractClasses } from '../../src/code/extract/extract-classes.js';
import { scaffold } from '../../src/code/scaffold/scaffold.js';
import { compare } from '../../src/compare/compare.js';
import type { ClassDiagram } from '../../src/model/class-diagram.js';
import { pictureOf } from '../../src/model/forms.js';
import { drawn, said } from '../compare/models.js';
import { type Files, folderWith, writeFiles } from '../support/folder.js';
import { workbook } from '../support/workbook.js';
import { arrowsOf } from './arrows.js';

const SHOP = {
  'till.ts': `import { total } from './prices.js';
    type Cash = { readonly notes: number };
    type Payment = Cash | { card: string };
    type Money = number;
    type Unheld = { x: number };
    export interface Offer { apply(): void }
    export const gift: Offer = { apply() {} };
    export class Till {
      paid?: Payment; float: Money = 0;
      sell(_how: Unheld): number { const spare = { run() {} }; spare.run(); return total(); }
    }`,
  'prices.ts':
    'export function total(): number { return half(); }\nfunction half() { return 1; }\nexport const TAX = 1;',
  'uncalled.ts': 'export function nobodyCalls(): void {}',
};

const namesIn = (files: Files) => pictureOf(extractClasses(folderWith(files)).diagram).classes.map(({ name }) => name);

describe('a picture of code', () => {
  test('shows what the fields and calls of the classes lead to, and no more', () => {
    const picture = pictureOf(extractClasses(folderWith(SHOP)).diagram);
    expect(picture.classes.map(({ name }) => name).sort()).toEqual([
      'Cash',
      'Offer',
      'Payment',
      'Till',
      'gift',
      'prices',
    ]);
    expect(arrowsOf(picture).sort()).toEqual([
      'Cash realization Payment',
      'Till association Payment paid 0..1',
      'Till dependency prices',
      'gift realization Offer',
    ]);
    expect(picture.classes.find(({ name }) => name === 'prices')).toMatchObject({
      attributes: [],
      operations: [{ name: 'total' }],
    });
  });

  test('starts from the modules where there is no class', () => {
    expect(namesIn({ 'prices.ts': SHOP['prices.ts'], 'uncalled.ts': SHOP['uncalled.ts'] })).toEqual([
      'prices',
      'uncalled',
    ]);
  });

  test('leaves a class its name, though a file or an alias has it too', () => {
    const files = {
      'Till.ts': 'export class Till {}\nexport function open(): void {}',
      'other.ts': 'export type Till = { a: 1 };',
    };
    expect(namesIn(files)).toEqual(['Till']);
  });

  test('agrees with the code that it was drawn from', async () => {
    const cwd = folderWith(SHOP);
    await workbook(['draw', '.', '--out', 'shop.puml'], { cwd });
    const { stdout } = await workbook(['compare', 'shop.puml', '.', '--strict', '--json'], { cwd });
    expect(JSON.parse(stdout).findings).toEqual([]);
  });
});

describe('scaffold', () => {
  const design = drawn(`
    class Till
    class Fee <<type>>
    class Flat
    class Share <<type>> {
      percent : number
    }
    class Size <<type>> {
      "small"
      "extra large"
    }
    class priceList <<module>> {
      +TAX : number = 6
      +total(till : Till, size : Size) : number
      -round(price : number) : number
    }
    interface Offer {
      +text : string
      +apply(till : Till)
      +expire?()
    }
    class gift <<literal>>
    Fee <|-- Flat
    Fee <|-- Share
    Offer <|.. gift
    Till --> "1" Fee : +fee
    Till --> "*" Offer : -offers`);
  const scaffolded = (folder: string) => {
    const result = scaffold(design[0] as ClassDiagram, folder);
    writeFiles(folder, Object.fromEntries(result.files));
    return result;
  };

  test('writes each form as it is drawn, in code that compiles and agrees', () => {
    const folder = folderWith();
    const { files, findings } = scaffolded(folder);
    expect(findings).toEqual([]);
    expect(files.get('fee.ts')).toContain('export type Fee = Flat | Share;');
    expect(files.get('size.ts')).toBe("export type Size = 'small' | 'extra large';\n");
    expect(files.get('price-list.ts')).toContain('export function total(till: Till, size: Size): number {');
    expect(files.get('gift.ts')).toContain('export const gift: Offer = {');

    const { diagram, problems, stubs } = extractClasses(folder);
    expect([problems, said(compare({ design, code: diagram, strict: true }))]).toEqual([[], []]);
    expect(stubs.map(({ subject }) => subject)).toEqual(expect.arrayContaining(['total', 'gift.apply']));
    expect(scaffolded(folder)).toMatchObject({ added: [], findings: [] });
  });

  test('writes a literal with private members as a factory, and a field that holds one', () => {
    const design = drawn(`
      interface Offer {
        +apply(price : number) : number
      }
      class percent <<literal>> {
        -rate : number
        -round(price : number) : number
      }
      class counter <<literal>> {
        +next() : number
      }
      Offer <|.. percent
      Offer <|.. counter
      percent --> "1" Offer : -inner
      Till --> "1" counter
      Till --> "*" percent`);
    const folder = folderWith();
    const { files, findings } = scaffold(design[0] as ClassDiagram, folder);
    writeFiles(folder, Object.fromEntries(files));
    expect(files.get('percent.ts')).toContain('export function percent(rate: number, inner: Offer): Offer {');
    const { diagram, problems } = extractClasses(folder);
    expect([findings, problems, said(compare({ design, code: diagram }))]).toEqual([[], [], []]);
  });

  test('adds to a module, and makes no twin of a literal or an alias', () => {
    const folder = folderWith({
      'priceList.ts': 'export const TAX = 6;\n',
      'mine.ts': 'export const flat = { run() {} };\nexport type Share = { percent: number };\n',
    });
    const { added, files } = scaffolded(folder);
    expect(added).toEqual(expect.arrayContaining(['priceList.total', 'priceList.round']));
    expect([...files.keys()].filter((name) => /^(flat|share|price-list|mine)/.test(name))).toEqual([]);
  });
});
