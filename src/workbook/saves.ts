import { once } from 'node:events';
import { release } from 'node:os';
import { dirname, relative, resolve, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isInside } from '../files/paths.js';
import type { Answer } from './answer.js';

/**
 * An editor's save may be several changes, such as a write and a rename. They count as one if they come this close.
 * It must exceed the 50 ms for which chokidar drops further changes to a file, or the last of them could go unread.
 */
const QUIET_MILLISECONDS = 65;
const EDITOR_LITTER = /^\.|^node_modules$|~$|\.(tmp|sw.)$|___jb_\w+___$|^4913$/;

/** Tells of each save in a student's folder. */
export class Saves {
  #change = new AbortController();
  #timer?: NodeJS.Timeout;
  readonly #watcher: FSWatcher;
  readonly #alsoWatched = new Set<string>();

  /** @param poll Whether to look for changes by polling. Under WSL, where Windows' drives tell of none, it always does. */
  constructor(
    private readonly answer: Answer,
    poll: boolean,
    onError: (error: unknown) => void,
  ) {
    // The parent is watched, so that the folder is found again after a `reset` has replaced it.
    this.#watcher = watch(dirname(answer.folder), {
      ignoreInitial: true,
      ignored: (path) => !this.#matters(path),
      usePolling: poll || /microsoft/i.test(release()),
    });
    this.#watcher.on('error', onError).on('all', () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#change.abort(), QUIET_MILLISECONDS);
    });
  }

  async ready(): Promise<void> {
    await once(this.#watcher, 'ready');
  }

  /** A signal that is aborted at the next save. */
  untilNext(): AbortSignal {
    this.#change = new AbortController();
    return this.#change.signal;
  }

  /** Watches files from outside the folder too, such as those that a diagram includes. */
  alsoWatch(files: readonly string[]): void {
    const fresh = files.filter((file) => !this.#matters(file));
    for (const file of fresh) this.#alsoWatched.add(file);
    this.#watcher.add(fresh);
  }

  #matters(path: string): boolean {
    const { folder, pictures } = this.answer;
    const native = resolve(path);
    if (native === dirname(folder) || this.#alsoWatched.has(native)) return true;
    return (
      isInside(folder, native) &&
      !isInside(pictures, native) &&
      !relative(folder, native)
        .split(sep)
        .some((name) => EDITOR_LITTER.test(name))
    );
  }
}
