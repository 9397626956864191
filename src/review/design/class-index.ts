import {
  CONSTRUCTOR,
  isAssociation,
  isGeneralization,
  simpleName,
  type ClassDiagram,
  type Classifier,
  type Relation,
} from '../../model/class-diagram.js';
import { distinctBy, groupBy, groupsOf } from '../../model/group-by.js';
import { reachableFrom } from '../../model/reachable.js';
import { lettersOf } from '../words/split.js';

/** The classes of several views as one design, with every look-up prepared. */
export class ClassIndex {
  /** Each class once, with the members from all its boxes, at the place where it is first declared. */
  readonly all: readonly Classifier[];
  readonly relations: readonly Relation[];
  private readonly byName: ReadonlyMap<string, Classifier>;
  private readonly byLetters: ReadonlyMap<string, readonly Classifier[]>;
  private readonly upwards: ReadonlyMap<string, readonly Relation[]>;
  private readonly downwards: ReadonlyMap<string, readonly Relation[]>;
  private readonly ends: ReadonlyMap<string, readonly { readonly name: string }[]>;

  constructor(views: readonly ClassDiagram[]) {
    const boxes = views.flatMap((view) => view.classes);
    this.all = groupsOf(boxes, ({ name }) => name).map(merge);
    this.relations = views.flatMap((view) => view.relations);
    this.byName = new Map(this.all.map((box) => [box.name, box]));
    this.byLetters = groupBy(this.all, ({ name }) => lettersOf(simpleName(name)));
    const links = distinctBy(this.relations.filter(isGeneralization), ({ from, to }) => `${from}\n${to}`);
    this.upwards = groupBy(links, ({ from }) => from);
    this.downwards = groupBy(links, ({ to }) => to);
    this.ends = groupBy(this.relations.filter(isAssociation).flatMap(endsOf), ({ owner }) => owner);
  }

  /** The classes that a lifeline or a title may mean by a name, whatever its case, spaces and package. */
  called(name: string): readonly Classifier[] {
    const exact = this.byName.get(name);
    return exact ? [exact] : (this.byLetters.get(lettersOf(simpleName(name))) ?? []);
  }

  /** The inheritance and realization arrows that leave a class. */
  linksToParents(name: string): readonly Relation[] {
    return this.upwards.get(name) ?? [];
  }

  /** The classes of that name, and everything that they extend or implement. */
  withSupertypes(name: string): Classifier[] {
    return this.family(name, (child) => this.linksToParents(child).map(({ to }) => to));
  }

  withSubtypes(name: string): Classifier[] {
    return this.family(name, (parent) => (this.downwards.get(parent) ?? []).map(({ from }) => from));
  }

  /** What a class knows, by name: its attributes, and the far ends of its associations. */
  propertiesOf(box: Classifier): string[] {
    return [...box.attributes, ...(this.ends.get(box.name) ?? [])].map(({ name }) => name);
  }

  private family(name: string, next: (name: string) => string[]): Classifier[] {
    const starts = this.called(name).map((box) => box.name);
    return [...reachableFrom(starts, next)].flatMap((member) => this.byName.get(member) ?? []);
  }
}

/** A holder of static members has no objects: none to be one of, and none for a line to lead to. */
export function isAllStatic({ attributes, operations }: Classifier): boolean {
  const members = [...attributes, ...operations].filter(({ name }) => name !== CONSTRUCTOR);
  return members.length > 0 && members.every((member) => member.isStatic);
}

function merge(boxes: readonly [Classifier, ...Classifier[]]): Classifier {
  return {
    ...(boxes.find((box) => !box.isImplied) ?? boxes[0]),
    attributes: boxes.flatMap((box) => box.attributes),
    operations: boxes.flatMap((box) => box.operations),
  };
}

/** An end with no role goes by the line's label or by the name of its class. */
function endsOf(line: Relation): { owner: string; name: string }[] {
  const forwards = [line.role, line.label, simpleName(line.to)];
  const backwards = line.arrowheads ? [line.fromRole, simpleName(line.from)] : [];
  return [
    ...forwards.flatMap((name) => (name ? { owner: line.from, name } : [])),
    ...backwards.flatMap((name) => (name ? { owner: line.to, name } : [])),
  ];
}
