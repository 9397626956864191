import { LIMITS } from '../../model/limits.js';
import type { Cell } from './cell.js';
import type { Probe } from './probe.js';

/** Counts what this thread prints in each stretch, and throws it away. */
export function discardOutput(cell: Cell, probe: Probe): void {
  let counted = { stretch: 0, bytes: 0 };
  const write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (counted.stretch !== cell.vitals.stretch) counted = { stretch: cell.vitals.stretch, bytes: 0 };
    counted.bytes += Buffer.byteLength(chunk);
    if (counted.bytes > LIMITS.outputBytes) {
      const message = `The code printed more than the limit on output, ${LIMITS.outputBytes} bytes.`;
      cell.stop({ kind: 'too-much-output', message, spot: cell.vitals.runawayLoop() ?? probe.spot });
    }
    const done = rest.at(-1);
    if (typeof done === 'function') process.nextTick(done);
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
}
