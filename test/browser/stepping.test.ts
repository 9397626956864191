import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { callAddress } from '../../src/site/addresses.js';
import { BEGUN, onDisk, visit } from './visit.js';

const steps = (run: string, side = 'work') => onDisk(`${BEGUN}/${side}/steps.html#code-sequence-${run}`);
const textOf = async (page: Page, selector: string) =>
  (await page.locator(selector).textContent())?.replace(/\s+/g, ' ').trim();
const LIT = '.drawn-run:not([hidden]) .lit';

test('one line sends landedOn four times, and each time the code of another class runs', async () => {
  const page = await visit(steps('one-message-four-kinds-of-square'));
  const landings = [];
  for (let left = Number(await page.getByRole('slider').getAttribute('max')); left > 0; left--) {
    if ((await textOf(page, LIT))?.startsWith('landedOn')) {
      expect(await textOf(page, '.site [aria-current]')).toBe('this.location.landedOn(this);');
      expect(await textOf(page, '.body [aria-current]')).toContain('landedOn(');
      expect(await page.locator('.rivals button').count()).toBe(3);
      landings.push(await textOf(page, '.body h3 code'));
    }
    await page.keyboard.press('ArrowRight');
  }
  expect(landings).toEqual(
    ['RegularSquare', 'IncomeTaxSquare', 'GoToJailSquare', 'GoSquare'].map((name) => `${name}.landedOn`),
  );
});

test("a step shows the call stack, and the receiver's fields with what changed", async () => {
  const page = await visit(steps('land-on-income-tax'));
  await page.locator('.drawn-run:not([hidden]) svg').getByText('reduceCash').click();
  expect(await textOf(page, '.sent h2')).toBe('reduceCash(150)');
  expect(await textOf(page, '.fields .changed')).toBe('cash 1500 → 1350');
  expect((await page.locator('.stack li').allInnerTexts()).slice(0, 3)).toEqual([
    'Player.reduceCash',
    'IncomeTaxSquare.landedOn',
    'Player.takeTurn',
  ]);
  await page.keyboard.press('ArrowLeft');
  expect(await textOf(page, '.sent h2')).toBe('getNetWorth() returns 1500');
});

test('stepping stops at both ends, and another run starts from its first message', async () => {
  const page = await visit(steps('land-on-go-to-jail'));
  await page.keyboard.press('ArrowLeft');
  expect(await textOf(page, '.count')).toBe('1 of 2');
  await page.getByRole('button', { name: 'Next' }).click();
  await page.keyboard.press('ArrowRight');
  expect(await textOf(page, '.count')).toBe('2 of 2');
  await page.getByLabel('Run', { exact: true }).selectOption('Take a turn');
  expect(await textOf(page, LIT)).toBe('takeTurn()');
});

test("the switch keeps the run, and the reference's code stays folded until it is asked for", async () => {
  const page = await visit(steps('land-on-go'));
  await page.getByRole('link', { name: 'Reference' }).click();
  await page.waitForURL(/reference\/steps/);
  expect(await page.locator('.body .listing').isVisible()).toBe(false);
  await page.getByText('This shows the solution’s code').click();
  expect(await page.locator('.body .listing').isVisible()).toBe(true);
  expect(await textOf(page, '.body .heading .place')).toMatch(/^solution\/go-square\.ts:/);
});

test('far down a run, the lifelines keep their names, and a body that ignores its argument is still sent one', async () => {
  const page = await visit(steps('take-a-turn'));
  await page.keyboard.press('End');
  expect(await textOf(page, '.sent h2')).toBe('landedOn(Player "Player 1")');
  const names = page.locator('.lifeline-names > :visible');
  await expect.poll(() => names.allInnerTexts()).toContain(': Cup');
  const frame = await page.locator('.canvas:visible').boundingBox();
  expect((await names.first().boundingBox()).y).toBeCloseTo(frame.y, -1);
});

test('the note on polymorphism is in sight at the last step of a long run', async () => {
  const page = await visit(steps('one-message-four-kinds-of-square'));
  await page.locator('.drawn-run:not([hidden]) svg').getByText('landedOn').last().click();
  expect((await page.locator('.rivals').boundingBox()).y).toBeLessThan(300);
});

test('the step is kept across tabs', async () => {
  const page = await visit(steps('take-a-turn/12'));
  await page.getByRole('link', { name: 'Source', exact: true }).click();
  await page.waitForURL(/source/);
  await page.getByRole('link', { name: 'Step through' }).click();
  await page.waitForURL(/take-a-turn\/12$/);
  await page.getByRole('link', { name: 'Reference' }).click();
  await page.waitForURL(/reference.*take-a-turn\/12$/);
  expect(await textOf(page, '.count')).toMatch(/^12 of/);
});

test('an address may name a call of a run', async () => {
  const page = await visit(steps('take-a-turn'));
  const call = Number(
    await page
      .locator('[data-run="Land on Income-Tax"] [data-call]', { hasText: 'reduceCash' })
      .first()
      .getAttribute('data-call'),
  );
  await page.goto(onDisk(`${BEGUN}/work/${callAddress({ run: 'Land on Income-Tax', call })}`));
  await expect.poll(() => textOf(page, '.sent h2')).toBe('reduceCash(150)');
});

test('the objects follow the step, fold the squares, and show what has just changed', async () => {
  const page = await visit(steps('land-on-income-tax'));
  await page.getByRole('button', { name: 'Objects' }).click();
  expect(await page.locator('.objects .changed').count()).toBe(0);
  await page.locator('.drawn-run:not([hidden]) svg').getByText('reduceCash').click();
  expect(await textOf(page, '.objects .receiver .changed')).toBe('cash = 1500 → 1350');
  expect(await textOf(page, '.objects .several')).toMatch(/^3\d more : Square$/);
  expect(await page.locator('.lines').isVisible()).toBe(false);
  await page.keyboard.press('o');
  expect(await page.locator('.lines').isVisible()).toBe(true);
});
