import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { noteInput } from './inputs.js';

export function exists(path: string): boolean {
  noteInput(path);
  return existsSync(path);
}

/** The way from one folder to a path, with forward slashes on every system. */
export function portablePath(from: string, path: string): string {
  return relative(from, path).split(sep).join('/');
}

/** Whether a path is the folder or lies anywhere under it. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The nearest folder, from `start` upwards, that holds one of these names. */
export function nearestFolderWith(start: string, names: readonly string[]): string | undefined {
  if (names.some((name) => exists(join(start, name)))) return start;
  return dirname(start) === start ? undefined : nearestFolderWith(dirname(start), names);
}

/** The path with its links followed. It need not exist. */
export function realPath(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return realpathSync(whole);
  return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), relative(dirname(whole), whole));
}
