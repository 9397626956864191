import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { workbook } from '../support/workbook.js';
import { folderWith } from '../support/folder.js';

const SHOP = `
  export enum Size { Small, Large }
  export class Item { constructor(private readonly price: number) {} }
  export class Basket { private items: Item[] = []; add(item: Item): void { this.items.push(item); } }`;
const ONE_CLASS = '@startuml\nclass Basket\n@enduml\n';

describe('draw', () => {
  test('gives the classes of some code as JSON, with paths as the user would type them', async () => {
    const { status, stdout } = await workbook(['draw', 'src', '--format', 'json'], {
      cwd: folderWith({ 'src/shop.ts': SHOP }),
    });
    const { classes, relations } = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(classes).toContainEqual(
      expect.objectContaining({ name: 'Size', literals: ['Small', 'Large'], file: 'src/shop.ts', line: 2 }),
    );
    expect(relations).toMatchObject([
      { kind: 'association', from: 'Basket', to: 'Item', role: 'items', multiplicity: '*' },
    ]);
  });

  test('draws every member of a large program, unless an overview is asked for', async () => {
    const part = (n) => `export class Part${n} { constructor(size: number) {} private secret${n}(): void {} }`;
    const cwd = folderWith({ 'parts.ts': Array.from({ length: 60 }, (_, n) => part(n)).join('\n') });
    const draw = async (...flags) => (await workbook(['draw', '.', '--format', 'puml', ...flags], { cwd })).stdout;
    expect(await draw()).toContain('secret59');
    expect(await draw('--overview')).not.toContain('secret59');
  });

  test('says that a picture of many classes will take a while', async () => {
    const cwd = folderWith({ 'parts.ts': Array.from({ length: 51 }, (_, n) => `export class Part${n} {}`).join('\n') });
    const { stdout, stderr } = await workbook(['draw', '.'], { cwd });
    expect([stdout, stderr]).toEqual([expect.stringContaining('Part50'), expect.stringContaining('Laying out 51')]);
  });

  test('draws what it can of code with errors, and says so', async () => {
    const cwd = folderWith({ 'shop.ts': `${SHOP}\nconst count: number = 'many';` });
    const { status, stdout, stderr } = await workbook(['draw', 'shop.ts', '--format', 'puml'], { cwd });
    expect([status, stdout]).toEqual([0, expect.stringContaining('class Basket')]);
    expect(stderr).toContain('shop.ts:5');
  });

  test('writes each diagram of a file to a picture of its own, and may write them again', async () => {
    const cwd = folderWith({ 'two.puml': `${ONE_CLASS}@startuml\na -> b : hello\n@enduml\n` });
    await workbook(['draw', 'two.puml', '--out', 'out/two.svg'], { cwd });
    const again = await workbook(['draw', 'two.puml', '--out', 'out/two.svg'], { cwd });
    expect(again.status).toBe(0);
    expect(readFileSync(join(cwd, 'out/two.svg'), 'utf8')).toContain('>Basket<');
    expect(readFileSync(join(cwd, 'out/two-2.svg'), 'utf8')).toContain('>hello<');
  });

  test('never writes over a diagram that someone drew', async () => {
    const cwd = folderWith({ 'shop.ts': SHOP, 'design.puml': ONE_CLASS });
    const { status, stderr } = await workbook(['draw', 'shop.ts', '--out', 'design.puml'], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining('is left as it is')]);
    expect(readFileSync(join(cwd, 'design.puml'), 'utf8')).toBe(ONE_CLASS);
  });

  test('names the line of a syntax error, in whatever format was asked for', async () => {
    const cwd = folderWith({ 'bad.puml': '@startuml\nclass A\nA -> -> B\n@enduml\n' });
    const { status, stdout, stderr } = await workbook(['draw', 'bad.puml', '--format', 'json'], { cwd });
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('bad.puml:3')]);
  });

  test.each([
    ['a file that is not there', ['gone.puml'], 'no such file'],
    ['an empty file', ['empty.puml'], '@startuml'],
    ['a binary file', ['binary.puml'], 'binary'],
    ['a picture format that it lacks', ['good.puml', '--out', 'good.png'], '.svg'],
    ['a place that cannot be written', ['good.puml', '--format', 'puml', '--out', 'empty.puml/x.puml'], 'empty.puml'],
    ['an unknown flag', ['good.puml', '--fromat', 'svg'], '--format'],
  ])('refuses %s, with no stack trace', async (_, args, words) => {
    const cwd = folderWith({
      'empty.puml': '',
      'binary.puml': new Uint8Array([137, 80, 0, 0, 1]),
      'good.puml': ONE_CLASS,
    });
    const { status, stderr } = await workbook(['draw', ...args], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(existsSync(join(cwd, 'good.png'))).toBe(false);
  });
});

describe('draw, for part of a program', () => {
  const FILES = {
    'src/shop.ts': `${SHOP} export class Gift extends Item {} export class Customer { basket = new Basket(); }`,
    'src/ui/views.ts': 'export class ListView {} export class Menu {}',
  };
  const drawn = (...flags: string[]) => workbook(['draw', 'src', ...flags], { cwd: folderWith(FILES) });

  test.for([
    ['--only Item,Basket', 'Basket Item'],
    ['--only *View --only Size', 'ListView Size'],
    ['--only {Menu,Gift}', 'Gift Menu'],
    ['--only ui', 'ListView Menu'],
    ['--only src\\ui\\ --hide Menu', 'ListView'],
    ['--hide **/shop.ts', 'ListView Menu'],
    ['--around Basket', 'Basket Customer Item'],
    ['--around Item --hide Gift', 'Basket Item'],
  ])('%s draws %s', async ([flags, names]) => {
    const { classes } = JSON.parse((await drawn('--format', 'json', ...flags.split(' '))).stdout);
    expect(classes.map(({ name }) => name).sort()).toEqual(names.split(' '));
  });

  test('says what is left out, and still shows what led to it', async () => {
    const { stdout } = await drawn('--format', 'puml', '--hide', 'Item');
    for (const text of ['Left out: 1 of 7 classes.', '-items : Item[]', 'class Gift <<Item>>'])
      expect(stdout).toContain(text);
  });

  test.for([
    ['--around Baskit', 'such as Basket'],
    ['--hide *', 'leaves no class'],
    ['--only ,', 'Give a name'],
  ])('%s is refused', async ([flags, words]) => {
    expect(await drawn(...flags.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});
