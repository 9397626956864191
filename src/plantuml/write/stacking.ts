import { type ClassDiagram, isAssociation, isGeneralization, type Relation } from '../../model/class-diagram.js';
import { groupBy, theOnly } from '../../model/lists.js';
import { widthOf } from './overview.js';

/** A wish that one class should stand above another. */
interface Link {
  readonly upper: string;
  readonly lower: string;
  readonly relation: Relation;
}

export type Direction = 'up' | 'right';

/** The characters of one row of boxes that a sheet of paper, or a laptop's frame, has room for. */
const PAGE_WIDTH = 150;

/**
 * Finds the arrows that must not point down the page. PlantUML draws each arrow downwards unless told, and
 * where arrows go round in a circle it may turn any of them over, even one to a superclass.
 */
export function arrowDirections({ classes, relations }: ClassDiagram): Map<Relation, Direction> {
  const names = classes.map(({ name }) => name);
  const links = relations.filter(({ from, to }) => from !== to).map(linkOf);
  const order = topToBottom(byLeadership(names, relations), links);
  const depths = new Map(order.map((name, depth) => [name, depth]));
  const isBefore = (one: string, other: string): boolean => (depths.get(one) ?? 0) < (depths.get(other) ?? 0);
  const downwards = links.map((link) =>
    isBefore(link.upper, link.lower) ? link : { ...link, upper: link.lower, lower: link.upper },
  );
  const widths = new Map(classes.map((box) => [box.name, widthOf(box)]));
  return new Map<Relation, Direction>([
    ...relations.filter(({ from, to }) => isBefore(to, from)).map((relation) => [relation, 'up'] as const),
    ...sideways(order, downwards, widths).map((relation) => [relation, 'right'] as const),
  ]);
}

/** From a row that is too wide for the page, a class with nothing below it moves up beside its owner. */
function sideways(order: readonly string[], links: readonly Link[], widths: ReadonlyMap<string, number>): Relation[] {
  const linksUp = groupBy(links, ({ lower }) => lower);
  const uppers = new Set(links.map(({ upper }) => upper));
  const rows = new Map<string, number>();
  const rowOf = (name: string): number => rows.get(name) ?? 0;
  const rowWidths: number[] = [];
  const widen = (row: number, by: number): number => (rowWidths[row] = (rowWidths[row] ?? 0) + by);
  for (const name of order) {
    const row = (linksUp.get(name) ?? []).reduce((lowest, { upper }) => Math.max(lowest, rowOf(upper) + 1), 0);
    rows.set(name, row);
    widen(row, widths.get(name) ?? 0);
  }

  const byOwner = new Map<string, Relation>();
  for (const name of order.filter((each) => !uppers.has(each))) {
    const [row, width] = [rowOf(name), widths.get(name) ?? 0];
    const line = theOnly((linksUp.get(name) ?? []).filter(({ upper }) => rowOf(upper) === row - 1))?.relation;
    if (!line || !isAssociation(line) || line.to !== name || byOwner.has(line.from)) continue;
    if ((rowWidths[row] ?? 0) <= PAGE_WIDTH || (rowWidths[row - 1] ?? 0) + width > PAGE_WIDTH) continue;
    widen(row, -width);
    widen(row - 1, width);
    byOwner.set(line.from, line);
  }
  return [...byOwner.values()];
}

function linkOf(relation: Relation): Link {
  const { from, to } = relation;
  return isGeneralization(relation) ? { upper: to, lower: from, relation } : { upper: from, lower: to, relation };
}

/** First the classes that know many others and are known by few, which are the best places to break a circle. */
function byLeadership(names: readonly string[], relations: readonly Relation[]): string[] {
  const scores = new Map<string, number>();
  const scoreOf = (name: string): number => scores.get(name) ?? 0;
  for (const relation of relations) {
    const { from, to } = relation;
    const weight = isAssociation(relation) ? 2 : 1;
    // A subclass cannot lead without bringing its superclass along, so it comes last.
    scores.set(from, scoreOf(from) + (isGeneralization(relation) ? -2 * relations.length : weight));
    scores.set(to, scoreOf(to) - weight);
  }
  return names.toSorted((a, b) => scoreOf(b) - scoreOf(a));
}

/** A topological sort. When only circles are left, it takes the next leader, after that leader's supertypes. */
function topToBottom(leaders: readonly string[], links: readonly Link[]): string[] {
  const linksUp = groupBy(links, ({ lower }) => lower);
  const linksDown = groupBy(links, ({ upper }) => upper);
  const waitingFor = new Map(leaders.map((name) => [name, linksUp.get(name)?.length ?? 0]));
  const placed = new Set<string>();

  const place = (first: string): void => {
    const ready = [first];
    for (const name of ready) {
      if (placed.has(name)) continue;
      placed.add(name);
      for (const { lower } of linksDown.get(name) ?? []) {
        waitingFor.set(lower, (waitingFor.get(lower) ?? 0) - 1);
        if (waitingFor.get(lower) === 0) ready.push(lower);
      }
    }
  };
  const forced = new Set<string>();
  const force = (name: string): void => {
    if (placed.has(name) || forced.has(name)) return;
    forced.add(name);
    for (const { upper, relation } of linksUp.get(name) ?? []) if (isGeneralization(relation)) force(upper);
    place(name);
  };

  leaders.filter((name) => !linksUp.has(name)).forEach(place);
  leaders.forEach(force);
  return [...placed];
}
