import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, type Locator } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launch } from './browsers.js';

/** The pages of the chapter that the student of the drawn course has worked on. */
export const BEGUN = 'site/chapters/monopoly-2-special-squares';
export const MINE = '../work/monopoly-2-special-squares/diagrams/pages';

let browser: Browser;
beforeAll(async () => {
  browser = await launch(inject('browser'));
});
afterAll(() => browser.close());

/** The address on disk of a page within a course's diagrams/ folder. */
export function onDisk(address: string, root: string = inject('course')) {
  const [path, hash] = address.split('#');
  return pathToFileURL(join(root, 'diagrams', path)).href + (hash ? `#${hash}` : '');
}

/** Whether all of something lies within the frame that scrolls it. */
export function isInFrame(part: Locator) {
  return part.evaluate((element) => {
    const [inner, outer] = [element, element.closest('.canvas, .objects')].map((each) => each.getBoundingClientRect());
    return (
      inner.top >= outer.top && inner.bottom <= outer.bottom && inner.left >= outer.left && inner.right <= outer.right
    );
  });
}

/** Opens a page. The test fails if the browser logs an error, or asks for anything from another origin. */
export async function visit(url: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  const isOwn = (asked: URL) => asked.protocol === new URL(url).protocol && asked.host === new URL(url).host;
  const complaints: string[] = [];
  await context.route(
    (asked) => !isOwn(asked),
    (route) => {
      complaints.push(`asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') complaints.push(`${message.text()} (${message.location().url})`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(url);
  return page;
}
