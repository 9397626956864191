import { existsSync, readFileSync, rmSync } from 'node:fs';
import module from 'node:module';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import threads, { getEnvironmentData, setEnvironmentData, Worker } from 'node:worker_threads';
import type { RawFault } from './events.js';
import { Journal } from './journal.js';
import { ExecutionPosition } from './position.js';

export const JOB_FILE = 'job.json';
const SHARED = 'workbook child context';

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

  private constructor(shared: Shared) {
    this.config = shared.config;
    this.journal = new Journal(shared.journal);
    this.position = new ExecutionPosition(shared.position);
  }

  /** For the main thread: starts the watchdog, and waits for the job. The parent closes standard input to send it. */
  static async open<Job>(): Promise<{ context: ChildContext; job: Job }> {
    const config: ChildConfig = JSON.parse(process.argv[2] ?? '');
    setEnvironmentData(SHARED, { config, journal: new Journal().memory, position: new ExecutionPosition().memory });
    const watchdog = new Worker(new URL('watchdog.js', import.meta.url), { execArgv: [] });
    if ('permission' in process) refuseThreads();
    const context = ChildContext.join();
    const file = join(config.folder, JOB_FILE);
    if (!config.isInteractive) await text(process.stdin);
    if (!existsSync(file)) context.abandon();
    const { seconds, job } = JSON.parse(readFileSync(file, 'utf8'));
    watchdog.postMessage(seconds);
    watchdog.unref();
    return { context, job };
  }

  /** For any thread that was started after `open`. */
  static join(): ChildContext {
    return new ChildContext(getEnvironmentData(SHARED) as Shared);
  }

  /** Ends the process in a way that no `catch` or `finally` can put off. */
  stop(fault: RawFault): void {
    this.journal.close({ type: 'fault', ...fault });
    process.kill(process.pid, 'SIGKILL');
  }

  /** Ends the process when its work is done, whatever timers or threads remain. */
  finish(): void {
    this.journal.close({ type: 'end' });
    process.kill(process.pid, 'SIGKILL');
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
