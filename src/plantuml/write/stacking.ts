import { isGeneralization, type ClassDiagram, type Relation } from '../../model/class-diagram.js';
import { groupedBy } from './layout.js';

/**
 * Finds the relations whose arrows must point up the page. PlantUML draws each arrow downwards unless told, and
 * where arrows go round in a circle it may turn any of them over, even one to a superclass.
 */
export function upwardRelations({ classes, relations }: ClassDiagram): Set<Relation> {
  // Each pass overrules the one before, so a dependency gives way to an association, and that to inheritance.
  const passes = [relations, relations.filter(({ kind }) => kind !== 'dependency'), relations.filter(isGeneralization)];
  const names = classes.map(({ name }) => name);
  const heights = new Map(passes.reduce(topToBottom, names).map((name, index) => [name, index]));
  return new Set(relations.filter(({ from, to }) => (heights.get(to) ?? 0) < (heights.get(from) ?? 0)));
}

/** The names in their order, except that each comes after those that should stand above it, circles allowing. */
function topToBottom(names: readonly string[], relations: readonly Relation[]): string[] {
  const linksAbove = groupedBy(relations, (relation) => (isGeneralization(relation) ? relation.from : relation.to));
  const met = new Set<string>();
  const placed = new Set<string>();
  const stack = names.toReversed().map((name) => ({ name, isReady: false }));
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { name, isReady } = next;
    if (isReady) placed.add(name);
    if (met.has(name)) continue;
    met.add(name);
    stack.push({ name, isReady: true });
    for (const link of linksAbove.get(name) ?? []) {
      stack.push({ name: isGeneralization(link) ? link.to : link.from, isReady: false });
    }
  }
  return [...placed];
}
