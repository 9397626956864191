import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

export const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findChromium() {
  const { CHROMIUM, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = (CHROMIUM ? [CHROMIUM] : onPath).find((file) => existsSync(file));
  if (found) return found;
  const where = CHROMIUM ? `at ${CHROMIUM}` : 'on the PATH';
  throw new Error(`There is no Chromium or Chrome ${where}. Install one, or set CHROMIUM to the path of its program.`);
}
