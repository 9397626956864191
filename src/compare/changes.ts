// The one comparison of an earlier version with a later one, whether of a design or of code.
import { type ClassDiagram, type Classifier, isAssociation, type Relation } from '../model/class-diagram.js';
import type { Feature } from '../model/class-index.js';
import type { Change, Element } from '../model/element.js';
import { groupBy } from '../model/lists.js';
import { type Fact, memberSummary, relationSummary } from './facts.js';

/** One item of either version. With no `change`, it is the same in both. */
export interface Compared<Item> {
  readonly item: Item;
  readonly change?: Change;
  /** For one that has changed, what it was. */
  readonly was?: Item;
}

/** The later items and then the removed. Two are the same item if their subjects are, and unchanged if their details are too. */
export function changesBetween<Item>(
  before: readonly Item[],
  after: readonly Item[],
  subjectOf: (item: Item) => string,
  detailOf: (item: Item) => string = () => '',
): Compared<Item>[] {
  const wholeOf = (item: Item): string => `${subjectOf(item)}\n${detailOf(item)}`;
  const [earlier, later] = [new Set(before.map(wholeOf)), new Set(after.map(wholeOf))];
  const gone: Map<string, Item[]> = groupBy(
    before.filter((item) => !later.has(wholeOf(item))),
    subjectOf,
  );
  const current = after.map((item): Compared<Item> => {
    if (earlier.has(wholeOf(item))) return { item };
    const was = gone.get(subjectOf(item))?.shift();
    return { item, change: was ? 'changed' : 'added', was };
  });
  return [...current, ...[...gone.values()].flat().map((item) => ({ item, change: 'removed' as const }))];
}

/** The facts that the later version has, and the earlier has not, or not in the same detail. */
export function newFacts(before: readonly Fact[], after: readonly Fact[]): Fact[] {
  return changesBetween(
    before,
    after,
    ({ subject }) => subject,
    ({ detail }) => detail,
  ).flatMap(({ item, change }) => (change === 'added' || change === 'changed' ? item : []));
}

/** The facts, one for each subject, of whose subject the later version says nothing in any style of name. */
export function lostFacts(before: readonly Fact[], after: readonly Fact[]): Fact[] {
  const subjectOf = ({ subject }: Fact): string => subject.toLowerCase().replace(/[\s_-]/g, '');
  const lost = changesBetween(before, after, subjectOf).flatMap(({ item, change }) =>
    change === 'removed' ? item : [],
  );
  return [...groupBy(lost, subjectOf).values()].map(([first]) => first);
}

/** Two versions of some classes in one diagram, annotated with what was added, removed and changed. */
export function annotateChanges(before: ClassDiagram, after: ClassDiagram): ClassDiagram {
  const nameOf = ({ name }: Feature | Classifier): string => name;
  const earlier = new Map(before.classes.map((each) => [each.name, each]));
  const withMembers = (now: Classifier, then = earlier.get(now.name) ?? now): Classifier => ({
    ...now,
    literals: annotated(then.literals, now.literals, nameOf, nameOf),
    attributes: annotated(then.attributes, now.attributes, nameOf, memberSummary),
    operations: annotated(then.operations, now.operations, nameOf, memberSummary),
  });
  const lineOf = (line: Relation): string =>
    `${line.from} ${isAssociation(line) ? 'association' : line.kind} ${line.to}`;
  return {
    ...after,
    classes: annotated(before.classes, after.classes, nameOf, ({ kind }) => kind).map((each) => withMembers(each)),
    relations: annotated(before.relations, after.relations, lineOf, relationSummary),
  };
}

function annotated<Item extends Element>(
  before: readonly Item[],
  after: readonly Item[],
  subjectOf: (item: Item) => string,
  detailOf: (item: Item) => string,
): Item[] {
  return changesBetween(before, after, subjectOf, detailOf).map(({ item, change, was }) =>
    change ? { ...item, mark: { verdict: change, ...(was && { detail: `was ${detailOf(was)}` }) } } : item,
  );
}
