import {
  allSteps,
  isMessage,
  type Branch,
  type Fragment,
  type Message,
  type Step,
} from '../../model/sequence-diagram.js';
import type { Claim } from './claims.js';
import type { Matcher } from './matcher.js';
import { framesOf, UNSEEN, type Progress } from './progress.js';

/** A point on the way through a diagram. */
export interface Waypoint {
  /** Set when there is no way round it, so that it is to blame if the search gets no further. */
  readonly required?: Claim;
  /** One result for each thing that is tried from here. Absent at the end of the route. */
  readonly onward?: (progress: Progress, matcher: Matcher) => Iterable<Move | undefined>;
}

export type Move = readonly [Waypoint, Progress];

/** What a route is to find out. */
interface Aim {
  readonly claims: ReadonlyMap<Message, Claim>;
  /** The branches that it must go through. It may take or skip any other. */
  readonly through: readonly Branch[];
  /** When set, the route leads only as far as the last of those branches, and goes on here in its place. */
  readonly ending?: Waypoint;
  /** Whether the last of those branches throws, so that nothing after it happens. */
  readonly isThrowing?: boolean;
  /** A fragment that it must skip. */
  readonly around?: Fragment;
  /** Called after each message and on entering each fragment and branch. Undefined ends the reading there. */
  readonly visit?: (at: Stop, progress: Progress, matcher: Matcher) => Progress | undefined;
}

/** A place in a diagram that a reading passes. */
export type Stop = Step | Branch | 'end';

export const END: Waypoint = {};

/** Whether a fragment's branches may not happen. Those of `par`, `group` and `critical` always do. */
export function isOptional({ operator }: Fragment): boolean {
  return ['opt', 'alt', 'loop', 'break'].includes(operator);
}

/** The messages that are sent whenever these steps happen at all. */
export function certainMessages(steps: readonly Step[]): Message[] {
  return steps.flatMap((step) => {
    if (step.kind !== 'fragment') return isMessage(step) ? step : [];
    return isOptional(step) ? [] : step.branches.flatMap((branch) => certainMessages(branch.steps));
  });
}

/** The ways through some steps, as a graph. One pass of a loop is enough: the others are undrawn calls in between. */
export function routeThrough(steps: readonly Step[], aim: Aim): Waypoint {
  const { visit } = aim;
  const stop = (at: Stop, next: Waypoint): Waypoint => {
    const onward = (progress: Progress, matcher: Matcher): Move[] => {
      const visited = visit?.(at, progress, matcher);
      return visited ? [[next, visited]] : [];
    };
    return visit ? { onward } : next;
  };
  const last = stop('end', END);

  const chain = (each: readonly Step[], end: Waypoint, isRequired: boolean): Waypoint =>
    each.reduceRight((next, step) => {
      if (step.kind === 'fragment') return stop(step, step === aim.around ? next : fragment(step, next, isRequired));
      const claim = isMessage(step) ? aim.claims.get(step) : undefined;
      if (claim) return message(claim, stop(step, next), isRequired);
      return ['reply', 'destroy', 'ref'].includes(step.kind) ? stop(step, next) : next;
    }, end);

  const fragment = (drawn: Fragment, next: Waypoint, isRequired: boolean): Waypoint => {
    const { operator, branches } = drawn;
    if (operator === 'par') return parallel(branches, next, (branch, end) => chain(branch.steps, end, isRequired));
    if (!isOptional(drawn))
      return chain(
        branches.flatMap((branch) => branch.steps),
        next,
        isRequired,
      );
    const way = (branch: Branch, isForced: boolean): Waypoint => {
      const inside = (end: Waypoint): Waypoint =>
        aim.ending && branch === aim.through.at(-1) ? aim.ending : stop(branch, chain(branch.steps, end, isForced));
      return operator === 'loop'
        ? onePass(drawn, next, inside)
        : inside(operator === 'break' || (aim.isThrowing && branch === aim.through.at(-1)) ? last : next);
    };
    const forced = branches.find((branch) => aim.through.includes(branch));
    if (forced) return way(forced, true);
    return operator === 'break' ? next : choice([...branches.map((branch) => way(branch, false)), next]);
  };
  return chain(steps, last, true);
}

function message(claim: Claim, next: Waypoint, isRequired: boolean): Waypoint {
  if (claim.unobservable === 'prose') return update(next, (progress) => wake(claim.receiver.id, progress));
  if (claim.unobservable) return next;
  const waypoint: Waypoint = {
    required: isRequired ? claim : undefined,
    *onward(progress, matcher) {
      const limit = progress.latest ? Infinity : (progress.firstBy ?? Infinity);
      const horizon = Math.max(progress.position, Math.min(limit, matcher.horizonOf(progress)));
      for (const made of matcher.attempts(claim, progress, progress.position, horizon)) yield made && [next, made];
      // Once a frame has ended, readings that differed only in it are the same, and the search goes on with just one.
      if (horizon < limit) yield [waypoint, matcher.advance(progress, horizon)];
    },
  };
  return waypoint;
}

/** After a message in prose, its receiver may be in any call at all. */
function wake(lifeline: string, progress: Progress): Progress {
  const frames = framesOf(lifeline, progress).filter((frame) => frame !== UNSEEN);
  return { ...progress, frames: new Map(progress.frames).set(lifeline, [...frames, UNSEEN]) };
}

function onePass(loop: Fragment, next: Waypoint, inside: (end: Waypoint) => Waypoint): Waypoint {
  const receivers = allSteps([loop]).flatMap((step) => (step.kind === 'call' || step.kind === 'create' ? step.to : []));
  const leave = (progress: Progress): Progress => ({
    ...progress,
    loops: progress.loops - 1,
    pass: progress.loops > 1 ? progress.pass : [],
  });
  const body = inside(update(next, leave));
  return {
    onward: (progress, matcher) => [[body, { ...matcher.release(receivers, progress), loops: progress.loops + 1 }]],
  };
}

/** Each branch starts from where the `par` began, and what follows comes after them all. */
function parallel(
  branches: readonly Branch[],
  next: Waypoint,
  inside: (branch: Branch, end: Waypoint) => Waypoint,
): Waypoint {
  const fork = (progress: Progress): Progress => ({
    ...progress,
    forks: [...progress.forks, { start: progress.position, end: progress.position }],
  });
  const rewind = (progress: Progress): Progress => {
    const { start = -1, end = -1 } = progress.forks.at(-1) ?? {};
    return {
      ...progress,
      position: start,
      forks: progress.forks.with(-1, { start, end: Math.max(end, progress.position) }),
    };
  };
  const join = (progress: Progress): Progress => ({
    ...progress,
    position: progress.forks.at(-1)?.end ?? -1,
    forks: progress.forks.slice(0, -1),
  });
  return update(
    branches.reduceRight((end, branch) => inside(branch, update(end, rewind)), update(next, join)),
    fork,
  );
}

function choice(options: readonly Waypoint[]): Waypoint {
  return { onward: (progress) => options.map((option) => [option, progress]) };
}

function update(next: Waypoint, change: (progress: Progress) => Progress): Waypoint {
  return { onward: (progress) => [[next, change(progress)]] };
}
