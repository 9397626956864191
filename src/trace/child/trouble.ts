import { describeThrown } from './describe.js';
import type { Trouble } from './events.js';
import type { Probe } from './probe.js';

const STACK_OVERFLOW = 'Maximum call stack size exceeded';

/** An error that nothing caught, at the line that it came from. */
export function thrown(error: unknown, probe: Probe): Trouble {
  const text = describeThrown(error);
  const message = text.includes(STACK_OVERFLOW) ? `${text}: the calls here never stop calling each other.` : text;
  return { kind: 'threw', message, spot: probe.origins.of(error) ?? probe.spot };
}

export function exited(code: unknown, probe: Probe): Trouble {
  return { kind: 'exited', message: `The code called process.exit(${String(code ?? 0)}).`, spot: probe.spot };
}

export function neverSettles(probe: Probe): Trouble {
  return { kind: 'timed-out', message: 'The code waits for a promise that never settles.', spot: probe.spot };
}
