import { isAssociation, type ClassDiagram, type Classifier, type Relation } from '../model/class-diagram.js';
import type { Change, Element } from '../model/element.js';
import { groupBy } from '../model/group-by.js';
import { memberText } from '../model/notation.js';
import type { Feature } from './class-index.js';

/** Two versions of some classes in one diagram, marked with what was added, removed and changed. The rest has no mark. */
export function markChanges(before: ClassDiagram, after: ClassDiagram): ClassDiagram {
  const earlier = new Map(before.classes.map((each) => [each.name, each]));
  const remaining = new Set(after.classes.map(({ name }) => name));
  const classes = after.classes.map((now) => {
    const then = earlier.get(now.name);
    return then ? markClass(then, now) : marked(now, 'added');
  });
  const removed = before.classes.filter(({ name }) => !remaining.has(name)).map((each) => marked(each, 'removed'));
  const relations = markList(before.relations, after.relations, relationKey, relationSummary);
  return { ...after, classes: [...classes, ...removed], relations };
}

function markClass(then: Classifier, now: Classifier): Classifier {
  const nameOf = ({ name }: Feature): string => name;
  return {
    ...(then.kind === now.kind ? now : marked(now, 'changed', `was ${then.kind}`)),
    literals: markList(then.literals, now.literals, nameOf, nameOf),
    attributes: markList(then.attributes, now.attributes, nameOf, memberSummary),
    operations: markList(then.operations, now.operations, nameOf, memberSummary),
  };
}

/** An element is the same one if it has the same key, and is unchanged if it has the same summary too. */
function markList<T extends Element>(
  before: readonly T[],
  after: readonly T[],
  keyOf: (element: T) => string,
  summaryOf: (element: T) => string,
): T[] {
  const identityOf = (element: T): string => `${keyOf(element)} ${summaryOf(element)}`;
  const [was, is] = [new Set(before.map(identityOf)), new Set(after.map(identityOf))];
  const gone: Map<string, T[]> = groupBy(
    before.filter((element) => !is.has(identityOf(element))),
    keyOf,
  );
  const current = after.map((element) => {
    if (was.has(identityOf(element))) return element;
    const earlier = gone.get(keyOf(element))?.shift();
    return earlier ? marked(element, 'changed', `was ${summaryOf(earlier)}`) : marked(element, 'added');
  });
  return [...current, ...[...gone.values()].flat().map((element) => marked(element, 'removed'))];
}

function memberSummary(member: Feature): string {
  return `${member.isStatic ? 'static ' : ''}${member.isAbstract ? 'abstract ' : ''}${memberText(member)}`;
}

function relationKey(relation: Relation): string {
  return `${relation.from} ${isAssociation(relation) ? 'association' : relation.kind} ${relation.to}`;
}

function relationSummary({ role, multiplicity }: Relation): string {
  return [multiplicity, role].filter(Boolean).join(' ') || 'plain';
}

function marked<T extends Element>(element: T, verdict: Change, detail?: string): T {
  return { ...element, mark: detail ? { verdict, detail } : { verdict } };
}
