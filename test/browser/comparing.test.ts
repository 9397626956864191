import { expect, test } from 'vitest';
import { BEGUN, isInFrame, MINE, onDisk, visit } from './visit.js';

const DIAGRAMS = onDisk(`${MINE}/diagrams.html`);
const SHOWN = '.comparison:not([hidden])';
const markedLines = async (page) =>
  (await page.locator('dialog[open] [aria-current]').allInnerTexts()).map((line) => line.trim());
const part = (page, name: string) => page.locator(`${SHOWN} .of-design .target[aria-label="${name}"]`);

test('the page opens on the first difference, with its mark and its finding in sight, and they light each other', async () => {
  const page = await visit(DIAGRAMS);
  const [mark, finding] = [page.locator(`${SHOWN} .mark`).first(), page.locator(`${SHOWN} .finding`).first()];
  expect(await page.locator('.diagram-tabs .badge:not(.both, .unchecked)').allInnerTexts()).toEqual(['≠ 1']);
  expect(await page.locator('.canvas:visible').first().getAttribute('aria-label')).toContain(
    'the game and its players',
  );
  expect((await mark.textContent()).trim()).toBe('≠ 1');
  expect(await finding.innerText()).toMatch(/≠ 1\s+Cup.getTotal/);
  const [badge, listed] = [await mark.locator('.mark-badge').boundingBox(), await finding.boundingBox()];
  expect(badge.x).toBeLessThan(listed.x);
  for (const { y, height } of [badge, listed]) expect(y + height).toBeLessThan(768);

  await finding.hover();
  expect(await mark.getAttribute('class')).toContain('lit');
  await page.locator('h1').hover();
  expect(await page.locator('.lit').count()).toBe(0);
  await mark.locator('.mark-badge').hover();
  expect(await finding.getAttribute('class')).toContain('lit');
});

test('on a phone too, the first screen has the first mark', async () => {
  const page = await visit(DIAGRAMS, { viewport: { width: 390, height: 844 } });
  const badge = page.locator(`${SHOWN} .mark-badge`).first();
  const { y, height } = await badge.boundingBox();
  expect([await isInFrame(badge), y + height < 844]).toEqual([true, true]);
});

test("the code's diagram opens on the classes of the tab that one came from", async () => {
  const page = await visit(`${DIAGRAMS}#comparison-class-squares`);
  await page.keyboard.press('c');
  for (const name of ['Square', 'GoSquare', 'IncomeTaxSquare'])
    expect(await isInFrame(page.locator(`${SHOWN} .of-code [data-class=${name}]`)), name).toBe(true);
});

test('a member, a link, a message and a transition each open their exact line on both sides', async () => {
  const page = await visit(DIAGRAMS);
  const opened = async (tab: string, name: string) => {
    await page.locator(`.diagram-tabs a[href="#comparison-${tab}"]`).click();
    await part(page, name).locator('rect').first().click();
    const lines = await markedLines(page);
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => history.state === null);
    return lines;
  };
  expect(await opened('class', 'Cup.getTotal')).toEqual(['+getTotal() : number', 'getTotl(): number {']);
  expect(await opened('class', 'Player.getCash')).toEqual(['+getCash() : number', 'getCash(): number {']);
  expect(await opened('class', 'Cup → Die (dice)')).toEqual([
    'Cup --> "2" Die : dice',
    expect.stringContaining('dice: readonly Die[]'),
  ]);
  expect(await opened('sequence-land-on-income-tax', 'reduceCash(tax)')).toEqual([
    'square -> player : reduceCash(tax)',
    expect.stringContaining('player.reduceCash('),
  ]);
  expect(await opened('state-cup-states', 'not rolled → rolled (roll)')).toEqual([
    expect.stringContaining(': roll'),
    'roll(): void {',
  ]);
});

test("the code's own diagram is one key away, but not while a name is typed", async () => {
  const page = await visit(DIAGRAMS);
  const code = page.locator(`${SHOWN} [data-picture=code-class]`);
  await page.locator('.author-name').press('c');
  expect(await code.isVisible()).toBe(false);
  await page.locator('h1').click();
  await page.keyboard.press('c');
  await code.locator('[data-class=Cup]').press('Enter');
  expect(await markedLines(page)).toEqual(['export class Cup {']);
});

test('Back closes the source panel, and then goes to the diagram before', async () => {
  const page = await visit(DIAGRAMS);
  await page.locator('.diagram-tabs').getByText('squares').click();
  await page.locator(`${SHOWN} .of-design [data-class=GoSquare]`).press('Enter');
  await page.evaluate(() => history.back());
  await page.locator('dialog[open]').waitFor({ state: 'detached' });
  expect(await page.locator(SHOWN).getAttribute('id')).toBe('comparison-class-squares');
  await page.evaluate(() => history.back());
  await page.locator('#comparison-class').waitFor();
});

test('neither a double click nor a selection that ends outside it closes the source panel', async () => {
  const page = await visit(DIAGRAMS, { viewport: { width: 1900, height: 900 } });
  await part(page, 'Cup.roll').click();
  // The second click lands on the backdrop. It is sent as an event, since a busy machine may space two real ones too far apart.
  await page.locator('dialog[open]').evaluate((dialog) => {
    for (const type of ['mousedown', 'click']) dialog.dispatchEvent(new MouseEvent(type, { detail: 2, bubbles: true }));
  });
  expect(await page.locator('dialog[open]').count()).toBe(1);
  await page.locator('dialog [aria-current]').first().hover();
  await page.mouse.down();
  await page.mouse.move(20, 300, { steps: 3 });
  await page.mouse.up();
  expect(await page.locator('dialog[open]').count()).toBe(1);
  await page.mouse.click(20, 500);
  expect(await page.locator('dialog[open]').count()).toBe(0);
});

test('Back, after a link within a lesson, goes to the earlier place', async () => {
  const page = await visit(onDisk(`${BEGUN}/lesson.html`));
  await page.evaluate(() => scrollTo(0, 300));
  // A driver's click may first scroll the link into view.
  await page
    .locator('.contents a')
    .last()
    .evaluate((link: HTMLElement) => link.click());
  await page.waitForFunction(() => scrollY > 1000);
  await page.evaluate(() => history.back());
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(300);
});
