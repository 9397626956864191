// The child process of `play`: runs one script on the terminal. Ctrl-C is its watchdog.
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import type { RawFailure } from './events.js';
import { exited, neverSettles, onUncaught, thrown } from './failures.js';
import { Journal } from './journal.js';
import { ExecutionPosition } from './position.js';
import { type Allowance, Probe } from './probe.js';

export interface PlayJob {
  /** The URL of a bundle. */
  readonly bundle: string;
  readonly script: string;
  readonly args: readonly string[];
  readonly allowance: Allowance;
}

/** The parent reads the journal from this descriptor. */
const JOURNAL = 3;
const HEARTBEAT_MILLISECONDS = 200;

const [job] = (await once(process, 'message')) as [PlayJob];
const journal = new Journal((lines) => writeSync(JOURNAL, lines));
const probe = new Probe(journal, new ExecutionPosition());
const exit = process.exit.bind(process);
let hasFinished = false;

process.on('disconnect', () => exit(1));
process.channel?.unref();
// The code would take this for a sign that it has a parent to talk to.
delete process.send;

probe.allowance = job.allowance;
probe.onLimit = end;
// The count of steps starts afresh whenever the program lets the event loop turn, as it does to wait for input.
setInterval(() => probe.restartLimits(), HEARTBEAT_MILLISECONDS).unref();
onUncaught(fail);
process.on('beforeExit', () => {
  if (!hasFinished && probe.location > 0) end(neverSettles(probe));
});
process.on('exit', () => journal.flush());
// The console may choose its exit code. The code under study may not end the program.
process.exit = (code) => (probe.location > 0 ? end(exited(code, probe)) : exit(code ?? process.exitCode));

process.argv = [process.execPath, job.script, ...job.args];
probe.begin(job.script);
import(job.bundle).then((bundle) => bundle.default[job.script]()).then(() => (hasFinished = true), fail);

function fail(error: unknown): void {
  // Whoever was reading has had enough, as `head` does.
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE') exit(0);
  end(thrown(error, probe));
}

function end(failure: RawFailure): never {
  journal.write({ type: 'failure', ...failure });
  return exit(1);
}
