import { join } from 'node:path';
import { readFolder } from '../../src/files/read.js';
import { zipOf } from '../../src/files/zip.js';
import { ROOT } from './binary.js';
import type { Files } from './folder.js';

export type Texts = Record<string, string>;

export function textsIn(folder: string): Texts {
  return Object.fromEntries(
    [...readFolder(join(ROOT, folder))].map(([name, bytes]) => [name, String(bytes).replaceAll('\r\n', '\n')]),
  );
}

/** Finished bowling, with classes that are not the reference's. It imports `string-width`. */
export function ownBowling(): Texts {
  const files = {
    ...textsIn('test/judge/fixtures/own-bowling'),
    'code/main.ts': textsIn('iterations/bowling/solution')['main.ts'] ?? '',
  };
  const importing = edited(files, 'code/main.ts', /^(import .*\n)+/, "import { Lane } from './lane.js';\n");
  return edited(importing, 'code/main.ts', / {2}const game = [^]*/, '  return new Lane(names, frames);\n}\n');
}

export function edited(files: Texts, name: string, from: string | RegExp, to: string): Texts {
  const text = files[name]?.replace(from, to);
  if (text === undefined || text === files[name]) throw new Error(`${name} has no ${from}`);
  return { ...files, [name]: text };
}

export function inside<Content>(folder: string, files: Record<string, Content>) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}

export function zipped(files: Files) {
  return zipOf(new Map(Object.entries(files)));
}
