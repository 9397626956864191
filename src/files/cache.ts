import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from './digest.js';
import { CHANCE, Inputs, noteInputs } from './inputs.js';
import { builtFile, PACKAGE } from './package.js';
import { readScratch, writeScratch } from './scratch.js';

interface Entry {
  readonly inputs: Inputs;
  readonly result: Promise<unknown>;
  isDone: boolean;
}

interface StoredEntry<Result> {
  readonly tool: string;
  readonly checksums: readonly (readonly [string, string])[];
  readonly result: Result;
}

export interface CacheOptions<Result> {
  /** Whether a result, which must be plain JSON, is to be kept for later commands too. */
  readonly isStored?: (result: Result) => boolean;
  /** Whether to do the work even if an earlier command has stored its result. */
  readonly isFresh?: boolean;
}

/** Results that are slow to work out. Each is kept for as long as the files that it read are unchanged. */
export class Cache {
  private readonly entries = new Map<string, Entry>();

  /** @param folder Where results are stored from one command to the next. */
  constructor(private readonly folder?: string) {}

  /** @param key What is asked for, with all that the result depends on besides files. */
  async get<Result>(
    key: readonly unknown[],
    work: () => Result | Promise<Result>,
    options: CacheOptions<Result> = {},
  ): Promise<Result> {
    const name = digest(JSON.stringify(key));
    const inputs = new Inputs();
    let entry = this.entries.get(name);
    // Work that is still under way may yet read anything, so it serves only those who see the same files.
    if (!entry || !(entry.isDone ? inputs.match(entry.inputs.checksums) : entry.inputs.snapshot === inputs.snapshot)) {
      entry = { inputs, isDone: false, result: inputs.collect(() => this.loadOrDo(name, work, inputs, options)) };
      this.entries.set(name, entry);
    }
    try {
      const result = await entry.result;
      entry.isDone = true;
      return result as Result;
    } finally {
      noteInputs(entry.inputs.checksums);
    }
  }

  private async loadOrDo<Result>(
    name: string,
    work: () => Result | Promise<Result>,
    inputs: Inputs,
    { isStored, isFresh }: CacheOptions<Result>,
  ): Promise<Result> {
    if (this.folder === undefined || !isStored) return work();
    const file = join(this.folder, `${name}.json`);
    const stored = isFresh ? undefined : readScratch<StoredEntry<Result>>(file);
    if (stored?.tool === toolChecksum() && inputs.match(stored.checksums)) {
      noteInputs(stored.checksums);
      return stored.result;
    }
    const result = await work();
    const isSettled = isStored(result) && !inputs.checksums.has(CHANCE);
    writeScratch(file, isSettled ? { tool: toolChecksum(), checksums: [...inputs.checksums], result } : {});
    return result;
  }
}

let tool: string | undefined;

/** The version alone would miss a `git pull` between releases. Reading the files would slow every command. */
function toolChecksum(): string {
  tool ??= digest(
    PACKAGE.version,
    process.version,
    ...readdirSync(builtFile(''), { recursive: true, encoding: 'utf8' }).sort().map(stampOf),
  );
  return tool;
}

function stampOf(name: string): string {
  const stats = statSync(builtFile(name), { throwIfNoEntry: false });
  return stats?.isFile() ? `${name} ${stats.size} ${stats.mtimeMs}` : name;
}
