import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import module from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import threads, { getEnvironmentData, setEnvironmentData, Worker } from 'node:worker_threads';
import type { RawFault } from './events.js';
import { Journal } from './journal.js';
import { ExecutionPosition } from './position.js';
import type { ProcessState } from './process-state.js';

export const JOB_FILE = 'job.json';
const SHARED = 'workbook child context';
/** Node never unloads a module, so a process grows with each job. */
const MOST_BYTES_TO_GO_ON = 250 * 2 ** 20;

/** What the parent writes into the job file. */
export interface Order<Job> {
  readonly job: Job;
  readonly seconds: number;
  readonly cwd: string;
  /** Whether the process is to end with this job. */
  readonly isLast: boolean;
}

/** What every child process is told as it starts. */
export interface ChildConfig {
  readonly parent: number;
  /** The temporary folder that holds the job and the journal. */
  readonly folder: string;
  /** Whether it shares the terminal, and so may wait for input as long as it likes. */
  readonly isInteractive: boolean;
}

interface Shared {
  readonly config: ChildConfig;
  readonly journal: SharedArrayBuffer;
  readonly position: SharedArrayBuffer;
}

/** The child process as seen from inside, by its main thread or by the watchdog's. */
export class ChildContext {
  readonly config: ChildConfig;
  readonly journal: Journal;
  readonly position: ExecutionPosition;
  private readonly tellParent = process.send?.bind(process);
  private readonly home = process.cwd();
  private isLastJob = true;
  private modules = 0;

  private constructor(
    shared: Shared,
    private readonly watchdog?: Worker,
  ) {
    this.config = shared.config;
    this.journal = new Journal(shared.journal);
    this.position = new ExecutionPosition(shared.position);
  }

  /** For the main thread: starts the watchdog. */
  static open(): ChildContext {
    const config: ChildConfig = JSON.parse(process.argv[2] ?? '');
    const shared = { config, journal: new Journal().memory, position: new ExecutionPosition().memory };
    setEnvironmentData(SHARED, shared);
    const context = new ChildContext(shared, new Worker(new URL('watchdog.js', import.meta.url), { execArgv: [] }));
    context.watchdog?.unref();
    if ('permission' in process) refuseThreads();
    // The code would take this for a sign that it has a parent to talk to.
    delete process.send;
    return context;
  }

  /** For the watchdog's thread. */
  static join(): ChildContext {
    return new ChildContext(getEnvironmentData(SHARED) as Shared);
  }

  /** Ends the process in a way that no `catch` or `finally` can put off. */
  stop(fault: RawFault): void {
    this.journal.close({ type: 'fault', ...fault });
    process.kill(process.pid, 'SIGKILL');
  }

  /** Waits for the parent to say that the job file is ready, and starts the limits. */
  async nextJob<Job>(): Promise<Job> {
    const abandon = (): void => this.abandon();
    if (!process.connected) abandon();
    process.on('disconnect', abandon);
    await once(process, 'message');
    process.off('disconnect', abandon);
    const order: Order<Job> = JSON.parse(readFileSync(join(this.config.folder, JOB_FILE), 'utf8'));
    this.isLastJob = order.isLast;
    if (order.cwd !== process.cwd()) process.chdir(order.cwd);
    this.watchdog?.postMessage(order.seconds);
    return order.job;
  }

  /** Gives the URL by which to import this text. */
  addModule(text: string): string {
    const file = join(this.config.folder, 'bundle.mjs');
    writeFileSync(file, text);
    return `${pathToFileURL(file).href}?${++this.modules}`;
  }

  /** Ends the job. Unless the process is as it was before, that ends too, whatever timers or threads remain. */
  finish(before: ProcessState): void {
    if (this.isLastJob || process.memoryUsage.rss() > MOST_BYTES_TO_GO_ON || !before.isUnchanged()) {
      this.journal.close({ type: 'end' });
      process.kill(process.pid, 'SIGKILL');
    }
    this.journal.write({ type: 'end' });
    this.journal.flush();
    this.position.beginSegment();
    this.watchdog?.postMessage(undefined);
    process.chdir(this.home);
    // If the parent has gone, `nextJob` sees to that.
    this.tellParent?.('waiting', () => undefined);
  }

  /** Does the parent's tidying, when the parent has died. */
  abandon(): void {
    try {
      rmSync(this.config.folder, { recursive: true, force: true });
    } finally {
      const leadsGroup = !this.config.isInteractive && process.platform !== 'win32';
      process.kill(leadsGroup ? -process.pid : process.pid, 'SIGKILL');
    }
  }
}

/** Node's permission model does not follow a process into the threads that it starts. */
function refuseThreads(): void {
  function refuse(): never {
    throw new Error('Handed-in code may start no thread.');
  }
  Object.assign(threads, { Worker: refuse });
  Object.assign(module, { register: refuse });
  module.syncBuiltinESMExports();
}
