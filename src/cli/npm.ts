// What `npm run` does to a command line, undone.
import { resolve } from 'node:path';
import { InputError } from '../model/input-error.js';

export interface Flag {
  readonly name: string;
  readonly takesValue: boolean;
}

/** npm's variables are inherited by whatever a script starts, so they count only when the script is this binary. */
const IS_NPM_SCRIPT = /^(node workbook(\.js)?|workbook)( |$)/.test(process.env['npm_lifecycle_script'] ?? '');

/** The folder that the user is in. npm moves to the project's root before it runs a script. */
export const USER_FOLDER: string = (IS_NPM_SCRIPT && process.env['INIT_CWD']) || process.cwd();

export function typedPath(path: string): string {
  return resolve(USER_FOLDER, path);
}

/**
 * Puts back the flags that npm took for its own. Of `npm run play 1 --size 3`, npm passes on `1 3` and sets
 * `npm_config_size` to `true`. With two such values there is no telling which is whose.
 */
export function withSwallowedFlags(
  command: readonly string[],
  args: readonly string[],
  flags: readonly Flag[],
): string[] {
  const valueOf = ({ name }: Flag): string | undefined => process.env[`npm_config_${name.replaceAll('-', '_')}`];
  const swallowed = flags.filter((flag) => IS_NPM_SCRIPT && valueOf(flag) && !args.includes(`--${flag.name}`));
  const parted = swallowed.filter((flag) => flag.takesValue && valueOf(flag) === 'true');
  const whole = swallowed
    .filter((flag) => !parted.includes(flag))
    .map((flag) => (flag.takesValue ? `--${flag.name}=${valueOf(flag)}` : `--${flag.name}`));

  const [first] = parted;
  if (!first) return [...args, ...whole];
  if (parted.length === 1 && args.length > 0)
    return [...args.slice(0, -1), `--${first.name}`, ...args.slice(-1), ...whole];

  const kept = args.slice(0, Math.max(0, args.length - parted.length));
  const form = [...command, ...kept, ...parted.map(({ name }) => `--${name} <value>`), ...whole].join(' ');
  const names = parted.map(({ name }) => `--${name}`).join(' and ');
  throw new InputError(`npm kept ${names} for itself.`, `Type it this way: node workbook ${form}`);
}
