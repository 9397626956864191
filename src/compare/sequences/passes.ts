import { distinctBy, groupBy } from '../../model/group-by.js';
import type { Call } from '../../model/run.js';
import { remembered } from '../lists.js';
import { firstAfter, type RunIndex } from './run-index.js';

/** One line of code, reached by one chain of helpers during one call, with the calls that it made. */
interface Station {
  readonly line: number | undefined;
  /** The station of the helper that the line is in. */
  readonly parent: Station | undefined;
  readonly children: Map<string, Station>;
  readonly calls: Call[];
}

/**
 * Tells the passes of a loop apart. A run does not record them, and `x y x y` holds a `y` and then an `x`: so a loop
 * that is drawn in the wrong order would be met by the end of one pass and the start of the next. The lines that
 * made the calls give that away.
 */
export class Passes {
  private readonly stations = new Map<Call, Station>();
  private readonly groupings = new Map<readonly Call[], readonly (readonly Call[])[]>();

  constructor(private readonly index: RunIndex) {}

  /** Some calls, in groups by the line that made them. */
  byStation(calls: readonly Call[]): readonly (readonly Call[])[] {
    return remembered(this.groupings, calls, () => [...groupBy(calls, (call) => this.stationOf(call)).values()]);
  }

  /**
   * Whether the code must have gone round again between the calls of a pass and a later one. If so, that is true of
   * every later call from the same line too. `isBeside` is whether a call's message is in the same branch as this one's.
   */
  hasGoneRound(pass: readonly Call[], later: Call, isBeside: (earlier: Call) => boolean): boolean {
    const other = this.stationOf(later);
    const latestOfEach = distinctBy(pass.toReversed(), (call) => this.stationOf(call));
    return latestOfEach.some((earlier) => {
      const one = this.stationOf(earlier);
      if (one === other || this.index.originOf(earlier) !== this.index.originOf(later)) return false;
      const startsFirst = idAt(other, 0) < idAt(one, 0);
      const endsFirst = idAt(other, -1) < idAt(one, -1);
      const isRotated = isWrittenAbove(other, one)
        ? startsFirst || endsFirst
        : startsFirst && endsFirst && isBeside(earlier);
      const haveBothRunAgain = nextAfter(one, nextAfter(other, earlier.id)) < later.id;
      return isRotated || haveBothRunAgain;
    });
  }

  /** Whether a call is the next pass's copy of one in this pass: same line, same receiver, and once in each pass. */
  isRepeat(call: Call, pass: readonly Call[]): boolean {
    const station = this.stationOf(call);
    const keepsPace = (other: Call): boolean =>
      this.index.originOf(other) === this.index.originOf(call) &&
      this.stationOf(other) !== station &&
      this.stationOf(other).calls.length === station.calls.length;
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
      const key = `${line} ${call.operation}`;
      const station = remembered(parent?.children ?? outermost, key, (): Station => ({
        line,
        parent,
        children: new Map(),
        calls: [],
      }));
      station.calls.push(call);
      this.stations.set(call, station);
    }
  }
}

function idAt({ calls }: Station, index: number): number {
  return calls.at(index)?.id ?? Infinity;
}

function nextAfter(station: Station, id: number): number {
  return idAt(station, firstAfter(station.calls, id));
}

/** Compares the lines in the one body where the ways to two stations part. A helper is above what is in it. */
function isWrittenAbove(one: Station, other: Station): boolean {
  const [wayToOne, wayToOther] = [wayTo(one), wayTo(other)];
  const parting = wayToOne.findIndex((station, depth) => station !== wayToOther[depth]);
  if (parting === -1) return wayToOne.length < wayToOther.length;
  return (wayToOne[parting]?.line ?? Infinity) < (wayToOther[parting]?.line ?? -Infinity);
}

function wayTo(station: Station): Station[] {
  const way: Station[] = [];
  for (let step: Station | undefined = station; step; step = step.parent) way.push(step);
  return way.reverse();
}
