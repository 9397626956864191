// The child process of play: runs one script on the terminal.
import { Cell } from './cell.js';
import type { Trouble } from './events.js';
import { Probe } from './probe.js';
import { exited, neverSettles, thrown } from './trouble.js';

export interface PlayJob {
  readonly bundle: string;
  readonly script: string;
  readonly args: readonly string[];
}

const HEARTBEAT_MILLISECONDS = 200;
const INTERRUPTED = 130;

const { cell, job } = Cell.open<PlayJob>();
const probe = new Probe(cell);
const exit = process.exit.bind(process);
let hasFinished = false;

// The time limit starts afresh whenever the program lets the event loop turn, as it does to wait for input.
setInterval(() => cell.vitals.beginStretch(), HEARTBEAT_MILLISECONDS).unref();
// Ctrl-C ends the parent too. The pause lets the watchdog notice that, and remove the temporary folder.
process.on('SIGINT', () => setTimeout(() => exit(INTERRUPTED), HEARTBEAT_MILLISECONDS));
process.on('uncaughtException', fail);
process.on('unhandledRejection', fail);
process.on('beforeExit', () => {
  if (!hasFinished && probe.spot > 0) end(neverSettles(probe));
});
process.on('exit', () => cell.journal.close({ type: 'end' }));
// The console may choose its exit code. The code under study may not end the program.
process.exit = (code) => (probe.spot > 0 ? end(exited(code, probe)) : exit(code ?? process.exitCode));

process.argv = [process.execPath, job.script, ...job.args];
probe.begin(job.script);
import(job.bundle).then((bundle) => bundle.default[job.script]()).then(() => (hasFinished = true), fail);

function fail(error: unknown): void {
  // Whoever was reading has had enough, as `head` does.
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE') exit(0);
  end(thrown(error, probe));
}

function end(trouble: Trouble): never {
  cell.journal.write({ type: 'fault', ...trouble });
  return exit(1);
}
