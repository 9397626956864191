import { type ClassDiagram, isAssociation, isGeneralization, type Relation } from '../../model/class-diagram.js';
import { groupBy } from '../../model/lists.js';

/** A wish that one class should stand above another. */
interface Link {
  readonly upper: string;
  readonly lower: string;
  readonly relation: Relation;
}

/**
 * Finds the relations whose arrows must point up the page. PlantUML draws each arrow downwards unless told, and
 * where arrows go round in a circle it may turn any of them over, even one to a superclass.
 */
export function upwardRelations({ classes, relations }: ClassDiagram): Set<Relation> {
  const names = classes.map(({ name }) => name);
  const links = relations.filter(({ from, to }) => from !== to).map(linkOf);
  const order = topToBottom(byLeadership(names, relations), links);
  const depths = new Map(order.map((name, depth) => [name, depth]));
  return new Set(relations.filter(({ from, to }) => (depths.get(to) ?? 0) < (depths.get(from) ?? 0)));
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
