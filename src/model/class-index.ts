import {
  type Attribute,
  type ClassDiagram,
  type Classifier,
  type Constant,
  isGeneralization,
  type Operation,
  type Relation,
  simpleName,
  supertypesOf,
} from './class-diagram.js';
import { formOf, goesBy, isDescription } from './forms.js';
import { groupBy, remembered, theOnly } from './lists.js';
import { looseName } from './names.js';
import { isA, type RunObject } from './run.js';

const CAPITAL_OR_PATH = /^\p{Lu}|\./u;

/** Any line in a class's box. An enum's value is compared as an attribute that states nothing but its name. */
export type Feature = Attribute | Operation;

export function membersOf(owner: Classifier): Feature[] {
  return [...owner.literals, ...owner.attributes, ...owner.operations];
}

export function isOperation(member: Feature): member is Operation {
  return 'parameters' in member;
}

export function hasOperations({ operations, attributes }: Classifier): boolean {
  return operations.length > 0 || attributes.some(({ type }) => type?.includes('=>'));
}

/** Answers questions about a class diagram, and remembers the answers. */
export class ClassIndex {
  readonly classes: readonly Classifier[];
  readonly relations: readonly Relation[];
  private readonly bySimpleName: ReadonlyMap<string, readonly Classifier[]>;
  private readonly byLooseName: ReadonlyMap<string, readonly Classifier[]>;
  private readonly bySource: ReadonlyMap<string, readonly Relation[]>;
  private readonly generalizations: readonly Relation[];
  private constants?: ReadonlyMap<string, readonly { readonly box: Classifier; readonly value: Constant }[]>;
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
    if (namesakes.length === 0) return this.classes.filter((box) => formOf(box) && goesBy(box, name));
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
    const namesakes = (this.bySimpleName.get(object.className) ?? []).filter((box) => formOf(box) === object.form);
    const own = namesakes.find(({ file }) => file === object.declared.file) ?? namesakes[0];
    if (own && this.meantBy(typeName).some((type) => this.isKindOf(own.name, type.name) || this.fits(own, type))) {
      return true;
    }
    if (own && this.meantBy(simpleName(typeName)).length > 1) return false;
    return isA(object, simpleName(typeName)) || object.ancestors.some((name) => this.isKindOf(name, typeName));
  }

  /** Whether the objects of a type, if it has any, are all object literals. */
  isClassless(typeName: string): boolean {
    const types = this.meantBy(typeName);
    const hasClass = (type: Classifier): boolean =>
      this.classes.some(
        (other) =>
          !isDescription(other) &&
          formOf(other) !== 'literal' &&
          (this.isKindOf(other.name, type.name) || (!formOf(other) && this.fits(other, type))),
      );
    return types.length > 0 && !types.some(hasClass);
  }

  /**
   * The value of `MAX`, `Turn.MAX` or `RULES.pins`, as code in one of these classes or files would mean it. Elsewhere, a
   * name that starts with a capital may leave out its class or enum, if no other has a different value by that name.
   */
  constant(path: string, homes: readonly string[] = []): Constant | undefined {
    this.constants ??= groupBy(
      this.classes.flatMap((box) =>
        Object.entries(box.constants ?? {}).flatMap(([name, value]) =>
          [name, `${simpleName(box.name)}.${name}`].map((each) => ({ path: each, box, value })),
        ),
      ),
      (each) => each.path,
    );
    const all = this.constants.get(path) ?? [];
    const own = all.filter(({ box }) => homes.includes(formOf(box) === 'module' ? box.file : box.name));
    const found = own[0] ? own : CAPITAL_OR_PATH.test(path) ? all : [];
    return theOnly([...new Set(found.map(({ value }) => value))]);
  }

  /** In TypeScript, a class that has all the members of an interface is of that type without saying so. */
  fits(candidate: Classifier, type: Classifier): boolean {
    if (!isDescription(type) || formOf(candidate) === 'module') return false;
    // An alias of plain data would be met by chance.
    if (formOf(type) && !hasOperations(type)) return false;
    const membersIn = ({ name }: Classifier): Feature[] => this.lineage(name).flatMap(membersOf);
    const offered = membersIn(candidate).map(({ name }) => name);
    const wanted = membersIn(type).flatMap(({ name, isOptional }) =>
      isOptional && !offered.includes(name) ? [] : name,
    );
    return wanted.length > 0 && wanted.every((name) => offered.includes(name));
  }
}
