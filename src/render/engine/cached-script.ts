import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { writeWhole } from '../../files/write.js';

/**
 * A large script of an installed package, whose compiled form is kept in `node_modules/.cache` from one process to
 * the next. Unlike Node's own compile cache, this works on Node 20, and keeps the functions compiled on first use.
 */
export class CachedScript {
  private readonly script: Script;
  private readonly cacheFile: string;
  private isCached: boolean;

  /** @param file Where the code comes from: a file at the top of a scoped package. */
  constructor(file: string, code: string) {
    const { version } = JSON.parse(readFileSync(join(dirname(file), 'package.json'), 'utf8'));
    const name = [basename(file), version, process.version, process.platform, process.arch].join('-');
    this.cacheFile = join(dirname(file), '..', '..', '.cache', 'workbook', name);
    const cachedData = unlessRefused(() => readFileSync(this.cacheFile));
    this.script = new Script(code, { filename: file, cachedData });
    this.isCached = cachedData !== undefined && !this.script.cachedDataRejected;
  }

  /** Gives the value of the script's last expression. */
  run(): unknown {
    return this.script.runInThisContext();
  }

  /** Saves what has been compiled so far, unless an earlier process did. */
  save(): void {
    if (!this.isCached) unlessRefused(() => writeWhole(this.cacheFile, this.script.createCachedData()));
    this.isCached = true;
  }
}

/** The cache only saves time, so one that is missing or cannot be written is no error. */
function unlessRefused<Result>(useFile: () => Result): Result | undefined {
  try {
    return useFile();
  } catch {
    return undefined;
  }
}
