import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { portablePath } from '../../src/files/paths.js';
import { filesUnder, readText } from '../../src/files/read.js';
import { folderWith } from '../support/folder.js';

const TEXT = 'Crème: 5 €\r\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 with no byte order mark', utf16(TEXT)],
  ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
  ['big-endian UTF-16 with no byte order mark', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from('Cr\xE8me: 5 \x80\r\n', 'latin1')],
])('%s is read', (_, bytes) => {
  expect(readText(join(folderWith({ menu: bytes }), 'menu'))).toBe('Crème: 5 €\n');
});

test('a linked folder is listed once, and links that go round or lead nowhere are passed over', () => {
  const root = folderWith({ 'design/own/a.puml': '', 'shared/b.puml': '' });
  const links = {
    'design/first': 'shared',
    'design/second': 'shared',
    'design/same': 'design/own',
    'design/up': '.',
    'design/gone': 'nowhere',
    'design/self': 'design/self',
    'shared/back': 'design',
  };
  for (const [link, target] of Object.entries(links)) symlinkSync(join(root, target), join(root, link), 'junction');
  const files = filesUnder(join(root, 'design')).map((file) => portablePath(root, file));
  expect(files).toEqual(['design/first/b.puml', 'design/own/a.puml']);
});

test('rich text, as TextEdit saves it, is named as that', () => {
  const file = join(folderWith({ 'till.puml': '{\\rtf1\\ansi @startuml\\par class Till\\par @enduml}' }), 'till.puml');
  expect(() => readText(file)).toThrow('This is rich text (RTF), not plain text.');
});
