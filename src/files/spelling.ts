import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { remembered } from '../model/lists.js';
import { exists } from './paths.js';

const EXTENSION = /\.[cm]?[jt]sx?$/;

/**
 * A relative import, with the capitals that its folders and its file have on the disk. Windows and macOS take either,
 * and Linux does not, so this makes all three agree.
 * @param listings What is in each folder, for a caller with many imports.
 */
export function speltAsOnDisk(specifier: string, folder: string, listings = new Map<string, string[]>()): string {
  if (!specifier.startsWith('.')) return specifier;
  const spelt: string[] = [];
  for (const part of specifier.split('/')) {
    const parent = join(folder, ...spelt);
    const stems = remembered(listings, parent, () =>
      exists(parent) && statSync(parent).isDirectory()
        ? readdirSync(parent).map((name) => name.replace(EXTENSION, ''))
        : [],
    );
    const stem = part.replace(EXTENSION, '');
    const twin = stems.includes(stem) ? stem : stems.find((each) => each.toLowerCase() === stem.toLowerCase());
    spelt.push((twin ?? stem) + part.slice(stem.length));
  }
  return spelt.join('/');
}
