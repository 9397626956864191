import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Cache } from '../../src/files/cache.js';
import { exists } from '../../src/files/paths.js';
import { filesUnder, readText } from '../../src/files/read.js';
import { writeWhole } from '../../src/files/write.js';
import { Pipeline } from '../../src/judge/gather/pipeline.js';
import { folderWith, writeFiles } from '../support/folder.js';

test.each([
  ['a file that it read is edited', { 'a.txt': '2' }, 2],
  ['a file that it looked for turns up', { 'wanted.txt': '' }, 2],
  ['a file is added deep in a folder that it listed', { 'list/deep/new.txt': '' }, 2],
  ['a file that it wrote is edited', { 'out.txt': 'mine' }, 2],
  ['a file is saved with the same text', { 'a.txt': '1' }, 1],
  ['a file that it never read is edited', { 'list/deep/old.txt': 'other' }, 1],
])('a result is worked out again, or not, as it should be when %s', async (_, change, times) => {
  const folder = folderWith({ 'a.txt': '1', 'list/deep/old.txt': '' });
  let count = 0;
  // A cache for each request, as each command has. The inner result is kept in memory alone.
  const request = (cache = new Cache(join(folder, '.cache'))) => {
    const work = async () => {
      await cache.get(['inner'], () => [
        readText(join(folder, 'a.txt')),
        exists(join(folder, 'wanted.txt')),
        filesUnder(join(folder, 'list')),
      ]);
      writeWhole(join(folder, 'out.txt'), 'made');
      return ++count;
    };
    return cache.get(['outer'], work, { isStored: () => true });
  };
  await request();
  writeFiles(folder, change);
  expect(await request()).toBe(times);
});

test('a save during the work is not seen by it, and makes its result stale', async () => {
  const folder = folderWith({ 'a.txt': 'old' });
  const cache = new Cache();
  const readTwice = () => {
    const first = readText(join(folder, 'a.txt'));
    writeFiles(folder, { 'a.txt': 'new' });
    return [first, readText(join(folder, 'a.txt'))];
  };
  expect(await cache.get([], readTwice)).toEqual(['old', 'old']);
  expect(await cache.get([], readTwice)).toEqual(['new', 'new']);
});

test('code runs again only when something that it needs has changed, and starts afresh each time', async () => {
  const folder = folderWith({
    'code/size.ts': 'export const SIZE = 1;',
    'design.puml': '',
    'script.ts': `import { appendFileSync } from 'node:fs'; import { SIZE } from './code/size.js';
      globalThis.runs = (globalThis.runs ?? 0) + 1;
      appendFileSync(new URL('log.txt', import.meta.url), \`\${SIZE}/\${globalThis.runs} \`);`,
  });
  const pipeline = new Pipeline();
  const run = async () =>
    (await pipeline.runs([join(folder, 'script.ts')], { code: join(folder, 'code') }))[0].failure?.kind;
  await run();
  writeFiles(folder, { 'design.puml': 'class A' });
  await run();
  rmSync(join(folder, 'code/size.ts'));
  expect(await run()).toBe('does-not-load');
  writeFiles(folder, { 'code/size.ts': 'export const SIZE = 2;' });
  await run();
  expect(readFileSync(join(folder, 'log.txt'), 'utf8')).toBe('1/1 2/1 ');
});
