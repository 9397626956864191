// What a piece of work has read. Every reader in files/ reports here, so no caller has to list its own inputs.
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { LIMITS } from '../model/limits.js';
import { digest } from './digest.js';

interface Content {
  /** Of a file's bytes, of a folder's names, or of the reason why there is neither. */
  readonly checksum: string;
  readonly bytes?: Buffer;
}

/** No file has this path. */
export const CHANCE = '';

/** What an editor has open, by path. It is read in place of what is on the disk. */
export const openFiles: Map<string, Buffer> = new Map();

const active = new AsyncLocalStorage<Inputs>();

/** The files and folders that one piece of work has read or looked for, each with its checksum at that time. */
export class Inputs {
  readonly checksums = new Map<string, string>();

  /** @param snapshot What has been read so far. Work inside other work shares it, and so sees the same text. */
  constructor(readonly snapshot: Map<string, Content> = active.getStore()?.snapshot ?? new Map()) {}

  /** Does some work, and notes what it reads. Whatever work this is part of has then read the same. */
  async collect<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await active.run(this, work);
    } finally {
      noteInputs(this.checksums);
    }
  }

  /** Whether these files and folders are as they were. */
  match(checksums: Iterable<readonly [string, string]>): boolean {
    return [...checksums].every(([path, checksum]) => this.contentOf(path).checksum === checksum);
  }

  /** The files among them that exist. */
  get files(): string[] {
    return [...this.checksums.keys()].filter((path) => this.contentOf(path).bytes);
  }

  contentOf(path: string): Content {
    const content = this.snapshot.get(path) ?? readContent(path);
    this.snapshot.set(path, content);
    return content;
  }
}

/** Makes the work in hand depend on a file or folder, which need not exist. Gives a file's bytes, if there is such work. */
export function noteInput(path: string): Buffer | undefined {
  const inputs = active.getStore();
  if (!inputs) return undefined;
  const { checksum, bytes } = inputs.contentOf(path);
  inputs.checksums.set(path, checksum);
  return bytes;
}

export function noteInputs(checksums: Iterable<readonly [string, string]>): void {
  for (const [path, checksum] of checksums) active.getStore()?.checksums.set(path, checksum);
}

/** The work in hand might come out otherwise with the very same files. So its result serves this request, and no other. */
export function noteChance(): void {
  const inputs = active.getStore();
  if (inputs && !inputs.snapshot.has(CHANCE)) inputs.snapshot.set(CHANCE, { checksum: randomUUID() });
  noteInput(CHANCE);
}

/** Work that writes a file must be done again if the file is changed or removed. */
export function noteOutput(file: string): void {
  const inputs = active.getStore();
  for (const path of [file, dirname(file)]) inputs?.snapshot.delete(path);
  if (inputs?.checksums.has(dirname(file))) noteInput(dirname(file));
  noteInput(file);
}

/** Does some work that no result depends on. */
export function untracked<Result>(work: () => Result): Result {
  return active.exit(work);
}

function readContent(path: string): Content {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory())
      return {
        checksum: digest(
          ...readdirSync(path)
            .filter((name) => !name.startsWith('.'))
            .sort(),
        ),
      };
    if (!stats?.isFile()) return { checksum: 'no file' };
    if (stats.size > LIMITS.sourceBytes) return { checksum: `${stats.size} bytes at ${stats.mtimeMs}` };
    const bytes = openFiles.get(path) ?? readFileSync(path);
    return { checksum: digest(bytes), bytes };
  } catch (error) {
    return { checksum: String((error as NodeJS.ErrnoException).code) };
  }
}
