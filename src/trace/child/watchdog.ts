// A thread of its own, which holds the child process to its limits on time and memory and ends it with its parent.
import { LIMITS } from '../../model/limits.js';
import { Cell } from './cell.js';
import type { Trouble } from './events.js';

const TICK_MILLISECONDS = 25;
/** Start-up is not held against the user's code, but it may not last for ever either. */
const START_UP_SECONDS = 120;
/** The share of a tick spent on the processor above which a program is working, not waiting for input. */
const BUSY_SHARE = 0.1;
/** After this many ticks on one line, that line is at fault and not the loop around it. */
const STUCK_TICKS = 20;

const cell = Cell.join();
const { terms, vitals } = cell;
const firstParent = process.ppid;
let stretch = freshStretch();
let processorMicroseconds = 0;

setInterval(() => {
  if (isOrphan()) cell.abandon();
  if (stretch.id !== vitals.stretch) stretch = freshStretch();
  countTick();
  const trouble = brokenLimit();
  const loop = stretch.stuckTicks < STUCK_TICKS ? vitals.runawayLoop() : undefined;
  if (trouble) cell.stop({ ...trouble, spot: loop ?? stretch.spot });
}, TICK_MILLISECONDS);

function freshStretch(): Record<'id' | 'bytes' | 'spot' | 'steps' | 'ticks' | 'userTicks' | 'stuckTicks', number> {
  return {
    id: vitals.stretch,
    bytes: process.memoryUsage.rss(),
    spot: 0,
    steps: 0,
    ticks: 0,
    userTicks: 0,
    stuckTicks: 0,
  };
}

/** Ticks are counted, not read from a clock, so a machine that is overloaded or asleep uses up less of the limit. */
function countTick(): void {
  const { spot, steps } = vitals;
  stretch.stuckTicks = steps === stretch.steps ? stretch.stuckTicks + 1 : 0;
  stretch.steps = steps;
  stretch.spot = spot || stretch.spot;
  if (terms.isInteractive && !isBusy()) return;
  stretch.ticks++;
  if (spot !== 0) stretch.userTicks++;
}

function brokenLimit(): Omit<Trouble, 'spot'> | undefined {
  if (process.memoryUsage.rss() - stretch.bytes > LIMITS.runMegabytes * 2 ** 20) {
    return { kind: 'out-of-memory', message: `The code went past the limit on memory, ${LIMITS.runMegabytes} MB.` };
  }
  const ticksASecond = 1000 / TICK_MILLISECONDS;
  const isLate =
    stretch.userTicks > terms.seconds * ticksASecond ||
    stretch.ticks > (terms.seconds + START_UP_SECONDS) * ticksASecond;
  return isLate
    ? { kind: 'timed-out', message: `The code had not finished at the limit on time, ${terms.seconds} s.` }
    : undefined;
}

function isBusy(): boolean {
  const { user, system } = process.cpuUsage();
  const spent = user + system - processorMicroseconds;
  processorMicroseconds += spent;
  return spent > BUSY_SHARE * TICK_MILLISECONDS * 1000;
}

function isOrphan(): boolean {
  try {
    process.kill(terms.parent, 0);
    return process.ppid !== firstParent;
  } catch {
    return true;
  }
}
