/** @module-tag slow */
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/binary.js';
import { type Files, folderWith } from '../support/folder.js';
import { exampleFilesIn } from '../support/manual.js';
import { runProgram } from '../support/program.js';

const EXAMPLE = exampleFilesIn('api.md');
const VITEST = join(ROOT, 'node_modules', 'vitest');

/** Runs Vitest in a project that holds the manual's example, with this package linked into it. */
function runExample(changes: Files = {}) {
  const project = folderWith({ 'package.json': '{ "type": "module" }', ...EXAMPLE, ...changes });
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(ROOT, join(project, 'node_modules', 'oo-design-workbook'), 'junction');
  symlinkSync(VITEST, join(project, 'node_modules', 'vitest'), 'junction');
  return runProgram(process.execPath, [join(VITEST, 'vitest.mjs'), 'run', '--maxWorkers=1'], project);
}

test("the manual's example passes in a Vitest suite of its own", async () => {
  const { status, stdout, stderr } = await runExample();
  expect(stderr).toBe('');
  expect(stdout).toMatch(/Tests +3 passed \(3\)/);
  expect(status).toBe(0);
});

test("the manual's example fails as the manual shows once the code drifts", async () => {
  const drifted = EXAMPLE['src/library.ts'].replace('book.lend();', '');
  const { status, stdout, stderr } = await runExample({ 'src/library.ts': drifted });
  const [, shown] = /```text\n([^]+?)```/.exec(readFileSync(join(ROOT, 'docs', 'api.md'), 'utf8'))!;
  expect(stderr).toContain(shown);
  expect(stdout).toMatch(/Tests +1 failed \| 2 passed/);
  expect(status).toBe(1);
});
