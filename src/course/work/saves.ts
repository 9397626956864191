import { once } from 'node:events';
import { statSync } from 'node:fs';
import { release } from 'node:os';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isInside } from '../../files/paths.js';
import type { Submission } from '../submission.js';

/**
 * An editor's save may be several changes, such as a write and a rename. They count as one if they come this close.
 * It must exceed the 50 ms for which chokidar drops further changes to a file, or the last of them could go unread.
 */
const QUIET_MILLISECONDS = 65;
const EDITOR_LITTER = /^\.|^node_modules$|~$|\.(tmp|sw.)$|___jb_\w+___$|^4913$/;

/** Tells of each save in a student's folder, and of each chapter that they begin. */
export class Saves {
  #change = new AbortController();
  #timer?: NodeJS.Timeout;
  #watcher: FSWatcher;
  #isClosed = false;
  readonly #alsoWatched = new Set<string>();

  /** @param poll Whether to look for changes by polling. Under WSL, where Windows' drives tell of none, it always does. */
  constructor(
    private readonly submission: Submission,
    private readonly poll: boolean,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#watcher = this.#start();
  }

  async ready(): Promise<void> {
    await once(this.#watcher, 'ready');
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#watcher.close();
  }

  /** A signal that is aborted at the next save. */
  untilNext(): AbortSignal {
    this.#change = new AbortController();
    return this.#change.signal;
  }

  /** Watches files from outside the folder too, such as those that a diagram includes. */
  alsoWatch(files: readonly string[]): void {
    const fresh = files.filter(
      (file) =>
        !this.#matters(file) && !isInside(this.submission.folder, file) && !file.split(sep).includes('node_modules'),
    );
    for (const file of fresh) this.#alsoWatched.add(file);
    this.#watcher.add(fresh);
  }

  /** A `reset` puts a new folder under the old name. The system would go on telling of the old one, in its backup. */
  #start(): FSWatcher {
    const { folder } = this.submission;
    const identity = (): bigint | undefined => statSync(folder, { bigint: true, throwIfNoEntry: false })?.ino;
    const watched = identity();
    const watcher = watch([dirname(folder), ...this.#alsoWatched], {
      ignoreInitial: true,
      ignored: (path) => !this.#matters(path),
      usePolling: this.poll || /microsoft/i.test(release()),
    });
    const restartIfReplaced = async (): Promise<void> => {
      // Polling goes by name, and so finds the new folder by itself.
      if (watcher.options.usePolling || watcher.closed || [watched, undefined].includes(identity())) return;
      await watcher.close();
      if (!this.#isClosed) this.#watcher = this.#start().once('ready', () => this.#saved());
    };
    return watcher
      .on('error', this.onError)
      .on('all', () => this.#saved())
      .on('raw', () => setImmediate(() => restartIfReplaced().catch(this.onError)));
  }

  #saved(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#change.abort(), QUIET_MILLISECONDS);
  }

  #matters(path: string): boolean {
    const { folder, pictures } = this.submission;
    const native = resolve(path);
    if (native === dirname(folder) || this.#alsoWatched.has(native)) return true;
    if (dirname(native) === dirname(folder)) return !EDITOR_LITTER.test(basename(native));
    return (
      isInside(folder, native) &&
      !isInside(pictures, native) &&
      !relative(folder, native)
        .split(sep)
        .some((name) => EDITOR_LITTER.test(name))
    );
  }
}
