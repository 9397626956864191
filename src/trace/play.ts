import { resolve } from 'node:path';
import type { Fault, StubEntry } from '../model/run.js';
import { Child, faultIn } from './child-process.js';
import { eventsOf } from './child/events.js';
import type { PlayJob } from './child/play-main.js';
import { bundle } from './load/bundle.js';
import type { RunLimits, RunOptions } from './run-options.js';
import { Runtime } from './runtime.js';

export interface Played {
  readonly exitCode: number;
  readonly fault?: Fault;
  /** The first stub that it reached. There is then no fault. */
  readonly stub?: StubEntry;
}

/** Runs a script on this process's terminal. Time spent waiting for input does not count towards the limit. */
export async function play(
  script: string,
  args: readonly string[],
  options: RunOptions & RunLimits,
  runtime: Runtime = new Runtime(),
): Promise<Played> {
  const file = resolve(script);
  const { text, faults } = await bundle([file], options, runtime);
  if (faults.has(file)) return { exitCode: 1, fault: faults.get(file) };

  const { exitCode, segments } = await new Child('play').run<PlayJob>({ bundle: text, script: file, args }, options);
  const events = segments.flatMap((segment) => segment.events);
  const [stub] = runtime.catalogue.stubs(eventsOf('stub', events).map(({ body }) => body));
  if (stub) return { exitCode: 1, stub };
  const fault = faultIn(events, runtime.catalogue, { file, line: 1 });
  return fault ? { exitCode: 1, fault } : { exitCode };
}
