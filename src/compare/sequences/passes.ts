import type { Call } from '../../model/run.js';
import { remembered } from '../lists.js';
import type { RunIndex } from './run-index.js';

/** One line of code, reached by one chain of helpers during one call, with the span of the calls that it made. */
interface Station {
  readonly id: number;
  readonly line: number | undefined;
  /** The station of the helper that the line is in. */
  readonly parent: Station | undefined;
  readonly children: Map<string, Station>;
  readonly first: number;
  last: number;
  count: number;
}

/**
 * Tells the passes of a loop apart. A run does not record them, and `x y x y` holds a `y` and then an `x`: so a loop
 * that is drawn in the wrong order would be met by the end of one pass and the start of the next. The lines that
 * made the calls give that away.
 */
export class Passes {
  private readonly stations = new Map<Call, Station>();

  constructor(private readonly index: RunIndex) {}

  /** Equal for two calls that have the same bearing on what may follow them in a pass. */
  keyOf(call: Call): number {
    return this.stationOf(call).id;
  }

  /**
   * Whether the code must have gone round again between two calls of one sender.
   * `areBothCertain` is whether the design has them both in every pass in which it has either.
   */
  liesBetween(earlier: Call, later: Call, areBothCertain: boolean): boolean {
    if (this.index.originOf(earlier) !== this.index.originOf(later)) return false;
    const [one, other] = [this.stationOf(earlier), this.stationOf(later)];
    const [startsFirst, endsFirst] = [other.first < one.first, other.last < one.last];
    return isWrittenAbove(other, one) ? startsFirst || endsFirst : startsFirst && endsFirst && areBothCertain;
  }

  /** Whether a call is the next pass's copy of one in this pass: same line, same receiver, and once in each pass. */
  isRepeat(call: Call, pass: readonly Call[]): boolean {
    const station = this.stationOf(call);
    const keepsPace = (other: Call): boolean =>
      this.index.originOf(other) === this.index.originOf(call) &&
      this.stationOf(other) !== station &&
      this.stationOf(other).count === station.count;
    const hasTwin = pass.some((other) => this.stationOf(other) === station && other.receiver === call.receiver);
    return station.line !== undefined && hasTwin && pass.some(keepsPace);
  }

  private stationOf(call: Call): Station {
    if (!this.stations.has(call)) this.survey(this.index.originOf(call));
    return this.stations.get(call) as Station;
  }

  private survey(origin: Call | undefined): void {
    const outermost = new Map<string, Station>();
    for (const call of this.index.sentDuring(origin)) {
      const helper = this.index.parentOf(call);
      const parent = helper && helper !== origin ? this.stations.get(helper) : undefined;
      const line = call.site?.line;
      const station = remembered(parent?.children ?? outermost, `${line} ${call.operation}`, () => {
        return { id: call.id, line, parent, children: new Map(), first: call.id, last: call.id, count: 0 };
      });
      station.last = call.id;
      station.count++;
      this.stations.set(call, station);
    }
  }
}

/** Compares the lines in the one body where the ways to two stations part. */
function isWrittenAbove(one: Station, other: Station): boolean {
  const [wayToOne, wayToOther] = [wayTo(one), wayTo(other)];
  const parting = wayToOne.findIndex((station, depth) => station !== wayToOther[depth]);
  return (wayToOne[parting]?.line ?? Infinity) < (wayToOther[parting]?.line ?? -Infinity);
}

function wayTo(station: Station): Station[] {
  const way: Station[] = [];
  for (let step: Station | undefined = station; step; step = step.parent) way.push(step);
  return way.reverse();
}
