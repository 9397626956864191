import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { codeIn, LAMP, smallCourse } from '../site/small-course.js';
import { startWorkbook } from '../support/binary.js';
import { courseWith } from '../support/course.js';
import { isInFrame, onDisk, visit } from './visit.js';

const WORK = '../work/lamps/diagrams/pages';
const DESIGN = 'work/lamps/design/classes.puml';

function scenarioNamed(name: string, lamp: string) {
  return `import { Lamp } from './code/lamp.js';
function run(): void {
  const lamp = new Lamp(${JSON.stringify(lamp)});
  lamp.press();
}
export const scenarios = { ${JSON.stringify(name)}: { from: 'Lamp.press', run } };
`;
}

test('names, notes and source that look like markup stay text on every page', async () => {
  const markup = `</script><u id="x">'&`;
  const course = smallCourse(
    {
      ...codeIn('work/lamps/code', `// ${markup}\n${LAMP}`),
      [DESIGN]: `@startuml\ntitle ${markup}\nclass Lamp {\n  +press(a : Box<u>)\n}\nnote right of Lamp : ${markup}\n@enduml\n`,
      'work/lamps/scenarios.ts': scenarioNamed(markup, markup),
    },
    { title: markup, summary: markup },
  );
  expect((await course.run('diagrams', '--timeout', '60')).status).toBe(0);
  const page = await visit(onDisk('index.html', course.root));
  const expectText = async (selector: string) => {
    expect(await page.locator(selector).first().innerText()).toContain(markup);
    expect(await page.locator('u').count()).toBe(0);
  };
  await expectText('.chapters h3');
  await page.goto(onDisk(`${WORK}/source.html`, course.root));
  await expectText('.listing');
  await page.goto(onDisk(`${WORK}/diagrams.html`, course.root));
  await page.locator('.of-design [data-class=Lamp]').press('Enter');
  await expectText('dialog .listing');
  await page.goto(onDisk(`${WORK}/steps.html`, course.root));
  await page.getByLabel('Run', { exact: true }).selectOption({ label: markup });
  await expectText('.sent');
});

test('a class links to its TypeDoc page once that is built', async () => {
  const course = smallCourse({}, { start: 'stubs' });
  await course.run('diagrams', '--timeout', '60');
  const page = await visit(onDisk('site/chapters/lamps/reference/diagrams.html', course.root));
  await page.locator('.of-design [data-class=Lamp]').press('Enter');
  const link = page.getByRole('link', { name: 'API page of Lamp' });
  expect(await link.count()).toBe(0);
  await course.run('docs');
  await course.run('diagrams', '--timeout', '60');
  await page.reload();
  expect(readFileSync(new URL(await link.getAttribute('href')), 'utf8')).toContain('Gives light.');
});

const IN_TWO_STEPS = LAMP.replace('this.presses++;', 'this.count(); }\n private count(): void { this.presses++;');
const CODE = 'work/lamps/code/lamp.ts';

async function drawnWork() {
  const course = smallCourse({
    ...codeIn('work/lamps/code', IN_TWO_STEPS),
    [DESIGN]: '@startuml\ntitle Lamps\nclass Lamp {\n  +press()\n}\n@enduml\n',
    'work/lamps/scenarios.ts': scenarioNamed('Press', 'desk'),
  });
  // With the reference drawn already, a save is the only thing that reloads the page.
  await course.run('diagrams', '--timeout', '60');
  return course;
}

async function watching(root: string, ...args: string[]) {
  // A later --timeout among the arguments takes the place of this one.
  const { child, output } = startWorkbook(['watch', '--timeout', '60', ...args], { cwd: root });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  await expect.poll(() => output.stdout + output.stderr).toContain('Your pages: ');
  return { child, output, pages: `${/http:\S+/.exec(output.stdout)[0]}diagrams/` };
}

test('under watch, the page keeps its place through a save, even one that breaks the run', async () => {
  const course = await drawnWork();
  const { pages, output } = await watching(course.root, 'lamps', '--problems');
  const page = await visit(`${pages}${WORK}/steps.html#code-sequence-press`, { viewport: { width: 600, height: 500 } });
  await page.keyboard.press('End');
  await page.locator('.drawn-run:not([hidden])').getByRole('button', { name: 'Fit' }).click();
  await page.evaluate(() => scrollTo(0, 200));
  course.edit(CODE, 'presses++', 'presses += 5');
  await page.locator('.fields ins', { hasText: '5' }).waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(200);

  for (const [mistake, word] of [
    ['throw new Error("no"); this.count();', 'This run stopped early'],
    ['this.count(;', 'The code has'],
  ]) {
    course.edit(CODE, 'this.count();', mistake);
    await page.locator('.notice:visible', { hasText: word }).waitFor();
    course.edit(CODE, mistake, 'this.count();');
    await page.locator('.sent h2', { hasText: 'count()' }).waitFor();
    expect(await page.locator('.drawn-run:not([hidden]) .fitted').count()).toBe(1);
  }
  expect(output.stdout).toMatch(/^work\/lamps\/code\/lamp\.ts:\d+: error: /m);

  await page.getByRole('link', { name: 'Design and code' }).click();
  await page.getByRole('button', { name: 'Show the code’s diagram' }).click();
  await page.locator('[data-picture=code-class] summary').first().click();
  course.edit(CODE, '  /** Counts', '  dim(): void {}\n\n  /** Counts');
  await page.locator('[data-picture=code-class] .listing', { hasText: 'dim()' }).first().waitFor();
});

