import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder of the tool itself: the checkout, or the installed package. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL('../..', import.meta.url));

/** Whether this is a checkout, and not the installed package, which has no tsconfig. */
export const IS_CHECKOUT: boolean = existsSync(join(PACKAGE_ROOT, 'tsconfig.json'));

interface PackageJson {
  readonly name: string;
  readonly version: string;
  readonly engines: Readonly<Record<string, string>>;
  readonly files: readonly string[];
  readonly allowScripts: Readonly<Record<string, boolean>>;
  readonly scripts: Readonly<Record<string, string>>;
  readonly dependencies: Readonly<Record<string, string>>;
}

export const PACKAGE: PackageJson = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));

/** A built file of the tool, for a worker or a child process to start from: `builtFile('render/engine/worker.js')`. */
export function builtFile(path: string): string {
  return join(PACKAGE_ROOT, 'dist', path);
}
