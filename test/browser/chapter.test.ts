import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import encoder from 'plantuml-encoder';
import { expect, inject, onTestFinished, test } from 'vitest';
import { BEGUN, isInFrame, MINE, onDisk, visit } from './visit.js';

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
const DIAGRAMS = `${MINE}/diagrams.html`;
const DESIGN = '[data-picture=design-classes]';
const MARKED_LINE = 'dialog[open] [aria-current]';

test("home shows progress, and leads through the lesson to the student's work and on to the reference", async () => {
  const page = await visit(onDisk('index.html'));
  const chapter = page.locator('.chapters > li', { hasText: 'Monopoly 2: special squares' });
  expect(await chapter.locator('li.failing').first().innerText()).toBe('✗ structure');
  expect(await page.locator('.manual a').first().innerText()).toBe('Working through a chapter');
  expect(await chapter.locator('img').count()).toBe(1);
  expect(await chapter.getAttribute('aria-current')).toBe('step');
  // Bowling's domain model is a part of its debrief.
  expect(await page.locator('img[src^=bowling]').getAttribute('src')).toContain('system-sequence');
  await page.getByRole('link', { name: 'Continue' }).click();
  await page.waitForURL(/special-squares\/lesson/);
  await page.getByRole('link', { name: 'Design and code' }).click();
  expect(await page.locator('.headline').innerText()).toContain('getTotl');

  await page.getByRole('link', { name: 'Reference' }).click();
  await page.waitForURL(/reference\/diagrams/);
  expect(await page.locator('#comparison-class .of-code svg').textContent()).toContain('getTotal');
  await page.getByRole('link', { name: 'Lesson' }).click();
  await page.waitForURL(/lesson/);
  expect(await page.getByRole('link', { name: 'Changes' }).getAttribute('href')).toBe('reference/changes.html');

  await page.getByRole('link', { name: 'Workbook', exact: true }).click();
  await chapter.getByRole('link', { name: 'My work' }).click();
  expect(page.url()).toContain('/work/');
});

