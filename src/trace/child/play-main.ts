// The child process of play: runs one script on the terminal.
import { ChildContext } from './context.js';
import type { RawFault } from './events.js';
import { Probe } from './probe.js';
import { exited, neverSettles, onUncaught, thrown } from './faults.js';

export interface PlayJob {
  readonly bundle: string;
  readonly script: string;
  readonly args: readonly string[];
}

const HEARTBEAT_MILLISECONDS = 200;
const INTERRUPTED = 130;

const context = ChildContext.open();
const job = await context.nextJob<PlayJob>();
const probe = new Probe(context);
const exit = process.exit.bind(process);
let hasFinished = false;

// The time limit starts afresh whenever the program lets the event loop turn, as it does to wait for input.
setInterval(() => context.position.beginSegment(), HEARTBEAT_MILLISECONDS).unref();
// Ctrl-C ends the parent too. The pause lets the watchdog notice that, and remove the temporary folder.
process.on('SIGINT', () => setTimeout(() => exit(INTERRUPTED), HEARTBEAT_MILLISECONDS));
onUncaught(fail);
process.on('beforeExit', () => {
  if (!hasFinished && probe.location > 0) end(neverSettles(probe));
});
process.on('exit', () => context.journal.close({ type: 'end' }));
// The console may choose its exit code. The code under study may not end the program.
process.exit = (code) => (probe.location > 0 ? end(exited(code, probe)) : exit(code ?? process.exitCode));

process.argv = [process.execPath, job.script, ...job.args];
probe.begin(job.script);
import(context.addModule(job.bundle))
  .then((bundle) => bundle.default[job.script]())
  .then(() => (hasFinished = true), fail);

function fail(error: unknown): void {
  // Whoever was reading has had enough, as `head` does.
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE') exit(0);
  end(thrown(error, probe));
}

function end(fault: RawFault): never {
  context.journal.write({ type: 'fault', ...fault });
  return exit(1);
}
