// The real course, drawn once for all the browser tests, with a student's work on one chapter. No test changes it.
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { writeWhole } from '../../src/files/write.js';
import { ROOT, workbookProcess } from '../support/binary.js';

const CHAPTER = 'monopoly-2-special-squares';

export async function setup(project: TestProject) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'wörk book-')));
  const remove = () => rmSync(root, { recursive: true, force: true });
  try {
    await draw(root);
  } catch (error) {
    remove();
    throw error;
  }
  project.provide('course', root);
  return remove;
}

async function draw(root: string) {
  const filter = (path: string) => !['site', 'api'].includes(basename(path));
  for (const name of ['iterations', 'docs', 'diagrams'].filter((each) => existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true, filter });
  }
  writeWhole(join(root, 'package.json'), '{ "type": "module" }');
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  await run(root, 'begin', CHAPTER, '--stubs');

  // The student has finished, but for one misspelt name.
  const code = join(root, 'work', CHAPTER, 'code');
  cpSync(join(root, 'iterations', CHAPTER, 'solution'), code, { recursive: true });
  for (const file of [join(code, 'cup.ts'), join(code, 'player.ts')]) {
    writeWhole(file, readFileSync(file, 'utf8').replaceAll('getTotal', 'getTotl'));
  }
  await run(root, 'diagrams', '--timeout', '60');
}

async function run(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = await workbookProcess(args, { cwd });
  if (status !== 0) throw new Error(`workbook ${args.join(' ')} failed:\n${stdout}${stderr}`);
}
