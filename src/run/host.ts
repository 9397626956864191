// Code is run in a child process, the host, which gives each job a thread of its own and never uses that thread again.
// So a job has fresh globals and fresh modules, Node's own among them, and there is nothing to clean up after it.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { sep } from 'node:path';
import { cacheFileFor } from '../files/cached-script.js';
import { noteChance, noteInput } from '../files/inputs.js';
import { builtFile } from '../files/package.js';
import { LIMITS } from '../model/limits.js';
import { eventsOf, OUT_OF_MEMORY, type RawFailure, type Segment, segmentsIn } from './child/events.js';
import type { HostConfig, Order, Program, Report } from './child/host-main.js';
import type { Allowance } from './child/probe.js';
import { confinedEnvironment, type Confinement, confiningFlags } from './confinement.js';
import type { RunLimits } from './run-options.js';

const MOST_IDLE_OF_A_PROGRAM = 2;
const ERROR_OUTPUT_KEPT = 10_000;
const FOREIGN_SETTING = /^(VITEST|NODE_OPTIONS$|NODE_V8_COVERAGE$)/;

const idle: Host[] = [];
let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * Starts a host for each of these programs, with threads that are ready for their jobs. One that waits does not keep
 * this process alive.
 */
export function warmUp(programs: readonly Program[], threads: number): void {
  idle.push(...programs.map((program) => take(program).prepare(threads)));
}

/** Gives back the memory of the hosts that are waiting. */
export async function endIdleHosts(): Promise<void> {
  await Promise.all(idle.splice(0).map((host) => host.end()));
}

/** Does some work with a host, which starts up while the work is getting its first job ready. */
export function withHost<Result>(
  program: Program,
  confinement: Confinement | undefined,
  work: (host: Host) => Promise<Result>,
): Promise<Result> {
  const now = async (): Promise<Result> => {
    const host = (confinement ? new Host(program, confinement) : take(program)).prepare(1);
    try {
      return await work(host);
    } finally {
      if (!confinement && idle.filter((each) => each.program === program).length < MOST_IDLE_OF_A_PROGRAM)
        idle.push(host);
      else await host.end();
    }
  };
  if (!confinement?.takesTurns) return now();
  const result = lastTurn.then(now);
  lastTurn = result.catch(() => undefined);
  return result;
}

function take(program: Program): Host {
  const index = idle.findLastIndex((host) => host.program === program);
  return (index >= 0 && idle.splice(index, 1)[0]) || new Host(program);
}

/** The parent's side of a host. If the process ends or is stuck, the next job starts another. */
export class Host {
  private child?: ChildProcess;
  private errorOutput = '';

  constructor(
    readonly program: Program,
    private readonly confinement?: Confinement,
  ) {}

  prepare(threads: number): this {
    this.send({ spares: threads });
    return this;
  }

  /** Gives the job's journal. Unless its last event is `end`, the job was cut short, and that event says why. */
  async run<Job>(job: Job, limits: RunLimits): Promise<Segment[]> {
    const { signal } = limits;
    signal?.throwIfAborted();
    const cwd = this.confinement?.home ?? process.cwd();
    const child = this.send({ job, allowance: allowanceOf(limits), cwd, env: this.environment() });
    let journal = '';
    const outcome = await new Promise<'done' | 'stuck' | 'gone'>((resolve) => {
      const finish = (how: 'done' | 'stuck' | 'gone'): void => {
        signal?.removeEventListener('abort', abort);
        child.off('close', gone).off('message', hear).unref();
        resolve(how);
      };
      const [abort, gone] = [(): void => finish('stuck'), (): void => finish('gone')];
      const hear = ({ lines, ending }: Report): void => {
        journal += lines;
        if (ending) finish(ending);
      };
      signal?.addEventListener('abort', abort);
      child.once('close', gone).on('message', hear).ref();
    });
    if (outcome !== 'done') await this.end();
    signal?.throwIfAborted();

    const segments = segmentsIn(journal);
    const last = segments.at(-1);
    if (!last) throw new Error(`The child process did not start.\n${journal}${this.errorOutput}`);
    if (outcome === 'gone') last.events.push({ type: 'failure', ...this.crash() });
    const events = segments.flatMap((segment) => segment.events);
    for (const { path } of eventsOf('read', events)) if (!path.includes(`${sep}node_modules${sep}`)) noteInput(path);
    if (eventsOf('failure', events).some(({ isInconclusive }) => isInconclusive)) noteChance();
    return segments;
  }

  /** Ends the process, and whatever it has started. */
  async end(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (!child?.pid) return;
    const exit = child.exitCode === null && child.signalCode === null && once(child, 'exit');
    child.ref();
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // It leads no group, or the group is empty by now.
      child.kill('SIGKILL');
    }
    await exit;
  }

  private send(order: Order): ChildProcess {
    if (!this.child?.connected) this.child = this.start();
    // If it cannot be sent, the process has ended, which `run` hears of anyway.
    this.child.send(order, () => undefined);
    return this.child;
  }

  private start(): ChildProcess {
    const cacheFile = cacheFileFor(builtFile('run/child/vitest.bundle.cjs'));
    const flags = this.confinement ? confiningFlags(this.confinement, cacheFile) : [];
    const config: HostConfig = { program: this.program, cacheFile, threadFlags: flags };
    // The host may start threads. The threads, which run the code, may not.
    const hostFlags = flags.length > 0 ? [...flags, '--allow-worker'] : [];
    const child = spawn(process.execPath, [...hostFlags, builtFile('run/child/host-main.js'), JSON.stringify(config)], {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      serialization: 'advanced',
      env: this.environment(),
      // Windows will not remove a folder that a process is waiting in.
      cwd: this.confinement?.home ?? tmpdir(),
      // A process group of its own lets whatever it starts be ended with it.
      detached: process.platform !== 'win32',
    });
    this.errorOutput = '';
    child.stderr?.on('data', (text) => (this.errorOutput = `${this.errorOutput}${text}`.slice(0, ERROR_OUTPUT_KEPT)));
    for (const handle of [child, child.channel, child.stderr as Socket | null]) handle?.unref();
    return child;
  }

  private environment(): NodeJS.ProcessEnv {
    return this.confinement ? confinedEnvironment(this.confinement) : environmentForChild();
  }

  /** Why the process ended with no last word. */
  private crash(): RawFailure {
    const message = 'The process ended before the code had finished.';
    return /out of memory|invalid (size|array length|table size)/i.test(this.errorOutput)
      ? { ...OUT_OF_MEMORY, location: 0 }
      : { kind: 'exited', message, location: 0, isInconclusive: true };
  }
}

/** Whoever gives a time limit of their own expects slow code. */
export function allowanceOf({ seconds, isThorough = seconds !== undefined }: RunLimits): Allowance {
  return { seconds: seconds ?? LIMITS.runSeconds, isThorough };
}

export function environmentForChild(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !FOREIGN_SETTING.test(name)));
}
