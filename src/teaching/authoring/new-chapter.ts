import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { partOf } from '../../course/chapter.js';
import type { Course } from '../../course/course.js';
import { readJsonFile } from '../../course/json-file.js';
import { chapterManifest } from '../../course/manifest.js';
import { readFolder } from '../../files/read.js';
import { createFolder } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';

const NAME = /^[a-z\d]+(-[a-z\d]+)*$/;
/** `work/backups/` is taken, and a name with this ending is read as a challenge's. */
const RESERVED = /^backups$|challenge(-\d+)?$/;

/** The files of a small chapter that is sound. They are stored with `.txt` after their names, so that none is built. */
export function exampleChapter(name: string, order: number, isBlank: boolean = false): Map<string, string> {
  const layers = isBlank ? ['example', 'example-blank'] : ['example'];
  const template = layers.flatMap((layer) => [...readFolder(fileURLToPath(new URL(layer, import.meta.url)))]);
  const filledIn = (text: string): string => text.replaceAll('{{name}}', name).replaceAll('{{order}}', String(order));
  return new Map(template.map(([file, bytes]) => [file.replace(/\.txt$/, ''), filledIn(String(bytes))]));
}

/** Starts a chapter, after all the others, for its author to turn into their own. */
export function startChapter({ root, chapters }: Course, name: string, isBlank?: boolean): void {
  if (!NAME.test(name) || RESERVED.test(name)) {
    const fix = 'Use small letters, digits and hyphens, as in vending-machine. Do not end with "challenge".';
    throw new InputError(`"${name}" cannot be a chapter's name.`, fix);
  }
  const folder = join(root, 'iterations', name);
  const taken = [folder, join(root, 'diagrams', name)].find((path) => existsSync(path));
  if (taken) throw new InputError('This folder is there already.', 'Choose another name.', { file: taken });
  const orders = chapters
    .filter(({ rules }) => !rules.isChallenge)
    .map((chapter) => readJsonFile(partOf(chapter, 'manifest'), chapterManifest, '').order);
  createFolder(folder, exampleChapter(name, Math.floor(Math.max(0, ...orders)) + 1, isBlank));
}
