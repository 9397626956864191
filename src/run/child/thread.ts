// A host's thread, as seen from inside. It is made to look like the main thread of a process of its own.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import threads, { type MessagePort } from 'node:worker_threads';
import { LIMITS } from '../../model/limits.js';
import { cutOff } from './cut-off.js';
import type { JournalEvent } from './events.js';
import { Journal } from './journal.js';
import { ExecutionPosition } from './position.js';
import { type Allowance, Probe } from './probe.js';

export interface ThreadData {
  readonly port: MessagePort;
  /** The host sets it to 1 when it has changed folder. */
  readonly reply: Int32Array;
  readonly journal: SharedArrayBuffer;
  readonly position: SharedArrayBuffer;
  readonly cacheFile: string;
}

/** To the host: more of the journal, or a folder to change to, which only a main thread can do. */
export interface ThreadMessage {
  readonly lines?: string;
  readonly isLast?: boolean;
  readonly cwd?: string;
}

const READERS = /^(readFile|readdir|open|opendir|exists|access|l?stat|createReadStream)(Sync)?$/;

const { port, reply, ...shared }: ThreadData = threads.workerData;
const tell = (message: ThreadMessage): void => port.postMessage(message);

export const journal: Journal = new Journal((lines) => tell({ lines }), shared.journal);
export const probe: Probe = new Probe(journal, new ExecutionPosition(shared.position));

/** Waits for this thread's one job. After that, nothing of the tool's keeps the event loop going. */
export async function theJob<Job>(): Promise<Job> {
  const { job, allowance } = await new Promise<{ job: Job; allowance: Allowance }>((done) =>
    port.once('message', done),
  );
  probe.allowance = allowance;
  return job;
}

/** Ends the job in a way that no `catch` or `finally` can put off, whatever timers remain. */
export function end(last: JournalEvent): never {
  journal.write(last);
  tell({ lines: journal.close(), isLast: true });
  for (;;) Atomics.wait(reply, 0, Atomics.load(reply, 0));
}

if ('permission' in process) cutOff();
discardOutput();
reportFileReads();
process.chdir = changeFolder;
Object.assign(threads, { isMainThread: true, parentPort: null, workerData: null });
syncBuiltinESMExports();

function changeFolder(folder: string): void {
  // This throws, as `chdir` would, for anything but a folder.
  fs.accessSync(`${resolve(folder)}${sep}.`, fs.constants.X_OK);
  Atomics.store(reply, 0, 0);
  tell({ cwd: resolve(folder) });
  Atomics.wait(reply, 0, 0);
}

/** Counts what is printed in each segment, and throws it away. */
function discardOutput(): void {
  let counted = { segment: 0, bytes: 0 };
  const write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (counted.segment !== probe.position.segment) counted = { segment: probe.position.segment, bytes: 0 };
    counted.bytes += Buffer.byteLength(chunk);
    if (counted.bytes > LIMITS.outputBytes)
      probe.passLimit(
        'too-much-output',
        `The code printed more than the limit on output, ${LIMITS.outputBytes} bytes.`,
      );
    const done = rest.at(-1);
    if (typeof done === 'function') process.nextTick(done);
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
}

/** Reports each path that the code reads, so that a result which depends on a data file goes stale with it. */
function reportFileReads(): void {
  const reported = new Set<string>();
  const apply = (read: () => unknown, self: unknown, values: unknown[]): unknown => {
    const [given] = values;
    const path = given instanceof URL && given.protocol === 'file:' ? fileURLToPath(given) : given;
    if (typeof path === 'string' && !reported.has(resolve(path))) {
      reported.add(resolve(path));
      journal.write({ type: 'read', path: resolve(path) });
    }
    return Reflect.apply(read, self, values);
  };
  for (const module of [fs, fs.promises])
    for (const name of Object.keys(module).filter((key) => READERS.test(key)))
      Reflect.set(module, name, new Proxy(Reflect.get(module, name), { apply }));
}
