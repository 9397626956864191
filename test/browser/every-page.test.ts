import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, inject, test } from 'vitest';
import { isInside } from '../../src/files/paths.js';
import { filesUnder, readText } from '../../src/files/read.js';
import { BEGUN, MINE, onDisk, visit } from './visit.js';

const KINDS = [
  'index.html',
  `${BEGUN}/lesson.html`,
  `${MINE}/diagrams.html`,
  `${MINE}/steps.html#code-sequence-land-on-go`,
  `${MINE}/changes.html`,
  `${MINE}/quiz.html`,
  `${BEGUN}/reference/source.html`,
  'site/chapters/bowling/debrief.html',
];

async function violationsOn(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false, resultTypes: ['violations'] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

test('every page loads cleanly, and each link and picture leads to something, and diagrams/ holds none of the work', async () => {
  const folder = join(inject('course'), 'diagrams');
  const page = await visit(onDisk('index.html'));
  const mine = join(folder, MINE);
  expect(filesUnder(folder, /\.html$/).filter((file) => readText(file).includes('getTotl'))).toEqual([]);
  const anchors = new Set<string>();
  const links = new Map<string, string>();
  for (const file of [folder, mine].flatMap((each) => filesUnder(each, /\.html$/))) {
    const url = pathToFileURL(file).href;
    await page.goto(url);
    const found = await page.evaluate(() => ({
      ids: [...document.querySelectorAll('[id], [data-drawn-run]')].map((each) => each.dataset.drawnRun ?? each.id),
      calls: [...document.querySelectorAll('[data-run] [data-call]')].map(
        (arrow) => `${new URLSearchParams({ run: arrow.closest('[data-run]').dataset.run, call: arrow.dataset.call })}`,
      ),
      targets: [...document.querySelectorAll('a[href], img')].map((each) => each.href ?? each.src),
    }));
    for (const id of [...found.ids, ...found.calls]) anchors.add(new URL(`#${id}`, url).href);
    for (const target of found.targets.filter((each) => each.startsWith('file:'))) links.set(target, file);
    expect(readText(file), file).not.toContain(inject('course'));
    if (file.endsWith('lesson.html')) expect(readText(file), file).not.toContain('not in these pages');
  }
  const leadsSomewhere = (target: string) =>
    target.includes('#')
      ? anchors.has(target)
      : [folder, mine].some((each) => isInside(each, fileURLToPath(target))) && existsSync(new URL(target));
  expect(links.size).toBeGreaterThan(100);
  expect([...links].filter(([target]) => !leadsSomewhere(target))).toEqual([]);
});

test('every step of every run has an arrow to light', async () => {
  const page = await visit(onDisk('index.html'));
  const withoutRuns: string[] = [];
  for (const file of filesUnder(join(inject('course'), 'diagrams'), /^steps\.html$/)) {
    await page.goto(pathToFileURL(file).href);
    const drawnRuns = await page.locator('.drawn-run').evaluateAll((all) =>
      all.map((drawnRun) => ({
        name: drawnRun.dataset.drawnRun,
        arrows: drawnRun.querySelectorAll('[data-call], [data-reply]').length,
        stops: JSON.parse(drawnRun.querySelector('.stepper-data').textContent).steps.length,
      })),
    );
    if (drawnRuns.length === 0) withoutRuns.push(file);
    expect(
      drawnRuns.filter(({ arrows, stops }) => arrows !== stops),
      file,
    ).toEqual([]);
  }
  // That challenge's reference has no design, and its scenarios name no class: the classes are the student's to choose.
  expect(withoutRuns).toEqual([
    join(inject('course'), 'diagrams/site/chapters/space-invaders-challenge/reference/steps.html'),
  ]);
});

describe.each(['light', 'dark'] as const)('in the %s theme', (colorScheme) => {
  test.each(KINDS)('axe finds nothing wrong with %s', async (address) => {
    const page = await visit(onDisk(address), { colorScheme });
    await page.evaluate(() => document.querySelector('details:not([open])')?.setAttribute('open', ''));
    expect(await violationsOn(page)).toEqual([]);
  });

  test('axe finds nothing wrong with a shut gate, or with the source panel', async () => {
    const page = await visit(onDisk('site/chapters/bowling/reference/diagrams.html'), { colorScheme });
    expect(await violationsOn(page)).toEqual([]);
    await page.getByText('This gives the design away').click();
    await page.locator('.of-design [data-class=Game]').press('Enter');
    expect(await violationsOn(page)).toEqual([]);
  });
});

test('no kind of page is wider than a narrow window', async () => {
  const page = await visit(onDisk('index.html'), { viewport: { width: 380, height: 800 } });
  for (const address of KINDS) {
    await page.goto(onDisk(address));
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(380);
  }
});
