import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/binary.js';
import { folderWith } from '../support/folder.js';
import { runProgram } from '../support/program.js';

test('a copy that was installed from git with scripts off says so, with no stack trace', async () => {
  const binary = readFileSync(join(ROOT, 'workbook.js'));
  const copy = folderWith({ 'package.json': '{ "type": "module" }', 'workbook.js': binary });
  const { status, stderr } = await runProgram(process.execPath, ['workbook.js'], copy);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringContaining('never built'),
    expect.stringContaining('tarball'),
  ]);
  expect(status).toBe(2);
});
