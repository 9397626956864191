// A process that has loaded Vitest, and whose code V8 has optimised, does a job in a fraction of the time of a new one.
import { Child, type ChildKind } from './child-process.js';
import type { Confinement } from './confinement.js';

const MOST_IDLE_OF_A_KIND = 2;
const idle: Child[] = [];

// Windows ends the children with their parent, before they can remove their own folders.
process.once('exit', () => idle.forEach((child) => child.endNow()));

/** Sees that a process of each kind is waiting. One that waits does not keep this one alive. */
export function warmUp(...kinds: readonly ChildKind[]): void {
  for (const kind of kinds) idle.push(take(kind).warmUp());
}

/** Does some work with a child process. A new one starts up while the work is getting its job ready. */
export async function withChild<Result>(
  kind: ChildKind,
  confinement: Confinement | undefined,
  work: (child: Child) => Promise<Result>,
): Promise<Result> {
  const child = (confinement ? new Child(kind, confinement) : take(kind)).warmUp();
  try {
    return await work(child);
  } finally {
    const isWanted = !confinement && idle.filter((each) => each.kind === kind).length < MOST_IDLE_OF_A_KIND;
    if (isWanted && child.isStarted) idle.push(child);
    else await child.end();
  }
}

function take(kind: ChildKind): Child {
  const index = idle.findLastIndex((child) => child.kind === kind);
  return (index >= 0 && idle.splice(index, 1)[0]) || new Child(kind);
}
