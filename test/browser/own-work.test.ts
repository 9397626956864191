import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { codeIn, LAMP, smallCourse } from '../site/small-course.js';
import { startWorkbook } from '../support/binary.js';
import { onDisk, visit } from './visit.js';

const WORK = 'site/chapters/lamps/work';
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
  await page.locator('[data-picture=code-class] [data-class=Lamp]').click();
  await expectText('dialog .listing');
  await page.goto(onDisk(`${WORK}/steps.html`, course.root));
  await page.getByLabel('Run', { exact: true }).selectOption({ label: markup });
  await expectText('.sent');
});

test('a class links to its TypeDoc page once that is built', async () => {
  const course = smallCourse({}, { start: 'stubs' });
  await course.run('diagrams', '--timeout', '60');
  const page = await visit(onDisk('site/chapters/lamps/reference/diagrams.html', course.root));
  await page.locator('[data-picture=code-class] [data-class=Lamp]').click();
  const link = page.getByRole('link', { name: 'API page of Lamp' });
  expect(await link.count()).toBe(0);
  await course.run('docs');
  await course.run('diagrams', '--timeout', '60');
  await page.reload();
  expect(readFileSync(new URL(await link.getAttribute('href')), 'utf8')).toContain('Gives light.');
});

test('under watch, a save reloads the open page, which keeps its place', async () => {
  const inTwoSteps = LAMP.replace('this.presses++;', 'this.count(); }\n private count(): void { this.presses++;');
  const course = smallCourse({
    ...codeIn('work/lamps/code', inTwoSteps),
    [DESIGN]: '@startuml\ntitle Lamps\nclass Lamp {\n  +press()\n}\n@enduml\n',
    'work/lamps/scenarios.ts': scenarioNamed('Press', 'desk'),
  });
  // With the reference drawn already, a save is the only thing that reloads the page.
  await course.run('diagrams', '--timeout', '60');
  const { child, output } = startWorkbook(['watch', 'lamps', '--timeout', '60'], { cwd: course.root });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  await expect.poll(() => output.stdout + output.stderr).toContain('Your pages: ');
  const [url] = /http:\S+/.exec(output.stdout);
  const page = await visit(`${url}diagrams/${WORK}/steps.html#code-sequence-press`, {
    viewport: { width: 600, height: 500 },
  });
  await page.keyboard.press('End');
  await page.evaluate(() => scrollTo(0, 200));
  course.edit('work/lamps/code/lamp.ts', 'presses++', 'presses += 5');
  await page.locator('.fields ins', { hasText: '5' }).waitFor();
  expect(await page.locator('.sent h2').innerText()).toBe('count()');
  expect(await page.evaluate(() => scrollY)).toBe(200);

  await page.getByRole('link', { name: 'Design and code' }).click();
  await page.getByRole('radio', { name: 'Code' }).check();
  await page.locator('[data-picture=code-class] summary').click();
  course.edit('work/lamps/code/lamp.ts', '  /** Counts', '  dim(): void {}\n\n  /** Counts');
  await page.locator('[data-picture=code-class] .listing', { hasText: 'dim()' }).waitFor();
  expect(await page.locator('#comparison-class .canvas:visible').count()).toBe(1);
});
