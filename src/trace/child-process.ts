import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { noteInput } from '../files/inputs.js';
import { builtFile } from '../files/package.js';
import { isInside } from '../files/paths.js';
import { LIMITS } from '../model/limits.js';
import type { Place } from '../model/place.js';
import type { Fault } from '../model/run.js';
import { type ChildConfig, JOB_FILE, type Order } from './child/context.js';
import { type EventOf, eventsOf, type JournalEvent, type RawFault } from './child/events.js';
import { confinedStart, type Confinement } from './confinement.js';
import type { Catalogue } from './instrument/catalogue.js';
import type { RunLimits } from './run-options.js';

/** The programs in child/. A guarded one has locked what the tests rely on, and that cannot be undone. */
const PROGRAMS = { record: 'record', test: 'test', 'guarded test': 'test', play: 'play' } as const;
export type ChildKind = keyof typeof PROGRAMS;

/** The watchdog enforces the limit on memory and knows the line. The heap's own limit is only a backstop. */
const HEAP_FLAG = `--max-old-space-size=${LIMITS.runMegabytes * 2}`;
/** Twice Node's own, since instrumented functions need more room each. */
const STACK_FLAG = '--stack-size=2000';
const FOREIGN_SETTING = /^(VITEST|NODE_OPTIONS$|NODE_V8_COVERAGE$)/;

/** What the journal holds from one `begin` to the next. */
export interface Segment extends EventOf<'begin'> {
  readonly events: readonly JournalEvent[];
}

export interface ChildResult {
  readonly segments: readonly Segment[];
  readonly exitCode: number;
}

/** What a job asks of its process. */
export interface JobNeeds {
  /** Whatever a process is set up with for its first job, and keeps. A job with another set-up gets a new process. */
  readonly setUp?: unknown;
  /** Whether the process may be kept for later jobs, if it finds itself unchanged. */
  readonly isSelfContained?: boolean;
}

/** Does jobs one at a time, in a child process. It keeps the process only if a job has left nothing behind in it. */
export class Child {
  private static lastTurn: Promise<unknown> = Promise.resolve();
  private running?: RunningChild;

  constructor(
    readonly kind: ChildKind,
    private readonly confinement?: Confinement,
  ) {}

  get isStarted(): boolean {
    return this.running !== undefined;
  }

  /** Starts the process ahead of its job, so that Node and Vitest have loaded by then. */
  warmUp(): this {
    if (!this.confinement?.takesTurns) this.running ??= new RunningChild(this.kind, this.confinement);
    return this;
  }

  run<Job>(job: Job, limits: RunLimits, needs: JobNeeds = {}): Promise<ChildResult> {
    if (!this.confinement?.takesTurns) return this.runNow(job, limits, needs);
    const result = Child.lastTurn.then(() => this.runNow(job, limits, needs));
    Child.lastTurn = result.catch(() => undefined);
    return result;
  }

  async end(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.end();
  }

  /** For when this process is exiting, and cannot wait. */
  endNow(): void {
    this.running?.kill();
    this.running?.removeFolder();
  }

  private async runNow<Job>(job: Job, limits: RunLimits, needs: JobNeeds): Promise<ChildResult> {
    const { seconds = LIMITS.runSeconds, signal } = limits;
    signal?.throwIfAborted();
    if (this.running?.canTake(needs) === false) await this.end();
    const running = (this.running ??= new RunningChild(this.kind, this.confinement));
    const kill = (): void => running.kill();
    let exitCode: number | undefined = 1;
    try {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', kill);
      const isLast = this.confinement !== undefined || !needs.isSelfContained;
      exitCode = await running.do({ job, seconds, isLast, cwd: this.confinement?.home ?? process.cwd() }, needs);
      signal?.throwIfAborted();
      return { exitCode: exitCode ?? 0, segments: running.readJournal() };
    } finally {
      signal?.removeEventListener('abort', kill);
      if (exitCode !== undefined || signal?.aborted) await this.end();
    }
  }
}

