import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { untracked } from './inputs.js';
import { nearestFolderWith } from './paths.js';
import { unlessRefused } from './system-error.js';
import { writeWhole } from './write.js';

/**
 * A large script of an installed package, whose compiled form is kept in `node_modules/.cache` from one process to
 * the next. Unlike Node's own compile cache, this works on Node 20, and keeps the functions compiled on first use.
 */
export class CachedScript {
  private readonly script: Script;
  private isCached: boolean;

  /** @param code The text of `file`, wrapped so that its value is what the caller wants. */
  constructor(
    file: string,
    code: string,
    private readonly cacheFile: string = cacheFileFor(file),
  ) {
    const cachedData = unlessRefused(() => readFileSync(this.cacheFile));
    this.script = new Script(code, { filename: file, cachedData });
    this.isCached = cachedData !== undefined && !this.script.cachedDataRejected;
  }

  run(): unknown {
    return this.script.runInThisContext();
  }

  /** Saves what has been compiled so far, unless an earlier process did. Call it after real work. */
  save(): void {
    if (!this.isCached)
      unlessRefused(() => untracked(() => writeWhole(this.cacheFile, this.script.createCachedData())));
    this.isCached = true;
  }
}

/** It lies beside the package, so whoever can change the one could already change the other. */
export function cacheFileFor(file: string): string {
  const { size, mtimeMs } = statSync(file);
  // V8 checks little more than the length of the source, so the name stands for the rest.
  const name = [basename(file), size, Math.round(mtimeMs), process.version, process.platform, process.arch].join('-');
  const project = untracked(() => nearestFolderWith(dirname(file), ['node_modules'])) ?? dirname(file);
  return join(project, 'node_modules', '.cache', 'workbook', `${name}.v8`);
}
