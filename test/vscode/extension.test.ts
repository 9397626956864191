// A challenge, from drawing to passing, in a real VS Code. Set SCREENSHOTS to a folder to see it.
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../browser/browsers.js';
import { ROOT } from '../support/binary.js';
import { courseWith } from '../support/course.js';
import { writeFiles } from '../support/folder.js';
import { textsIn } from '../support/hand-ins.js';

const { CODE_SERVER = 'code-server', SCREENSHOTS } = process.env;
const CHAPTER = 'monopoly-1-moves';
const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'editor.autoIndent': 'none',
  'editor.autoClosingBrackets': 'never',
  'editor.autoClosingQuotes': 'never',
  'editor.autoClosingComments': 'never',
  'editor.autoSurround': 'never',
  'editor.quickSuggestions': { other: false },
  'editor.suggestOnTriggerCharacters': false,
  'editor.acceptSuggestionOnEnter': 'off',
  'files.autoSave': 'off',
  'extensions.autoCheckUpdates': false,
  'typescript.disableAutomaticTypeAcquisition': true,
};

async function vsCodeIn(course: ReturnType<typeof courseWith>) {
  // conda-forge's launcher splits a path at its spaces, which the tests' usual folders have.
  const home = mkdtempSync(join(tmpdir(), 'code-server-'));
  writeFiles(home, { 'User/settings.json': JSON.stringify(SETTINGS), 'config.yaml': 'auth: none' });
  const own = [
    '--user-data-dir',
    home,
    '--extensions-dir',
    join(home, 'extensions'),
    '--config',
    join(home, 'config.yaml'),
  ];
  // It needs the Node that it came with.
  const PATH = [dirname(CODE_SERVER), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, EXTENSIONS_GALLERY: '{}' };
  const vsix = join(home, 'workbook.vsix');
  expect(await course.run('extension', '--out', vsix)).toMatchObject({ status: 0, stderr: '' });
  execFileSync(CODE_SERVER, [...own, '--install-extension', vsix], { env, encoding: 'utf8' });

  const quiet = ['--auth', 'none', '--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check'];
  const server = spawn(CODE_SERVER, [...own, ...quiet], { env, detached: true });
  let output = '';
  server.stdout.on('data', (text) => (output += text));
  const browser = await launch('chromium');
  onTestFinished(async () => {
    await browser.close();
    process.kill(-server.pid, 'SIGKILL');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  await expect.poll(() => output).toMatch(/listening on http:\S+/);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(120_000);
  await page.route(
    (url) => url.hostname !== '127.0.0.1' && !url.hostname.endsWith('vscode-cdn.net'),
    (route) => route.abort(),
  );
  await page.goto(`${/listening on (http:\S+)/.exec(output)[1]}?folder=${encodeURIComponent(course.root)}`);
  return page;
}

test('a student draws a change, follows it in the code, and passes', async () => {
  const course = courseWith([CHAPTER], {
    'workbook.js': `await import('${pathToFileURL(join(ROOT, 'workbook.js'))}');`,
  });
  cpSync(join(ROOT, '.vscode'), course.path('.vscode'), { recursive: true });
  await course.run('begin', CHAPTER, '--challenge', '--stubs');
  const work = `work/${CHAPTER}-challenge`;
  const page = await vsCodeIn(course);
  const { keyboard } = page;
  const shot = (name: string) => SCREENSHOTS && page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  onTestFinished(() => shot('last'));
  const bar = () => page.locator('.statusbar').innerText();
  const picture = page.frameLocator('iframe.webview').frameLocator('#active-frame');
  const choose = async (text: string, row = text) => {
    await keyboard.press('Control+P');
    await page.locator('.quick-input-box input').fill(text);
    await page.locator('.quick-input-list .monaco-list-row', { hasText: row }).first().click();
  };
  const open = async (name: string) => {
    await choose(`${work}/${name}`, name.split('/')[1]);
    await page.locator(`.monaco-editor.focused[data-uri$="${name}"] .view-line`).first().waitFor();
  };
  const retype = async (text: string) => {
    await keyboard.press('Control+A');
    await keyboard.insertText(text);
  };

  await page.getByRole('button', { name: /Yes, I trust/ }).waitFor();
  expect(await bar()).not.toContain('Next:');
  await page.getByRole('button', { name: /Yes, I trust/ }).click();
  await expect.poll(bar).not.toContain('Restricted');
  await open('design/classes.puml');
  await picture.locator('svg').waitFor();
  await expect.poll(bar).toContain('Next:');
  await shot('begun');

  // The design comes first, and the picture follows it before any save.
  const answer = (part: string) => Object.entries(textsIn(`iterations/${CHAPTER}/challenge/${part}`));
  await retype(Object.fromEntries(answer('design'))['classes.puml']);
  await expect.poll(() => picture.locator('.mark-badge').count()).toBeGreaterThan(0);
  await keyboard.press('Control+B');
  await picture
    .locator('[data-line="15"]')
    .last()
    .click({ position: { x: 8, y: 8 } });
  await expect.poll(bar).toContain('Ln 15,');
  await page.locator('.squiggly-error').first().waitFor();
  await keyboard.press('End');
  for (let count = 0; count < 3; count++) await keyboard.press('ArrowLeft');
  // VS Code drops this request if the cursor or the problems changed just before, and a busy machine answers late.
  await expect
    .poll(
      async () => {
        const isOffered = await page.getByText('Add the stub of Roll to the code').isVisible();
        if (!isOffered && !(await page.locator('.action-widget').isVisible())) await keyboard.press('Control+.');
        return isOffered;
      },
      { interval: 2000 },
    )
    .toBe(true);
  await shot('drawn');
  await keyboard.press('Enter');
  await expect.poll(() => existsSync(course.path(`${work}/code/roll.ts`))).toBe(true);
  await open('design/classes.puml');

  await keyboard.press('Control+Home');
  await keyboard.press('End');
  await keyboard.type('\nPlayer --}> ');
  await picture.getByRole('status').waitFor();
  expect(await picture.locator('svg').count()).toBe(1);
  await keyboard.press('Control+Space');
  await page.locator('.suggest-widget .monaco-list-row', { hasText: 'Board' }).waitFor();
  await shot('completing');
  await keyboard.press('Escape');

  for (const [part, folder] of [
    ['design', 'design'],
    ['solution', 'code'],
  ]) {
    for (const [name, text] of answer(part)) {
      if (!existsSync(course.path(`${work}/${folder}/${name}`))) {
        writeFileSync(course.path(`${work}/${folder}/${name}`), text);
        continue;
      }
      await open(`${folder}/${name}`);
      await retype(text);
      await keyboard.press('Control+S');
    }
  }
  await expect.poll(bar).toContain('Every stage passes');

  await open('code/board.ts');
  const line =
    course
      .read(`${work}/code/board.ts`)
      .split('\n')
      .findIndex((each) => each.startsWith('  getSquare(')) + 1;
  await keyboard.press('Control+G');
  await keyboard.type(`${line}:5\n`);
  await keyboard.press('F2');
  await page.locator('.rename-input').fill('squareAfter');
  await keyboard.press('Enter');
  await expect.poll(() => course.read(`${work}/design/classes.puml`)).toContain('+squareAfter(');
  await expect.poll(bar).toContain('Every stage passes');
  await shot('passed');
});
