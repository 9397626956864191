import type { Call, Run } from '../../../model/run.js';
import type { Message, SequenceDiagram } from '../../../model/sequence-diagram.js';
import type { Behaviour } from '../../behaviour.js';
import type { Outcome, Statement } from '../../claims/result.js';
import type { Claim } from '../claims.js';
import type { Matcher } from '../matcher.js';
import { latestMatch, type Match, type Progress } from '../progress.js';
import type { Stop } from '../route.js';
import type { Names } from './names.js';

/** What a sequence states beyond its calls and their order: an argument, a reply, a guard, a count, an X, a `ref`. */
export interface ValueClaim extends Statement {
  /** Where a reading first asks it. */
  readonly at: Stop;
  /** Undefined while the reading has not gone far enough to tell. It is then asked again at each later stop. */
  readonly judge: (moment: Moment) => Outcome | undefined;
  /** The names whose values it needs, and the messages whose calls it does. */
  readonly uses?: readonly (string | Message)[];
  /** Set for a literal value. One that an actor sends is an `example`: it picks the scenario. */
  readonly literal?: 'example' | 'result';
}

/** A reading of a diagram, as a claim sees it. */
export interface Moment {
  readonly matcher: Matcher;
  readonly run: Run;
  /** The reading at the claim's own stop. */
  readonly here: Progress;
  readonly now: Progress;
  readonly isEnd: boolean;
}

/** One diagram, with all that its claims need to know of it. */
export interface Drawing {
  readonly diagram: SequenceDiagram;
  readonly claims: ReadonlyMap<Message, Claim>;
  readonly names: Names;
  readonly behaviour: Behaviour;
}

/** The first match after a claim's own stop. */
export function nextMatch({ here, now }: Moment): Match | undefined {
  return now.latest === here.latest ? undefined : latestMatch(now, ({ previous }) => previous === here.latest);
}

export function encloses(outer: Call, inner: Call): boolean {
  return outer.start <= inner.start && inner.start <= outer.end;
}

export function falseAt(call: Call, { run }: Moment, found: string, when?: string): Outcome {
  return { kind: 'false', found, run, call, when };
}

/** A claim that no run can settle. */
export function alwaysUnchecked(statement: Statement, at: Stop, why: string): ValueClaim {
  return { ...statement, at, judge: () => ({ kind: 'unchecked', why }) };
}
