import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

interface Options {
  cwd?: string;
  input?: string;
  env?: Record<string, string>;
}

/** Starts the real binary, as a user would. `output` grows as it prints. */
export function startWorkbook(args: string[], { cwd = ROOT, input = '', env = {} }: Options = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|vitest|INIT_CWD|FORCE_COLOR)/i.test(name));
  const child = spawn(process.execPath, [join(ROOT, 'workbook.js'), ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), NO_COLOR: '1', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => {}).end(input);
  return { child, output };
}

/** Runs the real binary to its end. */
export async function workbookProcess(args: string[], options: Options = {}) {
  const { child, output } = startWorkbook(args, options);
  const [status] = await once(child, 'close');
  return { status: status as number | null, ...output };
}
