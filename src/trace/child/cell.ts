import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { getEnvironmentData, setEnvironmentData, Worker } from 'node:worker_threads';
import type { Trouble } from './events.js';
import { Journal } from './journal.js';
import { Vitals } from './vitals.js';

export const JOB_FILE = 'job.json';
const SHARED = 'workbook cell';

/** What every child process is told. */
export interface Terms {
  readonly parent: number;
  /** The temporary folder that holds the job and the journal. */
  readonly folder: string;
  readonly seconds: number;
  /** Whether it shares the terminal, and so may wait for input as long as it likes. */
  readonly isInteractive: boolean;
}

interface Shared {
  readonly terms: Terms;
  readonly journal: SharedArrayBuffer;
  readonly vitals: SharedArrayBuffer;
}

/** The child process as seen from inside, by any of its threads. */
export class Cell {
  readonly terms: Terms;
  readonly journal: Journal;
  readonly vitals: Vitals;

  private constructor(shared: Shared) {
    this.terms = shared.terms;
    this.journal = new Journal(shared.journal);
    this.vitals = new Vitals(shared.vitals);
  }

  /** For the main thread: reads the job, and starts the watchdog. */
  static open<Job>(): { cell: Cell; job: Job } {
    const { terms, job } = JSON.parse(readFileSync(join(process.argv[2] ?? '', JOB_FILE), 'utf8'));
    setEnvironmentData(SHARED, { terms, journal: new Journal().memory, vitals: new Vitals().memory });
    new Worker(new URL('watchdog.js', import.meta.url), { execArgv: [] }).unref();
    return { cell: Cell.join(), job };
  }

  /** For any thread that was started after `open`. */
  static join(): Cell {
    return new Cell(getEnvironmentData(SHARED) as Shared);
  }

  /** Ends the process in a way that no `catch` or `finally` can put off. */
  stop(trouble: Trouble): void {
    this.journal.close({ type: 'fault', ...trouble });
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
      rmSync(this.terms.folder, { recursive: true, force: true });
    } finally {
      const leadsGroup = !this.terms.isInteractive && process.platform !== 'win32';
      process.kill(leadsGroup ? -process.pid : process.pid, 'SIGKILL');
    }
  }
}
