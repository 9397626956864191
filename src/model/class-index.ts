import {
  type Attribute,
  type ClassDiagram,
  type Classifier,
  isGeneralization,
  type Operation,
  type Relation,
  simpleName,
  supertypesOf,
} from './class-diagram.js';
import { groupBy, remembered } from './lists.js';
import { looseName } from './names.js';
import { isA, type RunObject } from './run.js';

/** Any line in a class's box. An enum's value is compared as an attribute that states nothing but its name. */
export type Feature = Attribute | Operation;

export function membersOf(owner: Classifier): Feature[] {
  return [...owner.literals, ...owner.attributes, ...owner.operations];
}

export function isOperation(member: Feature): member is Operation {
  return 'parameters' in member;
}

/** Answers questions about a class diagram, and remembers the answers. */
export class ClassIndex {
  readonly classes: readonly Classifier[];
  readonly relations: readonly Relation[];
  private readonly bySimpleName: ReadonlyMap<string, readonly Classifier[]>;
  private readonly byLooseName: ReadonlyMap<string, readonly Classifier[]>;
  private readonly bySource: ReadonlyMap<string, readonly Relation[]>;
  private readonly generalizations: readonly Relation[];
  private readonly lineages = new Map<string, readonly Classifier[]>();

  constructor({ classes, relations }: Pick<ClassDiagram, 'classes' | 'relations'>) {
    this.classes = classes;
    this.relations = relations;
    this.bySimpleName = groupBy(classes, ({ name }) => simpleName(name));
    this.byLooseName = groupBy(classes, ({ name }) => looseName(simpleName(name)));
    this.bySource = groupBy(relations, ({ from }) => from);
    this.generalizations = relations.filter(isGeneralization);
  }

  named(name: string): Classifier | undefined {
    return this.bySimpleName.get(simpleName(name))?.find((candidate) => candidate.name === name);
  }

  /** The classes that a name may mean: `Card` may be `ui.Card` or `cards.Card`, and `ui.Card` may be plain `Card`. */
  meantBy(name: string): readonly Classifier[] {
    const exact = this.named(name);
    if (exact) return [exact];
    const namesakes = this.bySimpleName.get(simpleName(name)) ?? [];
    const closer = namesakes.filter((other) => name.endsWith(`.${other.name}`) || other.name.endsWith(`.${name}`));
    return closer.length > 0 ? closer : namesakes;
  }

  /** The classes that a lifeline or a title may mean by a name, whatever its case, spaces and package. */
  called(name: string): readonly Classifier[] {
    const exact = this.named(name);
    return exact ? [exact] : (this.byLooseName.get(looseName(simpleName(name))) ?? []);
  }

  relationsFrom(name: string): readonly Relation[] {
    return this.bySource.get(name) ?? [];
  }

  /** A class and then its supertypes, nearest first. */
  lineage(name: string): readonly Classifier[] {
    return remembered(this.lineages, name, () =>
      [...new Set([name, ...supertypesOf(name, this.generalizations)])].flatMap((each) => this.named(each) ?? []),
    );
  }

  supertypes(name: string): readonly Classifier[] {
    return this.lineage(name).slice(1);
  }

  /** Whether a class is the other, or descends from it. */
  isKindOf(name: string, supertype: string): boolean {
    return this.lineage(name).some((ancestor) => ancestor.name === supertype);
  }

  /** A class and all that descend from it. */
  kindsOf(name: string): Classifier[] {
    return this.classes.filter((other) => this.isKindOf(other.name, name));
  }

  /** Every class whose members an object of this type may have: its subtypes, and all that they inherit from. */
  family(name: string): Classifier[] {
    const kinds = this.kindsOf(name);
    return [...new Set([name, ...kinds.map((kind) => kind.name)].flatMap((each) => this.lineage(each)))];
  }

  /** Whether an object of a run is of this type. A run knows nothing of interfaces, or of two classes of one name. */
  isInstance(object: RunObject, typeName: string): boolean {
    const namesakes = this.bySimpleName.get(object.className) ?? [];
    const own = namesakes.find(({ file }) => file === object.declared.file) ?? namesakes[0];
    if (own && this.meantBy(typeName).some((type) => this.isKindOf(own.name, type.name) || this.fits(own, type))) {
      return true;
    }
    if (own && this.meantBy(simpleName(typeName)).length > 1) return false;
    return isA(object, simpleName(typeName)) || object.ancestors.some((name) => this.isKindOf(name, typeName));
  }

  /** Whether a type is an interface that no class implements. Its objects are literals, which a run does not show. */
  isClassless(typeName: string): boolean {
    const types = this.meantBy(typeName);
    const hasClass = (type: Classifier): boolean =>
      this.classes.some(
        (other) => other.kind !== 'interface' && (this.isKindOf(other.name, type.name) || this.fits(other, type)),
      );
    return types.length > 0 && types.every((type) => type.kind === 'interface' && !hasClass(type));
  }

  /** In TypeScript, a class that has all the members of an interface is of that type without saying so. */
  fits(candidate: Classifier, type: Classifier): boolean {
    if (type.kind !== 'interface') return false;
    const namesIn = ({ name }: Classifier): string[] =>
      this.lineage(name).flatMap((each) => membersOf(each).map((member) => member.name));
    const [wanted, offered] = [namesIn(type), namesIn(candidate)];
    return wanted.length > 0 && wanted.every((name) => offered.includes(name));
  }
}
