import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { noteInput } from '../files/inputs.js';
import { builtFile } from '../files/package.js';
import { isInside } from '../files/paths.js';
import { LIMITS } from '../model/limits.js';
import type { Place } from '../model/place.js';
import type { Fault } from '../model/run.js';
import { type ChildConfig, JOB_FILE } from './child/context.js';
import { type EventOf, eventsOf, type JournalEvent, type RawFault } from './child/events.js';
import { confinedStart, type Confinement } from './confinement.js';
import type { Catalogue } from './instrument/catalogue.js';
import type { RunLimits } from './run-options.js';

/** The programs in child/. */
export type ChildKind = 'record' | 'test' | 'play';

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

/** A child process and its temporary folder. It does one job, so nothing that the job leaves behind can reach another. */
export class Child {
  private static lastTurn: Promise<void> = Promise.resolve();
  private readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'workbook-run-')));
  private started?: { readonly process: ChildProcess; readonly exit: Promise<(number | null)[]> };

  constructor(
    private readonly kind: ChildKind,
    private readonly confinement?: Confinement,
  ) {}

  /** Starts the process ahead of its job, so that Node and Vitest have loaded by then. */
  warmUp(): this {
    if (!this.confinement?.takesTurns) this.started ??= this.start();
    return this;
  }

  /** Returns the URL to import it by. */
  addModule(text: string): string {
    const file = join(this.folder, 'bundle.mjs');
    writeFileSync(file, text);
    return pathToFileURL(file).href;
  }

  run<Job>(job: Job, limits: RunLimits): Promise<ChildResult> {
    if (!this.confinement?.takesTurns) return this.runNow(job, limits);
    const result = Child.lastTurn.then(() => this.runNow(job, limits));
    Child.lastTurn = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }

  private async runNow<Job>(job: Job, { seconds = LIMITS.runSeconds, signal }: RunLimits): Promise<ChildResult> {
    const kill = (): void => this.kill();
    try {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', kill);
      writeFileSync(join(this.folder, JOB_FILE), JSON.stringify({ seconds, job }));
      const { process: child, exit } = (this.started ??= this.start());
      child.stdin?.destroy();
      const [exitCode] = await exit;
      signal?.throwIfAborted();
      return { exitCode: exitCode ?? 1, segments: this.readJournal() };
    } finally {
      signal?.removeEventListener('abort', kill);
      await this.discard();
    }
  }

  /** Ends the process and whatever it has started, and removes the folder. */
  async discard(): Promise<void> {
    this.kill();
    await this.started?.exit;
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Files stand where pipes might, so that the child never waits on a parent that is busy. */
  private start(): NonNullable<Child['started']> {
    const isInteractive = this.kind === 'play';
    const config: ChildConfig = { parent: process.pid, folder: this.folder, isInteractive };
    const { flags = [], ...confined } = this.confinement ? confinedStart(this.confinement, this.folder) : {};
    const journal = openSync(join(this.folder, 'journal'), 'w');
    const errors = openSync(join(this.folder, 'errors'), 'w');
    try {
      const main = builtFile(`trace/child/${this.kind}-main.js`);
      const child = spawn(process.execPath, [HEAP_FLAG, STACK_FLAG, ...flags, main, JSON.stringify(config)], {
        stdio: isInteractive ? ['inherit', 'inherit', 'inherit', journal] : ['pipe', 'ignore', errors, journal],
        env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !FOREIGN_SETTING.test(name))),
        // A process group of its own lets whatever it starts be ended with it.
        detached: !isInteractive && process.platform !== 'win32',
        ...confined,
      });
      return { process: child, exit: once(child, 'exit') };
    } finally {
      closeSync(journal);
      closeSync(errors);
    }
  }

  private kill(): void {
    const child = this.started?.process;
    try {
      if (child?.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // It leads no group, or the group is empty by now.
      child?.kill('SIGKILL');
    }
  }

  private readJournal(): Segment[] {
    const segments: (Segment & { events: JournalEvent[] })[] = [];
    const lines = readFileSync(join(this.folder, 'journal'), 'utf8').split('\n').slice(0, -1);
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

/** The first fault among these events. `fallback` is its place when no line had been reached. */
export function faultIn(events: readonly JournalEvent[], catalogue: Catalogue, fallback: Place): Fault | undefined {
  const [fault] = eventsOf('fault', events);
  return fault && { kind: fault.kind, message: fault.message, ...(catalogue.place(fault.location) ?? fallback) };
}
