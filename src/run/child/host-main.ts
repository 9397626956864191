// A host's main thread. It runs none of the user's code, so it is always free to stop a thread that does.
import { MessageChannel, receiveMessageOnPort, SHARE_ENV, Worker } from 'node:worker_threads';
import { LIMITS } from '../../model/limits.js';
import { lineOf, OUT_OF_MEMORY, type RawFailure } from './events.js';
import { Journal } from './journal.js';
import { ExecutionPosition } from './position.js';
import type { Allowance } from './probe.js';
import type { ThreadData, ThreadMessage } from './thread.js';
import { watchOver } from './watchdog.js';

/** What a host's threads are for: `script-thread.ts` or `test-thread.ts`. */
export type Program = 'script' | 'test';

export interface HostConfig {
  readonly program: Program;
  /** Where V8's compiled form of Vitest is kept. */
  readonly cacheFile: string;
  readonly threadFlags: readonly string[];
}

interface JobOrder {
  readonly job: unknown;
  readonly allowance: Allowance;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

/** From the parent: a job to do, or how many threads to have ready. */
export type Order = JobOrder | { readonly spares: number };

/** To the parent: more of the journal. A host whose thread is `stuck` is of no more use. */
export interface Report {
  readonly lines: string;
  readonly ending?: 'done' | 'stuck';
}

const { program, cacheFile, threadFlags }: HostConfig = JSON.parse(process.argv[2] ?? '');
const [home, firstEnv] = [process.cwd(), { ...process.env }];
const spares: Thread[] = [];

class Thread {
  private readonly journal = new Journal(() => undefined);
  private readonly position = new ExecutionPosition();
  private readonly channel = new MessageChannel();
  private readonly reply = new Int32Array(new SharedArrayBuffer(4));
  private readonly worker: Worker;
  private stopWatching?: () => void;

  constructor() {
    const port = this.channel.port2;
    const { journal, position, reply } = this;
    const workerData: ThreadData = { port, reply, cacheFile, journal: journal.memory, position: position.memory };
    this.worker = new Worker(new URL(`${program}-thread.js`, import.meta.url), {
      workerData,
      transferList: [port],
      execArgv: [...threadFlags],
      // A thread with its own copy could not change the time zone.
      env: SHARE_ENV,
      // The watchdog enforces the limit on memory and knows the line. The heap's own limit is only a backstop.
      resourceLimits: { maxOldGenerationSizeMb: LIMITS.runMegabytes * 2 },
    });
    this.worker.on('error', (error: NodeJS.ErrnoException) => {
      if (error?.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      this.stop({ ...OUT_OF_MEMORY, location: position.location });
    });
  }

  run({ job, allowance, cwd, env }: JobOrder): void {
    enter(cwd, env);
    const message = 'The thread ended before the code had finished.';
    this.worker.on('exit', () => this.stop({ kind: 'exited', message, location: this.position.location }));
    this.channel.port1.on('message', (each: ThreadMessage) => this.hear(each));
    this.channel.port1.postMessage({ job, allowance });
    this.stopWatching = watchOver(this.worker, this.position, allowance.seconds, (failure) => this.stop(failure));
  }

  private hear({ lines = '', isLast, cwd }: ThreadMessage): void {
    if (cwd !== undefined) {
      process.chdir(cwd);
      Atomics.store(this.reply, 0, 1);
      Atomics.notify(this.reply, 0);
    } else if (isLast) this.finish({ lines, ending: 'done' });
    else report({ lines });
  }

  /** Ends the job from outside, with all that the thread had written. */
  private stop(failure: RawFailure): void {
    const unsent = this.journal.close();
    for (let next; this.stopWatching && (next = receiveMessageOnPort(this.channel.port1));) this.hear(next.message);
    this.finish({ lines: unsent + lineOf({ type: 'failure', ...failure }), ending: 'stuck' });
  }

  private finish(last: Report): void {
    if (!this.stopWatching) return;
    this.stopWatching();
    this.stopWatching = undefined;
    this.channel.port1.close();
    if (last.ending === 'stuck') return report(last);
    // The next thread takes its options from the environment, so this one must have no more say in it.
    void this.worker.terminate().then(() => {
      enter(home, firstEnv);
      report(last);
    });
  }
}

/** These two belong to the whole process, and so are set afresh for each job. */
function enter(cwd: string, env: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(process.env)) if (process.env[name] !== env[name]) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
}

function report(message: Report): void {
  // If it cannot be sent, the parent has gone, and so will this process.
  process.send?.(message, () => undefined);
}

function keepReady(count: number): void {
  while (spares.length < count) spares.push(new Thread());
}

function endWithParent(): void {
  process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL');
}

process.on('message', (order: Order) => {
  if ('spares' in order) return keepReady(order.spares);
  // Test files come several at a time, so the next one's thread starts up meanwhile.
  keepReady(program === 'test' ? 2 : 1);
  spares.shift()?.run(order);
});
process.on('disconnect', endWithParent);
if (!process.connected) endWithParent();
