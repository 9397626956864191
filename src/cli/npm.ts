// What `npm run` does to a command line, undone.
import { resolve } from 'node:path';
import { exists } from '../files/paths.js';
import { readText } from '../files/read.js';
import { InputError } from '../model/input-error.js';

export interface Flag {
  readonly name: string;
  readonly takesValue: boolean;
  /** Whether a word can be its value, with the other words as the command's arguments. Without it, the value is last. */
  readonly fits?: (value: string, others: readonly string[]) => boolean;
}

/** npm's variables are inherited by whatever a script starts, so they count only when the script is this binary. */
export function isNpmScript(): boolean {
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
 * Puts back the flags that npm took for its own. Of `npm run play 1 --size 3`, npm passes on `1 3` and sets
 * `npm_config_size` to `true`, wherever the flag stood. If more than one word could be the value, nothing is guessed.
 */
export function withSwallowedFlags(
  command: readonly string[],
  args: readonly string[],
  flags: readonly Flag[],
): string[] {
  const swallowed = flags.filter((flag) => isNpmScript() && valueOf(flag) && !args.includes(`--${flag.name}`));
  const parted = swallowed.filter((flag) => flag.takesValue && valueOf(flag) === 'true');
  const whole = swallowed
    .filter((flag) => !parted.includes(flag))
    .map((flag) => (flag.takesValue ? `--${flag.name}=${valueOf(flag)}` : `--${flag.name}`));

  const [first] = parted;
  if (!first) return [...args, ...whole];
  const without = (position: number): string[] => args.toSpliced(position, 1);
  const positions = [...args.keys()].filter(
    (at) => first.fits?.(args[at] ?? '', without(at)) ?? at === args.length - 1,
  );
  const [position] = positions;
  if (parted.length === 1 && positions.length === 1 && position !== undefined)
    return [...without(position), `--${first.name}`, args[position] ?? '', ...whole];

  const kept =
    parted.length === 1 && args.length > 1 ? ['<name>'] : args.slice(0, Math.max(0, args.length - parted.length));
  const form = [...command, ...kept, ...parted.map(({ name }) => `--${name} <value>`), ...whole].join(' ');
  const names = parted.map(({ name }) => `--${name}`).join(' and ');
  throw new InputError(`npm kept ${names} for itself.`, `Type it this way: node workbook ${form}`);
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
