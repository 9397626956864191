// The limits that no count of steps can keep: on memory, and on time for code that waits or is stuck in one step.
import type { Worker } from 'node:worker_threads';
import { LIMITS } from '../../model/limits.js';
import { OUT_OF_MEMORY, type RawFailure } from './events.js';
import type { ExecutionPosition } from './position.js';

const TICK_MILLISECONDS = 25;
/** Start-up is not held against the user's code, but it may not last for ever either. */
const START_UP_SECONDS = 120;
/** Code that takes steps this fast is left to the limit on steps, which is the same on every machine. */
const MILLISECONDS_A_STEP = 0.0005;
/** After this many ticks on one line, that line is to blame and not the loop around it. */
const STUCK_TICKS = 20;

/** Calls `stop` if a segment of the thread's work goes past a limit. It gives the function that ends the watch. */
export function watchOver(
  worker: Worker,
  position: ExecutionPosition,
  seconds: number,
  stop: (failure: RawFailure) => void,
): () => void {
  const freshSegment = (): Record<
    'id' | 'bytes' | 'location' | 'steps' | 'ticks' | 'stuckTicks' | 'spent',
    number
  > => ({
    id: position.segment,
    bytes: process.memoryUsage.rss(),
    location: 0,
    steps: 0,
    ticks: 0,
    stuckTicks: 0,
    spent: 0,
  });
  let segment = freshSegment();
  let before = millisecondsUsedBy(worker);

  const timer = setInterval(() => {
    if (segment.id !== position.segment) segment = freshSegment();
    const { location, steps } = position;
    const now = millisecondsUsedBy(worker);
    const uncounted = Math.max(0, now - before - Math.abs(steps - segment.steps) * MILLISECONDS_A_STEP);
    segment.stuckTicks = steps === segment.steps ? segment.stuckTicks + 1 : 0;
    segment.steps = steps;
    segment.location = location || segment.location;
    segment.ticks++;
    const isStuck = segment.stuckTicks >= STUCK_TICKS;
    if (location !== 0) segment.spent += isStuck ? TICK_MILLISECONDS : Math.min(TICK_MILLISECONDS, uncounted);
    before = now;

    const blamed = (isStuck ? undefined : position.runawayLoop()) ?? segment.location;
    const isLate =
      segment.spent > seconds * 1000 || segment.ticks * TICK_MILLISECONDS > (seconds + START_UP_SECONDS) * 1000;
    const message = `The code had not finished at the limit on time, ${seconds} s.`;
    if (process.memoryUsage.rss() - segment.bytes > LIMITS.runMegabytes * 2 ** 20)
      stop({ ...OUT_OF_MEMORY, location: blamed });
    else if (isLate) stop({ kind: 'timed-out', message, location: blamed, isInconclusive: true });
  }, TICK_MILLISECONDS);
  return () => clearInterval(timer);
}

/** Time spent working, or waiting by choice. Time spent in line for a busy processor is not the code's. */
function millisecondsUsedBy(worker: Worker): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000 + worker.performance.eventLoopUtilization().idle;
}