test('under watch, the lit arrow of a late step is in view again once a broken call is fixed', async () => {
  const course = await drawnWork();
  const numbers = Array.from({ length: 14 }, (_, index) => index);
  course.edit(CODE, 'this.count();', numbers.map((n) => `this.step${n}();`).join(' ') + ' this.count();');
  course.edit(CODE, '  /** Counts', numbers.map((n) => `private step${n}(): void {}\n`).join('') + '  /** Counts');
  const { pages } = await watching(course.root, 'lamps');
  const page = await visit(`${pages}${WORK}/steps.html#code-sequence-press`);
  await page.keyboard.press('End');
  course.edit(CODE, 'this.step0();', 'throw new Error("no");');
  await page.locator('.notice:visible', { hasText: 'This run stopped early' }).waitFor();
  course.edit(CODE, 'throw new Error("no");', 'this.step0();');
  await page.locator('.sent h2', { hasText: 'count()' }).waitFor();
  const run = page.locator('.drawn-run:not([hidden])');
  expect(await run.locator('.canvas').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  expect(await isInFrame(run.locator('.lit'))).toBe(true);
});

test('the page says when a save is running, and when watch has stopped', async () => {
  const course = await drawnWork();
  const { pages, child } = await watching(course.root, 'lamps');
  const page = await visit(`${pages}${WORK}/diagrams.html`);
  // The browser logs each failed attempt to reach the server.
  page.removeAllListeners('console');
  course.edit(CODE, 'this.count();', 'for (;;);');
  await page.getByRole('status').getByText('Running your last save').waitFor();
  child.kill();
  await page.getByRole('status').getByText('may be out of date').waitFor();
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.out-of-date').isVisible()).toBe(true);
  await page.emulateMedia({ media: 'screen' });

  // Started again, it is found by the page that is still open.
  expect((await watching(course.root, 'lamps', '--timeout', '10')).pages).toBe(pages);
  await page.getByRole('status').getByText('may be out of date').waitFor({ state: 'detached' });
  await page.goto(`${pages}${WORK}/steps.html`);
  expect(await page.locator('main').innerText()).toMatch(/stopped early[^]*code\/lamp\.ts:\d+/);
  expect(await page.locator('main').innerText()).not.toContain('no mistake');
});

test('watch moves on to a chapter that is begun while it runs', async () => {
  const course = courseWith(['monopoly-1-moves', 'monopoly-2-special-squares'], {}, { withDiagrams: true });
  await course.run('begin', '1');
  const { pages, output } = await watching(course.root);
  const page = await visit(`${pages}index.html`);
  await course.run('begin', '2', '--stubs');
  await page.locator('a[href$="special-squares/diagrams/pages/diagrams.html"]').waitFor();
  await expect.poll(() => output.stdout).toMatch(/Watching work.monopoly-2/);

  // The page of the chapter that it has left no longer follows its saves, and says so.
  await page.goto(`${pages}../work/monopoly-1-moves/diagrams/pages/diagrams.html`);
  await page.getByRole('status').getByText('To follow this chapter: npm run watch monopoly-1-moves').waitFor();
  // A stub is no mark on a picture, so it is beside the picture, and the stages stay folded above it.
  expect(await page.locator('.annotations .next').innerText()).toContain('is still a stub');
  expect((await page.locator('.canvas:visible').first().boundingBox()).y).toBeLessThan(250);
});

test('after check has seen newer work, the pages on disk say that they are old, and then show a type error', async () => {
  const course = await drawnWork();
  const page = await visit(onDisk('index.html', course.root));
  const noticeOn = async (address: string, selector = '.out-of-date') => {
    await page.goto(onDisk(address, course.root));
    return page.locator(selector).innerText();
  };
  await course.run('check', 'lamps', '--timeout', '60');
  expect(await noticeOn(`${WORK}/diagrams.html`)).toBe('');
  course.edit(CODE, 'presses = 0', "presses: number = 'none'");
  await course.run('check', 'lamps', '--timeout', '60');
  for (const address of ['index.html', `${WORK}/diagrams.html`])
    expect(await noticeOn(address)).toContain('has changed');
  await course.run('diagrams', '--timeout', '60');
  expect(await noticeOn(`${WORK}/diagrams.html`)).toBe('');
  for (const tab of ['steps', 'source'])
    expect(await noticeOn(`${WORK}/${tab}.html`, '.code-notice')).toContain('code/lamp.ts:3');
  expect(await page.locator('.line:has(+ .remark.error)').first().getAttribute('data-number')).toBe('3');
  expect(await page.locator('.contents a').allInnerTexts()).toContain('✗ code/lamp.ts');
});

test("a tutor's question stands on its class and under its line, and pointing at one lights the other", async () => {
  const noisy = LAMP.replace('this.presses++;', "$& console.log('<u>click</u>');");
  const design = '@startuml\ntitle Lamps\nclass Lamp {\n  +name\n  +press()\n}\n@enduml\n';
  const course = smallCourse({
    ...codeIn('work/lamps/code', noisy),
    [DESIGN]: design,
    'docs/principles.md': '# Principles\n',
  });
  await course.run('diagrams', '--timeout', '60');
  const page = await visit(onDisk(`${WORK}/diagrams.html`, course.root));
  await page.getByRole('link', { name: 'A tutor has 2 questions' }).click();
  await page.locator('#tutor .finding', { hasText: 'Lamp belongs to the domain, and prints in press.' }).hover();
  expect(await page.locator('#tutor .mark.lit').textContent()).toBe('?1');
  expect(await page.locator('#tutor .finding a').first().getAttribute('href')).toMatch(
    /principles\.md\.html#model-view-separation$/,
  );
  expect(await page.locator('#tutor tr').nth(1).innerText()).toMatch(/^Classes\s+1\s+1$/);

  await page.goto(onDisk(`${WORK}/source.html`, course.root));
  expect(await page.locator('.remark').last().innerText()).toMatch(/^\?1 Lamp belongs to the domain.*\?$/);
  expect(await page.locator('u').count()).toBe(0);
});

test.each([
  ['the class diagram', DESIGN, 'Rename one of them.'],
  ['a message', 'work/lamps/design/press.puml', 'Spell the two alike.'],
  ['its definition', CODE, 'rename perss where it is defined.'],
])('a method that is misspelt in %s has one sign and one fix', async (_, file, fix) => {
  const course = smallCourse({
    ...codeIn('work/lamps/code'),
    [DESIGN]: '@startuml\ntitle Lamps\nclass Lamp {\n  +name\n  +press()\n}\n@enduml\n',
    'work/lamps/design/press.puml': '@startuml\ntitle A lamp is pressed\n[-> Lamp : press()\n@enduml\n',
  });
  course.edit(file, 'press()', 'perss()');
  await course.run('diagrams', '--timeout', '60');
  const page = await visit(onDisk(`${WORK}/diagrams.html`, course.root));
  const shown = page.locator('.comparison:not([hidden])');
  expect(await page.locator('.diagram-tabs .badge:not(.both, .unchecked)').allInnerTexts()).toEqual([
    expect.stringMatching(/^[✗≠] 1$/),
  ]);
  expect(await shown.locator('.fix').allInnerTexts()).toEqual([expect.stringContaining(fix)]);
  expect(await shown.locator('.of-design .mark-badge').count()).toBe(1);
});

test('the clinic shows one fault at a time, on its own diagram', async () => {
  const course = courseWith(['space-invaders'], {}, { withDiagrams: true });
  await course.run('begin', 'space-invaders');
  const { stdout } = await course.run('diagrams', '--timeout', '60');
  expect(stdout.match(/^ +✗ .*/gm)).toEqual([expect.stringContaining('no initial state')]);
  const page = await visit(onDisk('../work/space-invaders/diagrams/pages/diagrams.html', course.root));
  expect(await page.locator('.comparison .finding').allTextContents()).toEqual([
    expect.stringContaining('no initial state'),
  ]);
  expect(await page.locator('.comparison:not([hidden]) .finding').count()).toBe(1);
  expect(await page.locator('.diagram-tabs .badge.both').count()).toBe(0);
  const download = await page.locator('#comparison-class .of-design [download]').getAttribute('href');
  const svg = Buffer.from(download.split(',')[1], 'base64').toString();
  expect([svg.includes('Gameboard'), svg.includes('mark-badge')]).toEqual([true, false]);

  // The picture on disk has every mark. That of the arrow to Gameboard is on it, and not on GameBoard.
  await page.setContent(course.read('work/space-invaders/diagrams/comparison-class.svg'));
  const [game, wrong, right] = await Promise.all(
    [/advance/, /Gameboard/, /spriteAt/].map((hasText) => page.locator('.entity', { hasText }).boundingBox()),
  );
  const badges = await Promise.all((await page.locator('.mark-badge').all()).map((each) => each.boundingBox()));
  const middles = badges.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  const within = (left, width, { y: top, height }) =>
    middles.filter(({ x, y }) => x > left && x < left + width && y > top && y < top + height).length;
  expect(
    within(game.x + game.width, wrong.x - game.x - game.width, { y: wrong.y + 8, height: wrong.height - 16 }),
  ).toBe(1);
  expect(within(right.x, right.width, right)).toBe(0);
});
