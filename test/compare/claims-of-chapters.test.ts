// Claims on the chapters' own runs: each number, literal and guard of a design changed, and each picture read back.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { readText } from '../../src/files/read.js';
import { textOf } from '../../src/plantuml/write/style.js';
import { sourceOf } from '../../src/plantuml/write/write-diagram.js';
import { objectsOf } from '../../src/views/objects-of.js';
import { sequenceOf } from '../../src/views/sequence-of.js';
import { ROOT } from '../support/binary.js';
import { BOWLING, CARDS, INVADERS, MOVES, RENT, solutionOf, SQUARES, textsIn } from './chapters.js';
import { diagramsIn, problems, said } from './models.js';

const CHAPTERS = [MOVES, SQUARES, RENT, CARDS, BOWLING, INVADERS];
const NO_CLAIM = /^\s*(?:'|title|note|skinparam|!|participant|actor|legend|caption|state )/;
const IN_NOTE = /^\s*(?:note(?![^\n]*(?<!:):(?!:))|legend)[^]*?^\s*end ?(?:note|legend)/gm;
const CHANGES: [RegExp, (text: string) => string][] = [
  [/(?<![\w#])\d+(?!\w)/g, (number) => String(Number(number) + 1)],
  [/(?<![\w#])[1-9]\d*(?!\w)/g, (number) => String(Number(number) - 1)],
  [/\b(?:true|false)\b/g, (truth) => String(truth !== 'true')],
  [/(?<= : .*\(.*)"[^"]*"/g, (text) => `"x${text.slice(1)}`],
  [/(?<= : [^[]*\[)(?:\[\d+\]|[^[\]])+(?=\])/g, negated],
  [/(?<=^\s*(?:opt|alt|else|break) )\[?[^\]\n]+\]?$/g, (guard) => negated(guard.replace(/^\[|\]$/g, ''))],
];

function negated(guard: string) {
  return `not (${guard})`;
}

function changesTo(text: string) {
  const lines = text.split('\n');
  const plain = text.replace(IN_NOTE, (note) => note.replace(/[^\n]/g, '')).split('\n');
  return plain.flatMap((line, index) =>
    (NO_CLAIM.test(line) ? [] : CHANGES).flatMap(([pattern, change]) =>
      [...line.matchAll(pattern)].map((found) => {
        const changed = line.slice(0, found.index) + change(found[0]) + line.slice(found.index + found[0].length);
        return { line: index + 1, changed: changed.trim(), text: lines.with(index, changed).join('\n') };
      }),
    ),
  );
}

/** Why a change went unnoticed. With no reason, it is a claim that passed in silence. */
function outcomeOf(comparison: ReturnType<typeof compare>, name: string, { line, changed }) {
  if (problems(comparison).length > 0) return 'noticed';
  const listed = comparison.findings.flatMap(({ rule, evidence = [] }) => (rule === 'not-checked' ? evidence : []));
  if (listed.some((each) => each.file.endsWith(name) && each.line === line)) return 'unchecked';
  return /"[^"]*\d\.\.[^"]*"/.test(changed) ? 'range' : `${name}: ${changed}`;
}

async function sweep(chapter: string) {
  const solution = await solutionOf(chapter);
  const files = textsIn(chapter, 'design');
  const originals = files.map(([name, text]) => diagramsIn(text, name));
  return files.flatMap(([name, text], index) =>
    changesTo(text).map((change) => {
      const changed = diagramsIn(change.text, name);
      // Class diagrams are views of one design, and a `ref` names another sequence. Any other diagram stands alone.
      const isAlone = changed[0].kind !== 'class' && !/^\s*ref /m.test(text);
      const others = originals
        .toSpliced(index, 1)
        .flat()
        .filter(({ kind }) => !isAlone && kind === changed[0].kind);
      return outcomeOf(compare({ ...solution, design: [...changed, ...others], strict: true }), name, change);
    }),
  );
}

test(
  'no changed number, literal or guard passes in silence, and the manual has the count',
  { tags: ['slow'] },
  async () => {
    const outcomes = (await Promise.all(CHAPTERS.map(sweep))).flat();
    const count = (kind: string) => outcomes.filter((each) => each === kind).length;
    expect(outcomes.filter((each) => !['noticed', 'unchecked', 'range'].includes(each))).toEqual([]);
    const manual = readText(join(ROOT, 'docs/claims.md')).split('## How well it works')[1];
    const figures = [...manual.matchAll(/\| (\d+) \|$/gm)].map(([, figure]) => Number(figure)).slice(0, 3);
    expect(figures).toEqual(['noticed', 'unchecked', 'range'].map(count));
  },
);

test.each(CHAPTERS)(
  'each picture of a run of %s, copied into a design, agrees with the code that it came from',
  async (chapter) => {
    const solution = await solutionOf(chapter);
    const drawn = solution.runs.filter(({ view }) => view);
    const complaints = drawn.flatMap((run) => {
      const diagram = run.view.objects ? objectsOf(run, run.view) : sequenceOf(run, run.view);
      const design = diagramsIn(textOf(sourceOf(diagram)), 'copy.puml');
      return said(compare({ ...solution, design, strict: true })).map((each) => `${run.name}: ${each}`);
    });
    expect(drawn.length).toBeGreaterThan(1);
    expect(complaints).toEqual([]);
  },
);
