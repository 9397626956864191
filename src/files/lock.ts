// Lets one command at a time work in a folder.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { InputError } from '../model/input-error.js';
import { isRunning } from './temporary.js';

/** Refuses if another command holds the lock. One that was killed holds it no longer. */
export async function whileLocked<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  const [pid, host] = existsSync(file) ? readFileSync(file, 'utf8').split(' ') : [];
  if (host === hostname() && !isRunning(Number(pid))) rmSync(file, { force: true });
  try {
    writeFileSync(file, `${process.pid} ${hostname()}`, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const fix = 'Wait for it to end. If you are sure that none is running, delete this file.';
    throw new InputError('Another run is already writing to this folder.', fix, { file });
  }
  const release = (): void => rmSync(file, { force: true });
  process.once('exit', release);
  try {
    return await work();
  } finally {
    process.off('exit', release);
    release();
  }
}
