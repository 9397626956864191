import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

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
  if (names.some((name) => existsSync(join(start, name)))) return start;
  return dirname(start) === start ? undefined : nearestFolderWith(dirname(start), names);
}
