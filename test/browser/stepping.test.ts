import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { callAddress } from '../../src/site/addresses.js';
import { isInFrame, MINE, onDisk, visit } from './visit.js';

const steps = (run: string) => onDisk(`${MINE}/steps.html#code-sequence-${run}`);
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
  await page.goto(onDisk(`${MINE}/${callAddress({ run: 'Land on Income-Tax', call })}`));
  await expect.poll(() => textOf(page, '.sent h2')).toBe('reduceCash(150)');
  expect(await textOf(page, '.elsewhere')).toBe(`This is call ${call + 1} of the run "Land on Income-Tax".`);
});

test('the objects follow the step, fold the squares, and show what has just changed', async () => {
  const page = await visit(steps('land-on-income-tax'));
  await page.getByRole('button', { name: 'Objects' }).click();
  expect(await page.locator('.objects .step').count()).toBe(0);
  await page.locator('.drawn-run:not([hidden]) svg').getByText('reduceCash').click();
  expect(await textOf(page, '.objects .receiver .step')).toBe('cash = 1500 → 1350');
  expect(await textOf(page, '.objects .several')).toMatch(/^3\d more : Square$/);
  expect(await page.locator('.lines').isVisible()).toBe(false);
  await page.keyboard.press('o');
  expect(await page.locator('.lines').isVisible()).toBe(true);
});

test('on a laptop, all the objects of a turn are in sight at once', async () => {
  const page = await visit(steps('take-a-turn'));
  await page.getByRole('button', { name: 'Objects' }).click();
  const boxes = await page.locator('.objects .object').all();
  expect(boxes.length).toBeGreaterThan(8);
  expect(await Promise.all(boxes.map(isInFrame))).not.toContain(false);
});

async function referenceObjects(run: string) {
  const page = await visit(onDisk(`site/chapters/monopoly-1-moves/reference/steps.html#code-sequence-${run}`), {
    viewport: { width: 1920, height: 1080 },
  });
  await page.getByText('This shows the solution’s code').click();
  return page;
}

test('no box moves from step to step, no line passes through one, and a link is lit when it changes', async () => {
  const page = await referenceObjects('take-a-turn');
  const [places, lit] = [new Set<string>(), []];
  for (let left = Number(await page.getByRole('slider').getAttribute('max')); left > 0; left--) {
    const { board, crossings } = await page.evaluate(() => {
      const boxes = [...document.querySelectorAll('.objects .object')];
      const frames = boxes.map((box) => box.querySelector('rect').getBoundingClientRect());
      const points = [...document.querySelectorAll('.objects .link path')].flatMap((path: SVGPathElement) =>
        Array.from({ length: 50 }, (_, at) =>
          path.getPointAtLength((path.getTotalLength() * at) / 49).matrixTransform(path.getScreenCTM()),
        ),
      );
      return {
        board: boxes.find((box) => box.textContent.includes(': Board')).getAttribute('transform'),
        crossings: points.filter(({ x, y }) =>
          frames.some((f) => x > f.left + 4 && x < f.right - 4 && y > f.top + 4 && y < f.bottom - 4),
        ).length,
      };
    });
    expect(crossings).toBe(0);
    places.add(board);
    lit.push(...(await page.locator('.objects .link.step text').allTextContents()));
    await page.keyboard.press('ArrowRight');
  }
  expect([places.size, lit]).toEqual([1, ['location']]);
  expect([await page.locator('.lines').isVisible(), await page.locator('.objects').isVisible()]).toEqual([true, true]);
});

test("an object is drawn while it is being made, and a loop's changes are said to be the loop's", async () => {
  const page = await referenceObjects('create-the-game');
  let afterLoops = 0;
  for (let left = Number(await page.getByRole('slider').getAttribute('max')); left > 0; left--) {
    const making = (await page.locator('.stack li').allInnerTexts()).flatMap(
      (text) => /^(\w+)\.constructor/.exec(text)?.[1] ?? [],
    );
    for (const name of making) expect(await textOf(page, '.objects')).toContain(`: ${name}`);
    if ((await textOf(page, '.sent h2')).startsWith('new Die')) {
      expect((await page.locator('.objects .name.step').allTextContents()).join()).not.toContain('Square');
      afterLoops += await page.locator('.objects .key', { hasText: 'the rest of the loop' }).count();
    }
    await page.keyboard.press('ArrowRight');
  }
  expect(afterLoops).toBeGreaterThan(0);
});

test('what happens after the sender has returned is not put down to its last message', async () => {
  const page = await referenceObjects('initialize-the-game');
  await page.keyboard.press('End');
  expect(await textOf(page, '.sent h2')).toMatch(/^new Piece/);
  const texts = async (cause: string) =>
    (await page.locator(`.objects :is(text.${cause}, .${cause} text)`).allTextContents()).toSorted();
  expect(await texts('step')).toEqual(['location', 'piece', 'piece2 : Piece']);
  expect(await texts('between')).toEqual(['players[1]', 'state = "awaiting players" → "ready"']);
});

test('a lifeline and an object each open their class', async () => {
  const page = await referenceObjects('take-a-turn');
  for (const part of [
    page.locator('.drawn-run:not([hidden]) .target[aria-label*=Board]'),
    page.locator('.objects .object', { hasText: ': Board' }),
  ]) {
    await part.press('Enter');
    expect(await textOf(page, 'dialog[open] [aria-current]')).toBe('export class Board {');
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => history.state === null);
  }
});

test('with Predict on, the next arrow is hidden until one has been chosen', async () => {
  const page = await visit(steps('take-a-turn'));
  await page.getByRole('switch', { name: 'Predict' }).check();
  expect(await page.locator('.drawn-run:not([hidden]) .ahead:visible').count()).toBe(0);
  await page.getByRole('button', { name: 'Next' }).click();
  expect(await textOf(page, '.count')).toMatch(/^1 of/);
  await page.locator('[data-prediction$="Cup: roll()"]').click();
  expect([await textOf(page, '.count'), await textOf(page, '.elsewhere')]).toEqual([
    expect.stringMatching(/^2 of/),
    '✓ As you predicted.',
  ]);
});

test('with Predict on, the box of an object that is yet to be made is hidden too', async () => {
  const page = await referenceObjects('create-the-game');
  const isDrawnThere = () =>
    page.locator('.drawn-run:not([hidden]) svg text', { hasText: ': Board' }).evaluate((name) => {
      const { x, y } = name.getBoundingClientRect();
      return document.elementFromPoint(x + 2, y + 2).closest('svg') !== null;
    });
  expect(await isDrawnThere()).toBe(true);
  await page.getByRole('switch', { name: 'Predict' }).check();
  expect(await isDrawnThere()).toBe(false);
});

test('the steps say when tests fail', async () => {
  expect(await textOf(await visit(steps('take-a-turn')), '.tests-notice')).toContain('2 failed');
});
