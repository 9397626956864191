import { resolve } from 'node:path';
import type { Fault, StubEntry } from '../model/run.js';
import { eventsOf } from './child/events.js';
import type { PlayJob } from './child/play-main.js';
import { Program } from './load/program.js';
import type { RunOptions } from './run-options.js';
import { faultIn, Sandbox } from './sandbox.js';

interface Played {
  readonly exitCode: number;
  readonly fault?: Fault;
  /** The first stub that it reached. There is then no fault. */
  readonly stub?: StubEntry;
}

/** Runs a script on this process's terminal. Time spent waiting for input does not count towards the limit. */
export async function play(script: string, args: readonly string[], options: RunOptions): Promise<Played> {
  const file = resolve(script);
  const program = new Program([file], options);
  const { text, faults } = await program.bundle();
  if (faults.has(file)) return { exitCode: 1, fault: faults.get(file) };

  const { exitCode, stretches } = await Sandbox.use(options, (sandbox) =>
    sandbox.run<PlayJob>('play-main.js', { bundle: sandbox.addModule(text), script: file, args }, true),
  );
  const events = stretches.flatMap((stretch) => stretch.events);
  const [stub] = program.catalogue.stubs(eventsOf('stub', events).map(({ body }) => body));
  if (stub) return { exitCode: 1, stub };
  const fault = faultIn(events, program.catalogue, { file, line: 1 });
  return fault ? { exitCode: 1, fault } : { exitCode };
}