/** A child process and its temporary folder. Files stand where pipes might, so that it never waits on a busy parent. */
class RunningChild {
  private readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'workbook-run-')));
  private readonly environment = environmentNow();
  private readonly process: ChildProcess;
  private readonly exit: Promise<number>;
  private setUp?: string;

  constructor(kind: ChildKind, confinement?: Confinement) {
    const isInteractive = kind === 'play';
    const config: ChildConfig = { parent: process.pid, folder: this.folder, isInteractive };
    const { flags = [], ...confined } = confinement ? confinedStart(confinement, this.folder) : {};
    const journal = openSync(join(this.folder, 'journal'), 'a');
    const errors = openSync(join(this.folder, 'errors'), 'w');
    try {
      const main = builtFile(`trace/child/${PROGRAMS[kind]}-main.js`);
      this.process = spawn(process.execPath, [HEAP_FLAG, STACK_FLAG, ...flags, main, JSON.stringify(config)], {
        stdio: isInteractive
          ? ['inherit', 'inherit', 'inherit', journal, 'ipc']
          : ['ignore', 'ignore', errors, journal, 'ipc'],
        env: this.environment,
        // Windows will not remove a folder that a process is waiting in.
        cwd: tmpdir(),
        // A process group of its own lets whatever it starts be ended with it.
        detached: !isInteractive && process.platform !== 'win32',
        ...confined,
      });
    } finally {
      closeSync(journal);
      closeSync(errors);
    }
    this.exit = once(this.process, 'exit').then(([code]) => code ?? 1);
    this.process.unref();
    this.process.channel?.unref();
  }

  canTake({ setUp = null }: JobNeeds): boolean {
    const isSetUpOtherwise = this.setUp !== undefined && this.setUp !== JSON.stringify(setUp);
    return this.process.connected && !isSetUpOtherwise && isDeepStrictEqual(this.environment, environmentNow());
  }

  /** Gives the exit code, or nothing if the process is waiting for another job. */
  async do<Job>(order: Order<Job>, { setUp = null }: JobNeeds): Promise<number | undefined> {
    this.setUp = JSON.stringify(setUp);
    writeFileSync(join(this.folder, JOB_FILE), JSON.stringify(order));
    this.process.ref();
    // If it cannot be sent, the process has ended, and its journal tells how.
    this.process.send('job', () => undefined);
    const isWaiting = order.isLast ? [] : [once(this.process, 'message').then(() => undefined)];
    return Promise.race([this.exit, ...isWaiting]).finally(() => this.process.unref());
  }

  async end(): Promise<void> {
    this.process.ref();
    this.kill();
    await this.exit;
    this.removeFolder();
  }

  /** Ends the process, and whatever it has started. */
  kill(): void {
    try {
      if (this.process.pid) process.kill(-this.process.pid, 'SIGKILL');
    } catch {
      // It leads no group, or the group is empty by now.
      this.process.kill('SIGKILL');
    }
  }

  removeFolder(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** What it has written since this was last asked. */
  readJournal(): Segment[] {
    const segments: (Segment & { events: JournalEvent[] })[] = [];
    const lines = readFileSync(join(this.folder, 'journal'), 'utf8').split('\n').slice(0, -1);
    truncateSync(join(this.folder, 'journal'));
    for (const line of lines) {
      const event: JournalEvent = JSON.parse(line);
      if (event.type === 'begin') segments.push({ ...event, events: [] });
      else if (event.type !== 'read') segments.at(-1)?.events.push(event);
      else if (!isInside(this.folder, event.path) && !event.path.includes(`${sep}node_modules${sep}`))
        noteInput(event.path);
    }
    const last = segments.at(-1);
    if (!last) throw new Error(`The child process did not start.\n${this.errorOutput()}`);
    if (!last.events.some(({ type }) => type === 'end' || type === 'fault'))
      last.events.push({ type: 'fault', ...this.crash() });
    return segments;
  }

  /** Why the process ended with no last word. */
  private crash(): RawFault {
    return /out of memory|invalid (size|array length|table size)/i.test(this.errorOutput())
      ? {
          kind: 'out-of-memory',
          message: `The code went past the limit on memory, ${LIMITS.runMegabytes} MB.`,
          location: 0,
        }
      : { kind: 'exited', message: 'The process ended before the code had finished.', location: 0 };
  }

  private errorOutput(): string {
    return readFileSync(join(this.folder, 'errors'), 'utf8');
  }
}

function environmentNow(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !FOREIGN_SETTING.test(name)));
}

/** The first fault among these events. `fallback` is its place when no line had been reached. */
export function faultIn(events: readonly JournalEvent[], catalogue: Catalogue, fallback: Place): Fault | undefined {
  const [fault] = eventsOf('fault', events);
  return fault && { kind: fault.kind, message: fault.message, ...(catalogue.place(fault.location) ?? fallback) };
}
