// Someone else's code runs under Node's permission model. docs/marking.md says what that stops, and what it does not.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { builtFile, PACKAGE_ROOT } from '../files/package.js';
import { realPath } from '../files/paths.js';

/** What confined code may reach, besides the packages that are installed. All paths are real ones. */
export interface Confinement {
  /** The folder that the code runs in, and may read and import from. */
  readonly home: string;
  /** The one folder that it may write in. */
  readonly scratch: string;
  /** A `node_modules` folder. */
  readonly packages: string;
  /** Whether its processes run one after another. That saves memory, and costs no time where every core is busy. */
  readonly takesTurns?: boolean;
}

/** The rest of the environment may hold secrets. Windows cannot start Node without `SystemRoot`. */
const HARMLESS_SETTING = /^(LANG|LC_\w+|TZ|SystemRoot)$/i;

export function confinedEnvironment({ scratch }: Confinement): NodeJS.ProcessEnv {
  const settings = Object.entries(process.env).filter(([name]) => HARMLESS_SETTING.test(name));
  return { ...Object.fromEntries(settings), TMPDIR: scratch, TEMP: scratch, TMP: scratch };
}

/** Node's flags for a confined process or thread. @param cacheFile One more file that it may read. */
export function confiningFlags({ home, scratch, packages }: Confinement, cacheFile: string): string[] {
  const tool = realPath(PACKAGE_ROOT);
  const installed = [packages, join(tool, 'node_modules'), dirname(tool)]
    .filter((path) => path.endsWith('node_modules'))
    .flatMap(packagesIn)
    // The installed tool carries the chapters' solutions.
    .filter((path) => path !== tool);
  const built = [realPath(builtFile('')), join(tool, 'package.json'), cacheFile];
  return [
    // The flag lost its prefix in Node 22.13, and Node 24 knows only the new name.
    process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
    `--allow-fs-write=${scratch}`,
    ...[...new Set([scratch, home, ...built, ...installed])].map((path) => `--allow-fs-read=${path}`),
  ];
}

function packagesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .map((name) => realPath(join(folder, name)));
  } catch {
    // An installed tool has a node_modules of its own only where versions clash.
    return [];
  }
}
