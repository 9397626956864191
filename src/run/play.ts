import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { builtFile } from '../files/package.js';
import { LIMITS } from '../model/limits.js';
import type { Failure, StubEntry } from '../model/run.js';
import { segmentsIn } from './child/events.js';
import type { PlayJob } from './child/play-main.js';
import { allowanceOf, environmentForChild } from './host.js';
import { bundle } from './load/bundle.js';
import type { RunLimits, RunOptions } from './run-options.js';
import { Runtime } from './runtime.js';

/** The stack is twice Node's own, since instrumented functions need more room each. */
const FLAGS = [`--max-old-space-size=${LIMITS.runMegabytes}`, '--stack-size=2000'];

export interface Played {
  readonly exitCode: number;
  readonly failure?: Failure;
  /** The first stub that it reached. There is then no failure. */
  readonly stub?: StubEntry;
}

/** Runs a script on this process's terminal. It may wait for input as long as it likes. */
export async function play(script: string, args: readonly string[], options: RunOptions & RunLimits): Promise<Played> {
  const [file, runtime] = [resolve(script), new Runtime()];
  const { url, failure: unloadable } = await bundle([file], options, runtime);
  if (unloadable) return { exitCode: 1, failure: unloadable };

  const child = spawn(process.execPath, [...FLAGS, builtFile('run/child/play-main.js')], {
    stdio: ['inherit', 'inherit', 'inherit', 'pipe', 'ipc'],
    env: environmentForChild(),
  });
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  child.send({ bundle: url, script: file, args, allowance: allowanceOf(options) } satisfies PlayJob);
  const [journal, [exitCode]] = await Promise.all([text(child.stdio[3] as Readable), once(child, 'exit')]);
  process.off('exit', kill);

  const events = segmentsIn(journal).flatMap((segment) => segment.events);
  const [stub] = runtime.catalogue.stubsIn(events);
  if (stub) return { exitCode: 1, stub };
  const failure = runtime.catalogue.failureIn(events, { file, line: 1 });
  return failure ? { exitCode: 1, failure } : { exitCode: exitCode ?? 1 };
}
