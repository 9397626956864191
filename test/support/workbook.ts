import { stripVTControlCharacters } from 'node:util';
// esbuild keeps the folder that is current when it is first loaded. That must not be a test's, which is soon removed.
import 'esbuild';
import { vi } from 'vitest';
import { runProgram } from '../../src/cli/program.js';
import { ROOT } from './binary.js';

/**
 * Runs a command line in this process, where the compiler and PlantUML are warm already. A command that needs a
 * process of its own, such as `play` or `watch`, is tested with binary.ts.
 */
export async function workbook(args: string[], { cwd = ROOT, env = {} as Record<string, string> } = {}) {
  const output = { stdout: '', stderr: '' };
  const into = (stream: keyof typeof output, ending: string) => (text: unknown) =>
    Boolean((output[stream] += stripVTControlCharacters(String(text)) + ending));
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(into('stdout', '\n')),
    vi.spyOn(console, 'error').mockImplementation(into('stderr', '\n')),
    vi.spyOn(process.stdout, 'write').mockImplementation(into('stdout', '')),
    vi.spyOn(process.stderr, 'write').mockImplementation(into('stderr', '')),
  ];
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const before = process.cwd();
  process.chdir(cwd);
  try {
    return { status: await runProgram(args), ...output };
  } finally {
    process.chdir(before);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
