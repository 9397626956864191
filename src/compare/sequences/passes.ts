// The messages in a drawn loop must lie in one pass of the code's loop. Without this, `x y x y` would meet a loop that is
// drawn as `y x`, and `x x y y` would meet one that is drawn as `x y`.
import type { Call, Pass } from '../../model/run.js';
import { siteOf, type RunIndex } from './run-index.js';

/** The pass that a later call is in, if the loop that made an earlier call has gone round since. Both have one sender. */
export function laterPass(earlier: Call, later: Call, index: RunIndex): Pass | undefined {
  const before = passesOf(earlier, index);
  const parting = passesOf(later, index).findIndex((pass, depth) => pass !== before[depth]);
  const pass = passesOf(later, index)[parting];
  return pass?.loop === before[parting]?.loop ? pass : undefined;
}

/**
 * Whether two calls that are drawn in this many loops are not in as many together, though one is in a loop without the
 * other. Code may also repeat by recursion, or by saying a thing twice, so they are apart only if they never take turns.
 */
export function areInSeparateLoops(earlier: Call, later: Call, drawnLoops: number, index: RunIndex): boolean {
  const [one, other] = [passesOf(earlier, index), passesOf(later, index)];
  const shared = one.filter((pass) => other.includes(pass));
  if (shared.length >= drawnLoops || one.length + other.length === 2 * shared.length) return false;
  const again = index.nextFrom(siteOf(earlier), later);
  return again === undefined || passesOf(again, index)[shared.length - 1] !== shared.at(-1);
}

/** The passes of its sender's own loops that a call was made in, outermost first. */
function passesOf(call: Call, index: RunIndex): Pass[] {
  const start = index.originOf(call)?.start ?? -1;
  const passes: Pass[] = [];
  for (let pass = call.pass; pass && pass.step > start; pass = pass.outer) passes.unshift(pass);
  return passes;
}
