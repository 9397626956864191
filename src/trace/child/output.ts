import { LIMITS } from '../../model/limits.js';
import type { ChildContext } from './context.js';
import type { Probe } from './probe.js';

/** Counts what this thread prints in each segment, and throws it away. */
export function discardOutput(context: ChildContext, probe: Probe): void {
  let counted = { segment: 0, bytes: 0 };
  const write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (counted.segment !== context.position.segment) counted = { segment: context.position.segment, bytes: 0 };
    counted.bytes += Buffer.byteLength(chunk);
    if (counted.bytes > LIMITS.outputBytes) {
      const message = `The code printed more than the limit on output, ${LIMITS.outputBytes} bytes.`;
      context.stop({ kind: 'too-much-output', message, location: context.position.runawayLoop() ?? probe.location });
    }
    const done = rest.at(-1);
    if (typeof done === 'function') process.nextTick(done);
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
}
