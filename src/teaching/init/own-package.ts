// The tool's own package, as `npm pack` would ship it. An installed copy cannot ask a registry for itself.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import { IS_CHECKOUT, PACKAGE, PACKAGE_ROOT } from '../../files/package.js';
import { isInside, portablePath } from '../../files/paths.js';
import { filesUnder } from '../../files/read.js';

/** The time that npm gives every packed file, so that the same files make the same archive. */
const PACKED_AT = new Date('1985-10-26T08:15:00Z');

/** Builds the package if this is a checkout, and gives the paths of its files, by package.json's `files`. */
export function preparePackage(): string[] {
  if (IS_CHECKOUT) execFileSync(process.execPath, [join(PACKAGE_ROOT, 'scripts', 'build.js')]);
  const leftOut = PACKAGE.files.filter(isExclusion).map((entry) => join(PACKAGE_ROOT, entry.slice(1)));
  return ['package.json', ...PACKAGE.files.filter((entry) => !isExclusion(entry))]
    .map((entry) => join(PACKAGE_ROOT, entry))
    .flatMap((path) => (statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : filesUnder(path)))
    .filter((file) => !leftOut.some((path) => isInside(path, file)))
    .map((file) => portablePath(PACKAGE_ROOT, file));
}

/** A `.tgz` of the package's files, which npm can install. */
export async function tarballOf(files: readonly string[]): Promise<Buffer> {
  const options = { cwd: PACKAGE_ROOT, prefix: 'package', gzip: true, portable: true, follow: true, mtime: PACKED_AT };
  return create(options, [...files]).concat();
}

function isExclusion(entry: string): boolean {
  return entry.startsWith('!');
}
