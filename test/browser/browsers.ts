import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

const NAMES = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'],
  firefox: ['firefox-esr', 'firefox', 'firefox.exe'],
};

export type BrowserName = keyof typeof NAMES;

const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** An ordinary Firefox is driven over WebDriver BiDi. Playwright is held at 1.60: 1.66 sends a command that Firefox ESR lacks. */
export function launch(name: BrowserName) {
  const executablePath = findBrowser(name);
  return name === 'firefox'
    ? firefox.launch({ executablePath, channel: 'moz-firefox' })
    : chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}

export function findBrowser(name: BrowserName) {
  const setting = name.toUpperCase();
  const { [setting]: chosen, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES[name].map((each) => join(folder, each)));
  const found = (chosen ? [chosen] : onPath).find((file) => existsSync(file));
  if (found) return found;
  const where = chosen ? `at ${chosen}` : 'on the PATH';
  throw new Error(`There is no ${name} ${where}. Install it, or set ${setting} to the path of its program.`);
}
