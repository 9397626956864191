import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { filesUnder, readText } from '../../src/files/read.js';
import { BEGUN, MINE, onDisk, visit } from './visit.js';

const PIXELS_PER_POINT = 96 / 72;
const pagesNamed = (name: RegExp) =>
  ['diagrams', 'work']
    .flatMap((folder) => filesUnder(join(inject('course'), folder), name))
    .map((file) => pathToFileURL(file).href);

/** The size on the page of the smallest text of each picture that takes up room, worked out from the SVG itself. */
async function smallestTexts(page) {
  const { inline, images } = await page.evaluate(() => ({
    inline: [...document.querySelectorAll('svg')]
      .filter((svg) => svg.getBoundingClientRect().width > 0 && !svg.closest('.overview, .objects'))
      .map((svg) =>
        Math.min(
          ...[...svg.querySelectorAll('text')].map((text) => {
            const { a, b } = text.getScreenCTM();
            return Number(text.getAttribute('font-size')) * Math.hypot(a, b);
          }),
        ),
      ),
    images: [...document.querySelectorAll('img.drawing')]
      .filter((image) => image.offsetWidth > 0 && !image.closest('.overview'))
      .map((image) => [image.src, Number.parseFloat(getComputedStyle(image).width)]),
  }));
  const ofImage = ([address, width]) => {
    const svg = readText(fileURLToPath(address));
    const sizes = [...svg.matchAll(/font-size="([\d.]+)"/g)].map(([, size]) => Number(size));
    return (Math.min(...sizes) * width) / Number(/viewBox="\S+ \S+ (\S+)/.exec(svg)[1]);
  };
  return [...inline, ...images.map(ofImage)];
}

const unfold = (page, selector: string) =>
  page.evaluate(
    (all) => document.querySelectorAll(all).forEach((each) => Object.assign(each, { open: true, hidden: false })),
    selector,
  );

test('at 1366 × 768, no text of any diagram is under 11 px', async () => {
  const page = await visit(onDisk('index.html'));
  let pictures = 0;
  for (const url of pagesNamed(/^(lesson|diagrams|steps|changes)\.html$/)) {
    await page.goto(url);
    await unfold(page, 'details, .comparison, .drawn-run');
    const sizes = await smallestTexts(page);
    pictures += sizes.length;
    expect(
      sizes.filter((size) => !(size >= 11)),
      url,
    ).toEqual([]);
  }
  expect(pictures).toBeGreaterThan(150);
});

test("on a phone, a lesson's picture is shown whole, and can be enlarged until it can be read", async () => {
  const page = await visit(onDisk(`${BEGUN}/lesson.html`), { viewport: { width: 390, height: 800 } });
  await unfold(page, 'details');
  const picture = page.locator('.picture', { has: page.locator('[src*=one-message-four-kinds]') });
  expect((await picture.locator('img').boundingBox()).width).toBeLessThan(390);
  await picture.getByRole('button').click();
  expect((await smallestTexts(page)).at(-1)).toBeGreaterThanOrEqual(11);
  await page.getByRole('button', { name: 'Close' }).click();
  expect(await page.locator('dialog[open]').count()).toBe(0);
});

// Inside the margins of the smaller of A4 and US Letter. Firefox cannot be told to show a page as it would print it.
test.skipIf(inject('browser') === 'firefox').for([
  ['portrait', 718, 979],
  ['landscape', 979, 718],
] as const)(
  'in print, in %s, no text is under 5.5 pt, or 7 pt in chapter 1, and every diagram lies on the paper',
  async ([, width, height]) => {
    const page = await visit(onDisk('index.html'), { viewport: { width, height } });
    await page.emulateMedia({ media: 'print' });
    for (const url of pagesNamed(/^(lesson|diagrams|changes)\.html$/)) {
      await page.goto(url);
      await unfold(page, 'details:not(.plantuml, .file)');
      const { sheets, unprinted, text } = await page.evaluate(() => {
        dispatchEvent(new Event('beforeprint'));
        const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
        const written = shown('main *:not(svg *)').filter(({ childNodes }) =>
          [...childNodes].some((node) => node.data?.trim()),
        );
        return {
          sheets: shown('.crop').map((crop) => crop.getBoundingClientRect().toJSON()),
          unprinted: document.querySelectorAll('.of-design').length - shown('.of-design .on-paper').length,
          text: Math.min(...written.map((each) => Number.parseFloat(getComputedStyle(each).fontSize))),
        };
      });
      const isFirstChapter = url.includes('monopoly-1-moves/');
      const points = Math.min(text, ...(await smallestTexts(page))) / PIXELS_PER_POINT;
      expect(points, url).toBeGreaterThanOrEqual(isFirstChapter ? 7 : 5.5);
      if (isFirstChapter) expect(await page.locator('.on-paper.portrait .overview').count(), url).toBe(0);
      expect(
        sheets.filter((sheet) => sheet.left < 0 || sheet.right > width || sheet.height > height),
        url,
      ).toEqual([]);
      expect(unprinted, url).toBe(0);
    }
  },
);

test('the Print button prints, and the print says whose work it is and of when', async () => {
  const page = await visit(onDisk(`${MINE}/diagrams.html`));
  await page.getByLabel('Your name').fill('Zoë <Adler>');
  await page.evaluate(() => void (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await page.getByRole('button', { name: 'Print' }).click();
  const date = String.raw`\d+ \w+ \d{4}.* \d\d:\d\d`;
  expect((await page.locator('.byline').textContent()).replace(/\s+/g, ' ')).toMatch(
    new RegExp(`The work of Zoë <Adler>\\. Last saved ${date} ?\\. Printed ${date}`),
  );
});
