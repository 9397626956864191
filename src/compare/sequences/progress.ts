import type { Call } from '../../model/run.js';
import type { Message } from '../../model/sequence-diagram.js';
import type { Claim } from './claims.js';

/** A claim and the call that meets it, with all the matches that came before. */
export interface Match {
  readonly claim: Claim;
  readonly call: Call;
  readonly previous: Match | undefined;
}

/** A call that a lifeline has received, inside which it may send. */
export interface Frame {
  /** Absent when the diagram does not show how the lifeline came to act, so that any of its calls will do. */
  readonly call?: Call;
  readonly openedBy?: Message;
  /** How many drawn loops that message is inside. */
  readonly loops?: number;
}

/** How far one reading of a diagram has got through one run. It is never changed, so going back costs nothing. */
export interface Progress {
  /** The id of the call that was matched last. */
  readonly position: number;
  readonly latest: Match | undefined;
  /** The object that each lifeline has turned out to be. */
  readonly objects: ReadonlyMap<string, number>;
  /** The objects that actors have stood for, which no lifeline can be. */
  readonly outsiders: readonly number[];
  /** By lifeline, oldest first. */
  readonly frames: ReadonlyMap<string, readonly Frame[]>;
  /** How many loops it is inside. */
  readonly loops: number;
  /** The matches of this pass of the outermost loop. */
  readonly pass: readonly Match[];
  /** For each open `par`: the position that its branches start from, and the furthest that one has reached. */
  readonly forks: readonly { readonly start: number; readonly end: number }[];
  /** The highest id that the call of the first message may have. */
  readonly firstBy?: number;
  /** Whatever else decides how the reading can go on, as text that is equal when that is. */
  readonly key?: string;
}

export const START: Progress = {
  position: -1,
  latest: undefined,
  objects: new Map(),
  outsiders: [],
  frames: new Map(),
  loops: 0,
  pass: [],
  forks: [],
};

export const UNSEEN: Frame = {};

export function framesOf(lifeline: string, { frames }: Progress): readonly Frame[] {
  return frames.get(lifeline) ?? [UNSEEN];
}

/** The latest match that passes a test. */
export function latestMatch({ latest }: Progress, test: (match: Match) => boolean): Match | undefined {
  let match = latest;
  while (match && !test(match)) match = match.previous;
  return match;
}

/** From the first to the latest. */
export function matchesOf({ latest }: Progress): Match[] {
  const matches: Match[] = [];
  for (let match = latest; match; match = match.previous) matches.push(match);
  return matches.reverse();
}
