import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../support/binary.js';
import { runProgram } from '../support/program.js';

async function succeed(program: string, args: string[], cwd: string, input?: string) {
  const { status, stdout, stderr } = await runProgram(program, args, cwd, input);
  expect(status, `${args.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return { stdout, stderr };
}

/** npm is started as the script that it is, since on Windows the command `npm` needs a shell. */
function npmScript() {
  const script = process.env['npm_execpath'];
  if (!script) throw new Error('Start these tests with: npm run test:install');
  return script;
}

/** The commands that a user types in a folder. Each must succeed, but for `tryNpm`. */
export function terminalIn(cwd: string) {
  const npm = (...args: string[]) => succeed(process.execPath, [npmScript(), ...args], cwd);
  return {
    npm,
    tryNpm: (...args: string[]) => runProgram(process.execPath, [npmScript(), ...args], cwd),
    install: (...args: string[]) => npm('install', '--prefer-offline', '--no-audit', '--no-fund', ...args),
    npx: (...args: string[]) => npm('exec', '--no', '--', ...args),
    node: (...args: string[]) => succeed(process.execPath, args, cwd),
    git: (...args: string[]) => succeed('git', args, cwd),
    pipeToNpm: (input: string, ...args: string[]) => succeed(process.execPath, [npmScript(), ...args], cwd, input),
  };
}

export async function commitAll(folder: string) {
  const { git } = terminalIn(folder);
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await git('init');
  await git('add', '--all');
  await git(...settings.flatMap((setting) => ['-c', setting]), 'commit', '--message', 'All of it');
}

/** Makes a repository of the checkout as it stands, so that changes not yet committed are rehearsed too. */
export async function copyCheckout(to: string) {
  const { stdout } = await terminalIn(ROOT).git('ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const names = stdout.split('\0').filter((name) => name && !name.startsWith('work/') && existsSync(join(ROOT, name)));
  for (const name of names) cpSync(join(ROOT, name), join(to, name));
  await commitAll(to);
}
