import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Diagram, OtherDiagram } from '../../src/model/diagram.js';
import { InputError } from '../../src/model/input-error.js';
import { LIMITS } from '../../src/model/limits.js';
import { allMessages, EDGE } from '../../src/model/sequence-diagram.js';
import { TERMINAL } from '../../src/model/state-diagram.js';
import { read } from './reading.js';

const WORDS = ['A', 'B', 'a.B', '__proto__', 'constructor', 'toString', 'é', '1', 'as', 'of', 'left', 'over', 'x', 'o'];
const KEYWORDS =
  'class enum package state participant note alt else end return create title extends !define !ifdef !endif';
const SIGNS = `" ' /' '/ ( ) [ ] { } < > << >> : :: , . - -- -> --> <|-- [*] [H] * ** + ++ # ~ \\ \\n / // = & $ &#0; <U+D800>`;
const PIECES = [...WORDS, ...KEYWORDS.split(' '), ...SIGNS.split(' ')];

/** Each puts some text where a different part of the reader meets it. */
const SETTINGS: readonly ((text: string) => string)[] = [
  (text) => text,
  (text) => `class ${text}`,
  (text) => `class Z {\n${text}\n}`,
  (text) => `class Z {\nf(${text}) : ${text}\n}`,
  (text) => `class Z\nA --> "${text}" B : ${text}`,
  (text) => `class Z\nA ${text}`,
  (text) => `participant Z\n${text}`,
  (text) => `participant "${text}" as Z\nA -> Z : ${text}`,
  (text) => `state Z\n${text}`,
  (text) => `state Z {\nA --> B : ${text}\n}`,
  (text) => `!define A(x) x x\n${text}`,
];

/** The names that a diagram defines, and the names that its arrows use. */
function namesIn(diagram: Diagram | OtherDiagram) {
  const ends = (arrows: readonly { from: string; to: string }[]) => arrows.flatMap(({ from, to }) => [from, to]);
  switch (diagram.kind) {
    case 'class':
      return [diagram.classes.map(({ name }) => name), ends(diagram.relations)] as const;
    case 'sequence':
      return [[EDGE, ...diagram.lifelines.map(({ id }) => id)], ends(allMessages(diagram.steps))] as const;
    case 'state':
      return [[TERMINAL, ...diagram.states.map(({ name }) => name)], ends(diagram.transitions)] as const;
    case 'other':
      return [[], []] as const;
  }
}

function expectSoundReadingOrRefusal(text: string) {
  try {
    const { diagram, findings } = read(text);
    const [defined, used] = namesIn(diagram);
    const known = new Set<string>(defined);
    expect(known.size).toBe(defined.length);
    expect(used.filter((name) => !known.has(name))).toEqual([]);
    expect(findings.filter(({ line, fix }) => line < 2 || !fix)).toEqual([]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.at?.line).toBeGreaterThan(0);
  }
}

test('any jumble of PlantUML gives a model that hangs together, or a refusal with its line', () => {
  const piece = fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom('', ' ', ' ', '\n'));
  const jumble = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.flat().join(''));
  const text = fc.oneof({ arbitrary: jumble, weight: 9 }, fc.string({ unit: 'binary' }));
  const part = fc.tuple(fc.constantFrom(...SETTINGS), text).map(([setting, inside]) => setting(inside));
  const diagram = fc.array(part, { maxLength: 3 }).map((parts) => parts.join('\n'));
  fc.assert(fc.property(diagram, expectSoundReadingOrRefusal), { seed: 9, numRuns: 2000 });
});

test('a pattern repeated up to the limit on line length is read to its end, wherever it stands', () => {
  const unit = fc.array(fc.constantFrom(' ', ...PIECES), { minLength: 1, maxLength: 2 }).map((parts) => parts.join(''));
  const long = unit.map((text) => `${text.repeat((LIMITS.lineLength / 2 - 20) / text.length)}?`);
  const diagram = fc.tuple(fc.constantFrom(...SETTINGS), long).map(([setting, text]) => setting(text));
  fc.assert(fc.property(diagram, expectSoundReadingOrRefusal), { seed: 9, numRuns: 400 });
});
