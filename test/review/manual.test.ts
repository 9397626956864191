import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { readText } from '../../src/files/read.js';
import { sourcesOfText } from '../../src/plantuml/source/read-sources.js';
import { checkSyntax } from '../../src/render/renderer.js';
import { review } from '../../src/review/review.js';
import { RULES } from '../../src/review/rules.js';
import { diagramsIn } from './reviewing.js';

const MANUAL = readText(fileURLToPath(new URL('../../docs/review.md', import.meta.url)));
const SECTIONS = MANUAL.split(/^(?=#{2,3} )/m);

function sectionOf(heading: string) {
  return SECTIONS.find((section) => section.startsWith(`${heading}\n`)) ?? '';
}

function examplesIn(text: string) {
  return [...text.matchAll(/^```plantuml\n(.*?)^```/gms)].map(([, example]) => example);
}

describe.each(RULES)('$name', ({ name, severity, why }) => {
  const entry = sectionOf(`### ${name}`);
  const [bad, good] = examplesIn(entry);

  test('has an entry in the manual with its severity and its reason', () => {
    expect(entry.replaceAll('\n', ' ')).toContain(`**${severity === 'error' ? 'Error' : 'Warning'}.** ${why}`);
    expect(MANUAL).toContain(`[${name}](#${name})`);
  });

  test('is the one finding on its bad example, and says what to do', () => {
    expect(review(diagramsIn(bad))).toMatchObject([{ rule: name, severity, fix: expect.stringMatching(/\w/) }]);
  });

  test('has a good example on which no rule finds anything', () => {
    expect(review(diagramsIn(good))).toEqual([]);
  });
});

test('the manual describes no rule that does not exist', () => {
  const headings = [...MANUAL.matchAll(/^### (.*)/gm)].map(([, name]) => name);
  expect(headings).toEqual(RULES.map(({ name }) => name));
});

test('only the five rules that do not guess give errors', () => {
  expect(RULES.filter(({ severity }) => severity === 'error').map(({ name }) => name)).toEqual([
    'inheritance-cycle',
    'message-not-on-receiver',
    'creation-confused',
    'time-runs-backwards',
    'ambiguous-transition',
  ]);
});

test("the manual's switch-off silences a warning that is there without it", () => {
  const diagrams = diagramsIn(examplesIn(sectionOf('## Switching a warning off'))[0]);
  expect(review(diagrams)).toEqual([]);
  expect(review(diagrams, { ignoreSwitchOffs: true })).toMatchObject([{ rule: 'plural-class-name' }]);
});

test('PlantUML accepts every example in the manual', async () => {
  const sources = examplesIn(MANUAL).flatMap((example) => sourcesOfText(example, resolve('example.puml')).sources);
  expect(sources.length).toBeGreaterThan(2 * RULES.length);
  for (const source of sources) await expect(checkSyntax(source)).resolves.toBeUndefined();
}, 120_000);
