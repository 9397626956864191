import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/model/limits.js';
import { readSources, sourcesOfText } from '../../src/plantuml/source/read-sources.js';
import { folderWith, type Files } from '../support/folder.js';
import { FILE, framed, refusalOf } from './reading.js';

const textsOf = (text: string) => sourcesOfText(text, FILE).sources.map(({ lines }) => lines.map((line) => line.text));
const insideOf = (...lines: string[]) => textsOf(framed(...lines))[0]!.slice(1, -1);
const refusalOfText = (text: string) => refusalOf(() => sourcesOfText(text, FILE));

/** A project whose diagram is `design/main.puml`. */
function project(files: Files) {
  const folder = folderWith({ 'package.json': '{}', ...files });
  const read = () => readSources(join(folder, 'design', 'main.puml'));
  const inside = () => read().sources[0]!.lines.slice(1, -1);
  return { folder, read, inside, texts: () => inside().map(({ text }) => text) };
}

describe('a file', () => {
  test('gives each of its diagrams, without the text around them or their names', () => {
    const text = 'Homework 2\n  @startuml first\nA -> B\n@enduml \nremark\n@startmindmap\n* root\n@endmindmap';
    expect(textsOf(text)).toEqual([
      ['@startuml', 'A -> B', '@enduml'],
      ['@startmindmap', '* root', '@endmindmap'],
    ]);
    expect(sourcesOfText(text, FILE).sources.map(({ line }) => line)).toEqual([2, 6]);
  });

  test.each([
    ['UTF-8 with a byte-order mark and CRLF', Buffer.from('\uFEFF@startuml\r\nclass Été\r\n@enduml\r\n')],
    ['UTF-8 with accents apart from their letters', Buffer.from(framed('class Été').normalize('NFD'))],
    ['UTF-16', Buffer.from('\uFEFF@startuml\r\nclass Été\r\n@enduml', 'utf16le')],
    ['Windows-1252', Buffer.from('@startuml\nclass Été\n@enduml', 'latin1')],
  ])('may be saved as %s', (_, bytes) => {
    expect(project({ 'design/main.puml': bytes }).texts()).toEqual(['class Été']);
  });

  test.each([
    ['', 1, 'no @startuml'],
    ['class A', 1, 'no @startuml'],
    [framed('class A', "/' open"), 3, 'never closed'],
    [framed('!ifdef X'), 2, 'never closed'],
    [framed('!endif'), 2, 'no "!if"'],
  ])('%j is refused at line %i', (text, line, words) => {
    expect(refusalOfText(text)).toMatchObject({ at: { file: FILE, line }, message: expect.stringContaining(words) });
  });

  test.each([
    ['\n@startuml\nclass A', 2, 'no @enduml'],
    ['@startuml\nclass A\n@EndUML', 1, 'no @enduml'],
    ['@startuml\nclass A\n@startuml\n@enduml', 1, 'no @enduml'],
    ['@startuml\n@enduml\n@StartUML\nclass A\n@enduml', 5, 'no @startuml'],
  ])('%j has one error, at line %i, and is still read', (text, line, words) => {
    const message = expect.stringContaining(words);
    expect(sourcesOfText(text, FILE).findings).toMatchObject([{ severity: 'error', line, message }]);
    expect(textsOf(text)).toContainEqual(['@startuml', 'class A', '@enduml']);
  });

  test('may continue a line with a backslash', () => {
    expect(insideOf('A -> B : one \\', 'two', 'B -> A')).toEqual(['A -> B : one two', 'B -> A']);
  });

  test('keeps the pages after newpage, and says that they are joined', () => {
    const text = framed('A -> B', 'newpage Later', 'B -> C');
    expect(textsOf(text)).toEqual([['@startuml', 'A -> B', 'B -> C', '@enduml']]);
    expect(sourcesOfText(text, FILE).findings).toMatchObject([{ line: 3, severity: 'warning' }]);
  });

  test('is refused for a line past the limit, which is named', () => {
    expect(insideOf('x'.repeat(LIMITS.lineLength))).toHaveLength(1);
    expect(refusalOfText(framed('x'.repeat(LIMITS.lineLength + 1))).message).toContain('line length is 10000');
  });
});

