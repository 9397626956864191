import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs any program to its end, with nothing in its environment to say that npm or Vitest started it. */
export async function runProgram(program: string, args: string[], cwd: string, input = '') {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig)$)|vitest|INIT_CWD|FORCE_COLOR)/i.test(name),
  );
  const child = spawn(program, args, { cwd, env: { ...Object.fromEntries(inherited), NO_COLOR: '1' } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => {}).end(input);
  const [status] = await once(child, 'close');
  return { status: status as number | null, ...output };
}
