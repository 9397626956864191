import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play } from '../../src/run/play.js';
import { folderWith } from '../support/folder.js';

function played(body: string, script = 'await start();', args: string[] = []) {
  const folder = folderWith({
    'code/main.ts': `export async function start() {\n${body}\n}`,
    'play.ts': `import { start } from './code/main.js';\n${script}`,
  });
  return play(join(folder, 'play.ts'), args, { code: join(folder, 'code'), seconds: 0.1 });
}

test('the script gets its arguments and chooses the exit code', async () => {
  expect(await played('', 'process.exit(Number(process.argv[2]));', ['2'])).toEqual({ exitCode: 2 });
});

test('waiting does not count towards the time limit', async () => {
  expect(await played('await new Promise((done) => setTimeout(done, 1000));')).toEqual({ exitCode: 0 });
});

test.each([
  ["throw new Error('not implemented: start');", { stub: { subject: 'start' } }],
  ["throw new Error('oops');", { failure: { kind: 'threw', message: 'Error: oops', line: 2 } }],
  ['for (;;);', { failure: { kind: 'timed-out', line: 2 } }],
  ['process.exit(0);', { failure: { kind: 'exited', line: 2 } }],
  ['await new Promise(() => {});', { failure: { kind: 'timed-out', line: 2 } }],
])('%s is reported, with no stack trace', async (body, outcome) => {
  expect(await played(body)).toMatchObject({ exitCode: 1, ...outcome });
});
