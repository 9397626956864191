import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtFile } from '../files/package.js';
import { LIMITS } from '../model/limits.js';
import type { Place } from '../model/place.js';
import type { Fault } from '../model/run.js';
import { JOB_FILE, type Terms } from './child/cell.js';
import { type EventOf, eventsOf, type JournalEvent, type Trouble } from './child/events.js';
import type { Catalogue } from './instrument/catalogue.js';
import type { RunOptions } from './run-options.js';

/** The watchdog enforces the limit on memory and knows the line. The heap's own limit is only a backstop. */
const HEAP_FLAG = `--max-old-space-size=${LIMITS.runMegabytes * 2}`;
/** Twice Node's own, since instrumented functions need more room each. */
const STACK_FLAG = '--stack-size=2000';
const FOREIGN_SETTING = /^(VITEST|NODE_OPTIONS$|NODE_V8_COVERAGE$)/;

/** What the journal holds from one `begin` to the next. */
export interface Stretch extends EventOf<'begin'> {
  readonly events: readonly JournalEvent[];
}

export interface Outcome {
  readonly stretches: readonly Stretch[];
  readonly exitCode: number;
}

/** A temporary folder, and the child processes that work from it. */
export class Sandbox {
  private constructor(
    readonly folder: string,
    private readonly options: RunOptions,
  ) {}

  static async use<Result>(options: RunOptions, work: (sandbox: Sandbox) => Promise<Result>): Promise<Result> {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'workbook-run-')));
    try {
      return await work(new Sandbox(folder, options));
    } finally {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  /** Returns the URL to import it by. */
  addModule(text: string): string {
    const file = join(this.folder, 'bundle.mjs');
    writeFileSync(file, text);
    return pathToFileURL(file).href;
  }

  /** Runs one of the programs in child/ to its end. */
  async run<Job>(main: string, job: Job, isInteractive = false): Promise<Outcome> {
    const { folder, options } = this;
    options.signal?.throwIfAborted();
    const terms: Terms = { parent: process.pid, folder, isInteractive, seconds: options.seconds ?? LIMITS.runSeconds };
    writeFileSync(join(folder, JOB_FILE), JSON.stringify({ terms, job }));
    const child = this.start(main, isInteractive);
    const kill = (): void => killWithDescendants(child);
    options.signal?.addEventListener('abort', kill);
    const [exitCode] = await once(child, 'exit').finally(() => options.signal?.removeEventListener('abort', kill));
    kill();
    options.signal?.throwIfAborted();
    return { exitCode: exitCode ?? 1, stretches: this.readJournal() };
  }

  /** Files stand where pipes might, so that the child never waits on a parent that is busy. */
  private start(main: string, isInteractive: boolean): ChildProcess {
    const journal = openSync(join(this.folder, 'journal'), 'w');
    const errors = openSync(join(this.folder, 'errors'), 'w');
    try {
      return spawn(process.execPath, [HEAP_FLAG, STACK_FLAG, builtFile(`trace/child/${main}`), this.folder], {
        stdio: isInteractive ? ['inherit', 'inherit', 'inherit', journal] : ['ignore', 'ignore', errors, journal],
        env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !FOREIGN_SETTING.test(name))),
        // A process group of its own lets whatever it starts be ended with it.
        detached: !isInteractive && process.platform !== 'win32',
      });
    } finally {
      closeSync(journal);
      closeSync(errors);
    }
  }

  private readJournal(): Stretch[] {
    const stretches: (Stretch & { events: JournalEvent[] })[] = [];
    const lines = readFileSync(join(this.folder, 'journal'), 'utf8').split('\n').slice(0, -1);
    for (const line of lines) {
      const event: JournalEvent = JSON.parse(line);
      if (event.type === 'begin') stretches.push({ ...event, events: [] });
      else stretches.at(-1)?.events.push(event);
    }
    const last = stretches.at(-1);
    if (!last) throw new Error(`The child process did not start.\n${this.errorOutput()}`);
    if (!last.events.some(({ type }) => type === 'end' || type === 'fault'))
      last.events.push({ type: 'fault', ...this.crash() });
    return stretches;
  }

  /** Why the process ended with no last word. */
  private crash(): Trouble {
    return /out of memory|invalid (size|array length|table size)/i.test(this.errorOutput())
      ? {
          kind: 'out-of-memory',
          message: `The code went past the limit on memory, ${LIMITS.runMegabytes} MB.`,
          spot: 0,
        }
      : { kind: 'exited', message: 'The process ended before the code had finished.', spot: 0 };
  }

  private errorOutput(): string {
    return readFileSync(join(this.folder, 'errors'), 'utf8');
  }
}

/** The first fault among these events. `fallback` is its place when no line had been reached. */
export function faultIn(events: readonly JournalEvent[], catalogue: Catalogue, fallback: Place): Fault | undefined {
  const [fault] = eventsOf('fault', events);
  return fault && { kind: fault.kind, message: fault.message, ...(catalogue.place(fault.spot) ?? fallback) };
}

function killWithDescendants(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // It leads no group, or the group is empty by now.
    child.kill('SIGKILL');
  }
}
