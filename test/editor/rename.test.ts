import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFolder } from '../../src/files/read.js';
import { courseWith } from '../support/course.js';
import { type Files, folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';

const puml = (...lines: string[]) => ['@startuml', ...lines, '@enduml', ''].join('\n');

/** A name between « and » is one that must change. Any other like it must stay. */
async function renames(
  old: string,
  to: string,
  files: Record<string, string>,
  saved = (text: string): Files[string] => text,
) {
  const filled = (fill: (word: string) => string) =>
    Object.fromEntries(
      Object.entries({ 'design/.keep': '', ...files }).map(([name, text]) => [
        name,
        saved(text.replace(/«(.*?)»/g, (_, word) => fill(word))),
      ]),
    );
  const root = folderWith(filled((word) => word.split('|')[0]));
  const before = readFolder(root);
  const run = (...names: string[]) =>
    workbook(['rename', ...names, '--design', 'design', '--code', 'code'], { cwd: root });
  expect(await run(old, to)).toMatchObject({ status: 0, stderr: '' });
  const texts = (folder: string) =>
    Object.fromEntries([...readFolder(folder)].map(([name, bytes]) => [name, bytes.toString('latin1')]));
  expect(texts(root)).toEqual(texts(folderWith(filled((word) => word.split('|')[1] ?? to))));
  await run(old.replace(/\w+$/, to), old.split('.').at(-1));
  expect(readFolder(root)).toEqual(before);
}

test('an operation is renamed with its overrides, messages, events and guards, and no namesake is', () =>
  renames('Lamp.isOn', 'shines', {
    'design/classes.puml': puml(
      'abstract class Light {',
      '  +«isOn»() : boolean',
      '}',
      'class Lamp extends Light',
      'Lamp : +«isOn»()',
      'class Radio {',
      '  +isOn()',
      '}',
      'note right of Lamp : isOn is cheap',
      "' isOn",
    ),
    'design/look.puml': puml(
      'participant ":Room" as room',
      'participant "lamp : Lamp" as l',
      'room -> l : isOn = «isOn»()',
      'room -> Radio : isOn()',
      'opt lamp.«isOn»() and radio.isOn()',
      '  room -> l : ask if it isOn yet',
      'end',
    ),
    'design/states.puml': puml('title States of a Lamp', '[*] --> dark', 'dark --> lit : «isOn»\\n[«isOn»()]'),
    'code/a.ts': `export abstract class Light { abstract «isOn»(): boolean; }
      export class Lamp extends Light { «isOn»() { return true; } } // isOn
      export class Torch extends Light { «isOn»() { return 'isOn' > ''; } }
      export class Radio { isOn() { return false; } }
      export class Room { radio = new Radio(); lamp = new Lamp(); look() { return this.lamp.«isOn»() && this.radio.isOn(); } }`,
    'tests/a.test.ts': "import { Torch } from '../code/a.js';\nnew Torch().«isOn»();",
    'scenarios.ts': "export const scenarios = { isOn: { from: 'Lamp.«isOn»', hide: ['Radio.isOn'], run() {} } };",
  }));

test('a field is renamed with its role, its slot, its getter and its shorthands', () =>
  renames('Purse.cash', 'money', {
    'design/classes.puml': puml(
      'class Purse {',
      '  -«cash» : Coin',
      '  +add(cash : Coin)',
      '}',
      'Purse --> "1 «cash»" Coin',
      'Purse --> Coin : «cash»',
    ),
    'design/objects.puml': puml('object "mine : Purse" as mine {', '  «cash» = 3', '}'),
    'code/a.ts': `export class Coin {}
      export class Purse { #«cash» = new Coin(); get «cash»() { return this.#«cash»; } add(cash: Coin) { this.#«cash» = cash; } }
      export const { «cash|money: cash» } = new Purse();`,
  }));

const CLASS = {
  'design/classes.puml': puml(
    'title The «Lamp», café',
    'class «Lamp»',
    'class Room {',
    '  +add(lamp : «Lamp») : «Lamp»[]',
    '}',
    'Room --> «Lamp» : lit by a Lamp',
    'note left of «Lamp»',
    '  A Lamp',
    'end note',
  ),
  'design/look.puml': puml(
    'participant "a : «Lamp»" as a',
    'Room -> a ** : new «Lamp»("Lamp")',
    'Room -> «lamp|deskLight» : on()',
  ),
  'design/states.puml': puml(
    'title States of a «lamp|desk light»',
    '[*] --> Lamp',
    'Lamp --> off : on [«Lamp».MAX > 1]',
  ),
  'code/lamp.ts': '/* é */ export class «Lamp» { static MAX = 2; on() {} }\nexport { «Lamp» as default };\n',
  'code/room.ts': "import { «Lamp» } from './lamp.js';\nexport class Room { add(lamp: «Lamp») { return [lamp]; } }",
  'scenarios.ts': "export const states = { «Lamp»: () => 'Lamp' };",
};

test.each([
  ['UTF-8', (text: string) => text],
  ['UTF-8 with a mark and CRLF', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['Windows-1252 with CR', (text: string) => Buffer.from(text.replaceAll('\n', '\r'), 'latin1')],
  ['UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a class is renamed wherever it is named, in %s', (_form, saved) => renames('Lamp', 'DeskLight', CLASS, saved));

describe('in a small project', () => {
  const FILES = {
    'design/a.puml': puml('class Lamp {', '  +light()', '  +dim()', '  +flash()', '}'),
    'code/lamp.ts': 'export class Lamp { lihgt() {} dim() {} toggle() {} size = new Set().size; }',
    'code/main.ts': `import { Lamp } from './lamp.js';
      export interface Switch { toggle(): void; }
      export function install(): Switch { return new Lamp(); }`,
  };
  const run = (root: string, ...names: string[]) =>
    workbook(['rename', ...names, '--design', 'design', '--code', 'code'], { cwd: root });

  test.each([
    ['Lamp.lihgt', 'light', 'code/lamp.ts'],
    ['Lamp.light', 'lihgt', 'design/a.puml'],
  ])('%s, which one side has, can become %s', async (old, to, file) => {
    const root = folderWith(FILES);
    expect((await run(root, old, to)).stdout).toMatch(/1 word in 1 file/);
    expect(readFileSync(join(root, file), 'utf8')).toContain(`${to}()`);
  });

  test.each([
    ['Lamp.dim', 'flash', 'The design has Lamp.flash already'],
    ['Lamp.dim', 'size', 'The code has Lamp.size already'],
    ['Lamp', 'Set', 'would not compile'],
    ['Lamp', 'class', 'reserved word'],
    ['Lamp.dim', 'constructor', 'reserved word'],
    ['Lamp.dim', 'go dark', 'cannot be a name'],
    ['Switch.toggle', 'flip', 'name of the facade'],
    ['Lamp.toggle', 'flip', 'would not compile'],
    ['Lmap', 'Torch', 'Do you mean Lamp?'],
  ])('%s cannot become %s, and nothing changes', async (old, to, reason) => {
    const root = folderWith(FILES);
    const before = readFolder(root);
    expect(await run(root, old, to)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
    expect(readFolder(root)).toEqual(before);
  });

  test.skipIf(process.getuid?.() === 0)('one file that cannot be written stops it all', async () => {
    const root = folderWith(FILES);
    const before = readFolder(root);
    chmodSync(join(root, 'code/main.ts'), 0o444);
    expect([(await run(root, 'Lamp', 'Torch')).status, readFolder(root)]).toEqual([2, before]);
  });
});

test('scaffold adds no twin of a class that only the design has renamed', async () => {
  const root = folderWith({
    'a.puml': puml('class Torch {', '  +light()', '}'),
    'code/lamp.ts': 'export class Lamp { light() {} }',
  });
  const { stderr } = await workbook(['scaffold', 'a.puml', '--out', 'code'], { cwd: root });
  expect([stderr, [...readFolder(join(root, 'code')).keys()]]).toEqual([expect.stringContaining('Lamp'), ['lamp.ts']]);
});

test('finished work still passes after many renames, and comes back byte for byte', { tags: ['slow'] }, async () => {
  const chapter = 'monopoly-3-property-and-rent';
  const course = courseWith(['monopoly-1-moves', 'monopoly-2-special-squares', chapter]);
  await course.run('begin', chapter, '--stubs');
  course.copy(`iterations/${chapter}/solution`, `work/${chapter}/code`);
  expect((await course.run('rename', 'PropertySquare.owner', 'landlord')).stderr).toContain('copy this line');
  const reader = "{ PropertySquare: (square: PropertySquare) => (square['owner'] ? 'owned' : 'unowned') }";
  course.edit(`work/${chapter}/scenarios.ts`, 'states = {}', `states = ${reader}`);
  course.edit(
    `work/${chapter}/scenarios.ts`,
    /^/,
    "import type { PropertySquare } from './code/property-square.js';\n",
  );
  const before = readFolder(course.path(`work/${chapter}`));
  const names = [
    ['Square.landedOn', 'receive'],
    ['Player.cash', 'money'],
    ['PropertySquare.owner', 'landlord'],
    ['PropertySquare.price', 'cost'],
    ['Cup', 'Shaker'],
  ];
  for (const [old, to] of names) expect(await course.run('rename', old, to)).toMatchObject({ status: 0, stderr: '' });
  expect((await course.check()).next).toBeUndefined();
  for (const [old, to] of names.toReversed())
    await course.run('rename', old.replace(/\w+$/, to), old.split('.').at(-1));
  expect(readFolder(course.path(`work/${chapter}`))).toEqual(before);
});