describe('an include', () => {
  test('is put in, and its lines keep their own file and number', () => {
    const { folder, read, inside } = project({
      'design/main.puml': framed('!include "../shared parts/a.iuml"', 'class Main'),
      'shared parts/a.iuml': framed('!include b.iuml', 'class A'),
      'shared parts/b.iuml': 'class B',
    });
    const [main, a, b] = ['design/main.puml', 'shared parts/a.iuml', 'shared parts/b.iuml'].map((f) => join(folder, f));
    expect(inside()).toEqual([
      { file: b, line: 1, text: 'class B' },
      { file: a, line: 3, text: 'class A' },
      { file: main, line: 3, text: 'class Main' },
    ]);
    expect(read().files).toEqual([main, a, b]);
  });

  test('is put in once, unless it is an include_many', () => {
    const main = framed('!include a', '!include ./a', '!include_many a');
    expect(project({ 'design/main.puml': main, 'design/a': 'A -> B' }).texts()).toEqual(['A -> B', 'A -> B']);
  });

  test('may choose one diagram or one sub-part of a file', () => {
    const parts = `${framed('class A')}\n${framed('class B')}\n@startuml(id=C)\nclass C\n@enduml`;
    const { texts } = project({
      'design/main.puml': framed('!include parts!1', '!include parts!C', '!includesub subs!D'),
      'design/parts': parts,
      'design/subs': 'class X\n!startsub D\nclass D\n!endsub',
    });
    expect(texts()).toEqual(['class B', 'class C', 'class D']);
  });

  test('in a comment is left alone', () => {
    expect(insideOf("' !include missing", "/'", '!include missing', "'/")).toHaveLength(4);
  });

  test.each([
    ['!include https://example.invalid/style.puml', 'never fetched'],
    ['!includeurl http://example.invalid/style.puml', 'never fetched'],
    ['!theme blue from https://example.invalid', 'never fetched'],
    ['!include <C4/C4_Container>', 'standard library'],
    ['!include missing.puml', 'no file "missing.puml"'],
    ['!include ../../elsewhere.puml', 'outside'],
    ['!include ../design', 'not a file'],
    ['!include main.puml!7', 'no part "7"'],
  ])('%s is refused at its line', (line, words) => {
    const { folder, read } = project({ 'design/main.puml': framed('class A', line) });
    expect(refusalOf(read)).toMatchObject({
      message: expect.stringContaining(words),
      at: { file: join(folder, 'design', 'main.puml'), line: 3 },
    });
  });

  test('cannot leave the project through a link', () => {
    const { folder, read } = project({ 'design/main.puml': framed('!include door/private.txt') });
    symlinkSync(folderWith({ 'private.txt': 'class Private' }), join(folder, 'design', 'door'), 'junction');
    expect(refusalOf(read).message).toContain('outside');
  });

  test("stays in the diagram's own folder when there is no project", () => {
    const folder = folderWith({ 'design/main.puml': framed('!include ../a'), a: 'class A' });
    expect(refusalOf(() => readSources(join(folder, 'design', 'main.puml'))).message).toContain('outside');
  });

  test('that goes round in a circle is refused', () => {
    const { read } = project({
      'design/main.puml': framed('!include a'),
      'design/a': '!include b',
      'design/b': '!include a',
    });
    expect(refusalOf(read).message).toContain('"a" includes itself');
  });

  const chain = (length: number, link: (next: number) => string) => {
    const files = Array.from({ length }, (_, index) => [`design/${index}`, index + 1 < length ? link(index + 1) : '']);
    return project({ 'design/main.puml': framed('!include 0'), ...Object.fromEntries(files) });
  };

  test('may go ten deep and no deeper', () => {
    expect(chain(10, (next) => `!include ${next}`).texts()).toEqual(['']);
    expect(refusalOf(chain(11, (next) => `!include ${next}`).read).message).toContain('include depth');
  });

  test('that multiplies at each level is stopped by the limit on size', () => {
    const { read } = chain(10, (next) => `!include_many ${next}\n' ${'x'.repeat(500)}\n`.repeat(10));
    expect(refusalOf(read).message).toContain('limit on file size');
  });
});

describe('a macro', () => {
  test('stands for its text in whole words, until it is undefined', () => {
    const lines = insideOf('!define BOX class', 'BOX BOXES', 'title a\\nBOX', '!undef BOX', 'BOX');
    expect(lines).toEqual(['class BOXES', 'title a\\nclass', 'BOX']);
  });

  test('may take arguments, and use other macros', () => {
    const lines = insideOf('!define T <<table>>', '!define table(a, b) class a##Row as "b" T', 'table(User, "x, y") {');
    expect(lines).toEqual(['class UserRow as "x, y" <<table>> {']);
  });

  test('may be a variable with a literal value', () => {
    expect(insideOf('!$a = "Shelf"', '!$a ?= "Other"', '!$b = $a', 'class $b')).toEqual(['class Shelf']);
  });

  test('decides an ifdef', () => {
    const lines = insideOf('!define X', '!ifdef X', 'a', '!ifndef X', 'b', '!endif', '!else', '!include no', '!endif');
    expect(lines).toEqual(['a']);
  });

  test('is put in only once, though its text holds its name', () => {
    expect(insideOf('!define Shelf "s : Shelf"', 'participant Shelf')).toEqual(['participant "s : Shelf"']);
  });

  test('is not confused with a property of every object', () => {
    expect(insideOf('!define __proto__ A', 'constructor --> __proto__')).toEqual(['constructor --> A']);
  });

  test('that doubles at each step, or calls itself, is stopped by a limit', () => {
    const levels = Array.from({ length: 40 }, (_, level) => level);
    const doubling = levels.map((level) => `!define A${level + 1} A${level} A${level}`);
    const calling = levels.map((level) => `!define F${level + 1}(x) F${level}(x)F${level}(x)`);
    expect(refusalOfText(framed(...doubling)).message).toContain('limit on line length');
    expect(refusalOfText(framed('!define F0(x)', ...calling, 'F40(a)')).message).toContain('limit on file size');
    expect(refusalOfText(framed('!define F(x) F(x)', 'F(a)')).message).toContain('limit on nesting');
  });

  test.each([
    [['!if $a == 1', 'class A', '!else', 'class B', '!endif']],
    [['!procedure $box($name)', 'class $name', '!endprocedure']],
    [['!$a = $b + 1', 'class $a']],
    [['footer %date()']],
  ])('%j is left for the engine with a warning, and so are the definitions that it may use', (lines) => {
    const text = framed('!define X 1', ...lines);
    expect(textsOf(text)[0]).toEqual(text.split('\n'));
    expect(sourcesOfText(text, FILE).findings).toMatchObject([{ rule: 'not-understood', line: 3 }]);
  });
});
