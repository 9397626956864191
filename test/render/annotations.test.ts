import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readDiagram } from '../../src/plantuml/read/read-diagram.js';
import { annotate } from '../../src/render/annotations/annotate.js';
import { annotatedSvg } from '../../src/render/annotations/annotated-svg.js';
import { keyOf } from '../../src/render/annotations/key.js';
import { renderSvg } from '../../src/render/renderer.js';
import { folderWith } from '../support/folder.js';
import { workbook } from '../support/workbook.js';
import { runOf, runsIn, textsIn, uml } from './pictures.js';

const CODE = `export class Till { open(): void {} shut(): void {} count(): void {} }
export class Shop { till = new Till(); sell(): void { this.till.open(); this.till.count(); } }
export class Safe {}`;
const file = (...lines: string[]) => ['@startuml', ...lines, '@enduml'].join('\n');
const layer = (svg: string, name: string) => svg.split(`<g class="${name}"`)[1].split('<g class="key"')[0];

async function compared(design: Record<string, string>) {
  const run = "import { Shop } from './code/shop.js';\nnew Shop().sell();";
  const cwd = folderWith({ ...design, 'code/shop.ts': CODE, 'run.ts': run });
  await workbook(['compare', 'design', 'code', '--run', 'run.ts', '--out', 'out', '--timeout', '60'], { cwd });
  const svgs = Object.fromEntries(
    readdirSync(join(cwd, 'out')).map((name) => [name, readFileSync(join(cwd, 'out', name), 'utf8')]),
  );
  return { cwd, svgs };
}

test('each class diagram keeps its own picture, and only the difference is numbered', async () => {
  const { cwd, svgs } = await compared({
    'design/a.puml': file('class Shop {', '+sell()', '}', 'class Till {', '+opne()', '+shut()', '}', 'Shop -> Till'),
    'design/b.puml': file('class Till {', '+shut()', '+opne()', '}'),
  });
  expect(Object.keys(svgs)).toEqual(['comparison-class-b.svg', 'comparison-class.svg']);
  const [a, b] = [svgs['comparison-class.svg'], svgs['comparison-class-b.svg']];

  const { stdout: plain } = await workbook(['draw', 'design/a.puml'], { cwd });
  expect(a).toContain(plain.slice(plain.indexOf('<defs'), plain.lastIndexOf('</svg>')));
  expect(textsIn(layer(a, 'marks'))).toEqual(['≠ 1', '★ 2']);
  expect(textsIn(layer(a, 'key')).join(' ')).toMatch(/★ 2 Till: only the code has \+count\(\).* ★ 3 .*class Safe/);

  // A member that is drawn twice is annotated in both places, level with its row.
  expect(textsIn(layer(b, 'marks'))).toEqual(['≠ 1']);
  for (const svg of [a, b]) expect(Math.abs(runOf(svg, '≠ 1').y - runOf(svg, '+opne()').y)).toBeLessThan(2);
});

test('a sequence has its difference on the arrow, and a question mark on what was not reached', async () => {
  const { svgs } = await compared({
    'design/sell.puml': file('[-> Shop : sell()', 'Shop -> Till : shut()', 'Shop -> Till : count()'),
  });
  const svg = svgs['comparison-sequence-sell.svg'];
  const annotations = runsIn(layer(svg, 'marks'));
  expect(annotations.map(({ text }) => text)).toEqual(['✗ 1', '?']);
  expect(Math.abs(annotations[0].y - runOf(svg, 'shut()').y)).toBeLessThan(4);
  expect(Math.abs(annotations[1].y - runOf(svg, 'count()').y)).toBeLessThan(4);
});

test('any element with a mark is shown, and agreement with a detail gets no tick', async () => {
  const source = uml('loop 2 times', 'a -> b : go()', 'end', 'opt when <it> rains', 'b --> a : 3', 'end', 'destroy b');
  const design = readDiagram(source).diagram;
  const annotations = {
    2: { verdict: 'different', detail: 'code: 3 times' },
    3: { verdict: 'both' },
    5: { verdict: 'both', detail: 'the guard is prose' },
    8: { verdict: 'only-in-design' },
  };
  const marked = JSON.parse(JSON.stringify(design), (_, value) =>
    value?.line && value.kind !== 'fragment' && !value.className ? { ...value, mark: annotations[value.line] } : value,
  );
  const [annotated] = annotate({ designs: [design], marked, findings: [] });
  expect(keyOf(annotated).map(({ badge, text }) => `${badge} ${text}`)).toEqual([
    '≠ 1 [2 times]: different (code: 3 times)',
    '✗ 2 destroy b: only in the design',
    '? [when <it> rains]: not checked (the guard is prose)',
    '✓ in both the design and the code',
  ]);
  const svg = annotatedSvg(await renderSvg(source), source, annotated);
  expect(textsIn(layer(svg, 'marks'))).toEqual(['≠ 1', '✗ 2', '?']);
  expect(layer(svg, 'marks').match(/class="tick"/g)).toHaveLength(1);
  expect(svg).not.toContain('<it>');
});