test('a published copy has the course, and nobody’s progress', async () => {
  const server = createServer(({ url }, response) => {
    const file = fileURLToPath(onDisk(url.slice(1)));
    response.setHeader('content-type', TYPES[extname(file)]);
    response.end(readFileSync(file));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const page = await visit(`http://127.0.0.1:${server.address().port}/index.html`);
  expect(await page.content()).not.toMatch(/My work|stages|Continue|✗|data-version/);
  await page.getByRole('link', { name: 'Start', exact: true }).click();
  await page.waitForURL(/monopoly-1-moves\/lesson/);
});

test('in a chapter that is not begun, "My work" leads nowhere and says why', async () => {
  const page = await visit(onDisk('site/chapters/monopoly-1-moves/reference/diagrams.html'));
  const link = page.getByRole('link', { name: 'My work' });
  expect(await link.getAttribute('href')).toBeNull();
  expect(await link.getAttribute('title')).toContain('Begin this chapter');
});

test('a finding opens the design or the code at its line', async () => {
  const page = await visit(onDisk(DIAGRAMS));
  const finding = page.locator('#comparison-class .finding').first();
  await finding.getByRole('button', { name: 'code/cup.ts' }).click();
  expect(await page.locator(MARKED_LINE).innerText()).toContain('getTotl(): number {');
  expect(await page.locator(`${MARKED_LINE} .hljs-title`).innerText()).toBe('getTotl');
  await page.getByRole('button', { name: 'Close' }).click();
  await page.waitForFunction(() => history.state === null);
  await finding.locator('.message').click();
  expect(await page.locator(MARKED_LINE).first().innerText()).toContain('+getTotal()');
});

test('a diagram zooms, pans without opening the class that is dragged, and fits again', async () => {
  const page = await visit(onDisk(`${DIAGRAMS}#comparison-class`));
  const canvas = page.locator(`${DESIGN} .canvas`);
  const width = async () => (await canvas.locator('svg').boundingBox()).width;
  await canvas.press('0');
  const fitted = await width();
  await page.locator(DESIGN).getByRole('button', { name: 'Zoom in' }).click();
  await canvas.press('+');
  expect((await width()) / fitted).toBeCloseTo(1.96, 1);

  await canvas.locator('[data-class=Player]').hover({ force: true });
  const { x, y, height, width: across } = await canvas.locator('[data-class=Player]').boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + across / 2 - 40, y + height / 2, { steps: 4 });
  await page.mouse.up();
  expect((await canvas.locator('[data-class=Player]').boundingBox()).x).toBeCloseTo(x - 40, -1);
  expect(await page.locator('dialog[open]').count()).toBe(0);
  await canvas.press('0');
  expect(await width()).toBe(fitted);
});

test('a diagram gives its PlantUML, an editor link that holds the same text, and its SVG', async () => {
  const page = await visit(onDisk(DIAGRAMS));
  const figure = page.locator(DESIGN);
  await figure.getByText('PlantUML text').click();
  const link = await figure.getByRole('link', { name: 'PlantUML editor' }).getAttribute('href');
  const lines = await figure.locator('.line').allTextContents();
  expect(lines[0]).toBe('@startuml');
  expect(encoder.decode(link.split('/').at(-1))).toBe(`${lines.join('\n')}\n`);
  expect(await figure.innerText()).toContain('leaves this machine');

  const [download] = await Promise.all([page.waitForEvent('download'), figure.getByLabel('Download SVG').click()]);
  expect(download.suggestedFilename()).toBe('comparison-class.svg');
  // Playwright cannot find a file that Firefox has saved, so there the link's own address is read.
  const saved =
    inject('browser') === 'firefox'
      ? await (await fetch(await figure.getByLabel('Download SVG').getAttribute('href'))).text()
      : readFileSync(await download.path(), 'utf8');
  expect(saved).toMatch(/^<svg [^>]*xmlns=[^]*≠ 1[^]*spells it getTotl/);
});

test('the step from one iteration to the next has a marked diagram and a folded diff', async () => {
  const page = await visit(onDisk(`${BEGUN}/reference/changes.html`));
  expect(await page.locator('.entity', { hasText: 'Piece' }).first().textContent()).toContain('✗');
  expect(await page.locator('.file', { hasText: 'piece.ts' }).locator('summary').innerText()).toContain('deleted');
  expect(await page.locator('.listing:visible').count()).toBe(0);
  expect(await page.locator('.summary-of-changes').innerText()).toMatch(/^Added: .*Cup.*Removed: Piece\.$/);
  for (const name of ['Cup', 'GoSquare', 'GoToJailSquare', 'IncomeTaxSquare', 'RegularSquare'])
    expect(await isInFrame(page.locator(`[data-class=${name}]`)), name).toBe(true);
  await page.getByText('player.ts', { exact: true }).click();
  expect(await page.locator('ins:visible').allInnerTexts()).toContain('    this.cup.roll();');
});

test.each(['bowling', 'space-invaders', 'monopoly-1-moves-challenge'])(
  '%s keeps its design out of sight',
  async (name) => {
    const page = await visit(onDisk('index.html'));
    for (const tab of ['steps', 'source', 'diagrams']) {
      await page.goto(onDisk(`site/chapters/${name}/reference/${tab}.html`));
      expect(await page.locator('main :is(svg, h2, .file, select):visible').count(), tab).toBe(0);
    }
    await page.getByText('This gives the design away').click();
    expect(await page.locator(`${DESIGN} svg`).isVisible()).toBe(true);
  },
);

test('a lesson shows the place in its contents, and leads on to the next', async () => {
  const page = await visit(onDisk(`${BEGUN}/lesson.html`));
  const third = page.locator('.contents a').nth(2);
  await third.click();
  await expect.poll(() => third.getAttribute('aria-current')).toBe('location');
  await page.getByRole('link', { name: /^Next: / }).click();
  await page.waitForURL(/special-squares-challenge\/lesson/);
});

test.each([`${BEGUN}/lesson.html`, `${MINE}/source.html`])(
  'on a phone, %s keeps its contents in reach',
  async (address) => {
    const page = await visit(onDisk(address), { viewport: { width: 390, height: 844 } });
    const link = page.locator('.contents a').nth(4);
    await link.click();
    await expect.poll(() => link.getAttribute('aria-current')).toBe('location');
    expect((await link.boundingBox()).y).toBeCloseTo(0, -1);
  },
);

test('the quiz says why, once an answer is chosen', async () => {
  const page = await visit(onDisk(`${MINE}/quiz.html`));
  const question = page.locator('.question').first();
  expect(await question.locator('.why').isVisible()).toBe(false);
  await question.getByRole('radio').first().check();
  expect(await question.locator('.why').isVisible()).toBe(true);
});
