// A thread of its own, which holds the child process to its limits on time and memory and ends it with its parent.
import { parentPort } from 'node:worker_threads';
import { LIMITS } from '../../model/limits.js';
import { ChildContext } from './context.js';
import type { RawFault } from './events.js';

const TICK_MILLISECONDS = 25;
/** Start-up is not held against the user's code, but it may not last for ever either. */
const START_UP_SECONDS = 120;
/** The share of a tick spent on the processor above which a program is working, not waiting for input. */
const BUSY_SHARE = 0.1;
/** After this many ticks on one line, that line is at fault and not the loop around it. */
const STUCK_TICKS = 20;

const context = ChildContext.join();
const { config, position } = context;
const firstParent = process.ppid;
let segment = freshSegment();
let processorMicroseconds = 0;
let timer: NodeJS.Timeout | undefined;

// A time limit comes with each job, and none when the job is over.
parentPort?.on('message', (seconds?: number) => {
  clearInterval(timer);
  segment = freshSegment();
  if (seconds !== undefined) timer = setInterval(tick, TICK_MILLISECONDS, seconds);
});

function tick(seconds: number): void {
  if (isOrphan()) context.abandon();
  if (segment.id !== position.segment) segment = freshSegment();
  countTick();
  const fault = brokenLimit(seconds);
  const loop = segment.stuckTicks < STUCK_TICKS ? position.runawayLoop() : undefined;
  if (fault) context.stop({ ...fault, location: loop ?? segment.location });
}

function freshSegment(): Record<'id' | 'bytes' | 'location' | 'steps' | 'ticks' | 'userTicks' | 'stuckTicks', number> {
  return {
    id: position.segment,
    bytes: process.memoryUsage.rss(),
    location: 0,
    steps: 0,
    ticks: 0,
    userTicks: 0,
    stuckTicks: 0,
  };
}

/** Ticks are counted, not read from a clock, so a machine that is overloaded or asleep uses up less of the limit. */
function countTick(): void {
  const { location, steps } = position;
  segment.stuckTicks = steps === segment.steps ? segment.stuckTicks + 1 : 0;
  segment.steps = steps;
  segment.location = location || segment.location;
  if (config.isInteractive && !isBusy()) return;
  segment.ticks++;
  if (location !== 0) segment.userTicks++;
}

function brokenLimit(seconds: number): Omit<RawFault, 'location'> | undefined {
  if (process.memoryUsage.rss() - segment.bytes > LIMITS.runMegabytes * 2 ** 20) {
    return { kind: 'out-of-memory', message: `The code went past the limit on memory, ${LIMITS.runMegabytes} MB.` };
  }
  const ticksASecond = 1000 / TICK_MILLISECONDS;
  const isLate =
    segment.userTicks > seconds * ticksASecond || segment.ticks > (seconds + START_UP_SECONDS) * ticksASecond;
  return isLate
    ? { kind: 'timed-out', message: `The code had not finished at the limit on time, ${seconds} s.` }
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
    process.kill(config.parent, 0);
    return process.ppid !== firstParent;
  } catch {
    return true;
  }
}
