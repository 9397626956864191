import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unlessRefused } from './system-error.js';

/** A folder's name has the id of the process that made it. */
const NAME = /^oo-workbook-(\d+)-\w{6}$/;

/** Does some work in a folder that is removed afterwards, even if the command is interrupted. */
export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), `oo-workbook-${process.pid}-`)));
  const tidy = (): void => remove(folder);
  process.once('exit', tidy);
  try {
    return await work(folder);
  } finally {
    process.off('exit', tidy);
    tidy();
  }
}

/** Removes the folders of commands that were killed, and so could not remove their own. */
export function removeAbandonedFolders(): void {
  for (const name of unlessRefused(() => readdirSync(tmpdir())) ?? []) {
    const owner = NAME.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) remove(join(tmpdir(), name));
  }
}

/** One that is in use, or is another user's, is left for a later command. */
function remove(folder: string): void {
  unlessRefused(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
