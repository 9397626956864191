// What `npm run` does to a command line.
import { resolve } from 'node:path';
import { exists } from '../files/paths.js';
import { readText } from '../files/read.js';
import { InputError } from '../model/input-error.js';
import { listed } from '../model/words.js';

export interface Flag {
  readonly name: string;
  readonly takesValue: boolean;
}

/** npm's variables are inherited by whatever a script starts, so they count only when the script is this binary. */
function isNpmScript(): boolean {
  return /^(node workbook(\.js)?|workbook)( |$)/.test(process.env['npm_lifecycle_script'] ?? '');
}

/** The folder that the user is in. npm moves to the project's root before it runs a script. */
export function userFolder(): string {
  return (isNpmScript() && process.env['INIT_CWD']) || process.cwd();
}

export function typedPath(path: string): string {
  return resolve(userFolder(), path);
}

/**
 * Refuses a command from which npm has taken a flag. Of `npm run play 1 --size 3`, npm passes on `1 3` and sets
 * `npm_config_size` to `true`, wherever the flag stood.
 */
export function refuseSwallowedFlags(command: string, args: readonly string[], flags: readonly Flag[]): void {
  const swallowed = flags.filter((flag) => isNpmScript() && valueOf(flag) && !args.includes(`--${flag.name}`));
  if (swallowed.length === 0) return;
  const isParted = (flag: Flag): boolean => flag.takesValue && valueOf(flag) === 'true';
  const typed = (flag: Flag): string =>
    flag.takesValue ? `--${flag.name} ${isParted(flag) ? '<value>' : valueOf(flag)}` : `--${flag.name}`;
  // There is no telling which of the words were the values of flags.
  const values = swallowed.filter(isParted).length;
  const words = values === 0 ? args : args.slice(values).map(() => '<name>');
  const names = listed(swallowed.map(({ name }) => `--${name}`));
  const form = ['node workbook', command, ...words, ...swallowed.map(typed)].join(' ');
  throw new InputError(`npm kept ${names} for itself.`, `Type it this way: ${form}`);
}

/** npm passes on the settings in its own files in the same way as a flag, and those are not meant for this tool. */
function valueOf({ name }: Flag): string | undefined {
  const { env } = process;
  const value = env[`npm_config_${name.replaceAll('-', '_')}`];
  if (value === undefined) return undefined;
  const files = [
    env['npm_config_userconfig'],
    env['npm_config_globalconfig'],
    resolve(env['npm_config_local_prefix'] ?? '', '.npmrc'),
  ];
  const lines = files.flatMap((file) => (file && exists(file) ? readText(file).split('\n') : []));
  return lines.some((line) => line.replace(/[\s"']/g, '') === `${name}=${value}`) ? undefined : value;
}
