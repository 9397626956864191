import type { DiagramBase, Element } from './element.js';
import { reachableFrom } from './lists.js';

export type Visibility = 'public' | 'protected' | 'private' | 'package';

/** In a design, a property that is absent was not stated. From code, a flag that is absent is false. */
export interface Member extends Element {
  readonly name: string;
  /** How it is written, where that is not its name: `_total`. */
  readonly spelling?: string;
  readonly visibility?: Visibility;
  /** Whether it has a `?`. */
  readonly isOptional?: boolean;
  readonly isStatic?: boolean;
  readonly isAbstract?: boolean;
  /** Its doc comment in code, or the note attached to it in a design. */
  readonly note?: string;
  /** Whether its body (or its accessor's) is still a stub. */
  readonly isStub?: boolean;
  /** The property strings that a design gives it. An attribute's `{readOnly}` is its `isReadonly`. */
  readonly properties?: readonly Property[];
}

/** The property strings that claim something of a run: `{readOnly}` and so on, in small letters. */
export const PROPERTIES = ['readonly', 'unique', 'ordered', 'query'] as const;
export type Property = (typeof PROPERTIES)[number];

export interface Attribute extends Member {
  readonly type?: string;
  readonly isReadonly?: boolean;
  /** Set when it is a getter, a setter or both, and not a plain field. */
  readonly accessor?: 'get' | 'set' | 'get set';
  /** Whether a design draws it as `/name`: it is worked out from others, and not stored. */
  readonly isDerived?: boolean;
  /** From code: whether it may hold a value, such as `'empty'`, in place of the object that its line leads to. */
  readonly hasAlternatives?: boolean;
  /** The text after `=`, as a design draws it. */
  readonly initial?: string;
}

/** A design may give a parameter's name, its type or both. The name of one given by type alone is empty. */
export interface Parameter {
  readonly name: string;
  readonly type?: string;
  readonly isOptional?: boolean;
  readonly isRest?: boolean;
}

/** One signature. Each overload is an operation of its own, and a constructor is named `constructor`. */
export interface Operation extends Member {
  readonly parameters: readonly Parameter[];
  readonly returns?: string;
  readonly typeParameters?: readonly string[];
  /** How a design draws a constructor that may as well be a plain operation, as `Visit() : void` in `Visit` may. */
  readonly drawnAs?: { readonly name: string; readonly returns: string };
}

export const CONSTRUCTOR = 'constructor';

/** One value of an enum. JSON output gives its name alone. */
export interface Literal extends Element {
  readonly name: string;
}

/** The stereotype, from code, of a class that a function lays over whichever class it is given. */
export const MIXIN = 'mixin';

export type ClassKind = 'class' | 'abstract' | 'interface' | 'enum';

export type Constant = string | number | boolean;

/** A box in a class diagram. */
export interface Classifier extends Element {
  /** Unique in its diagram: two classes of one name are told apart by a prefix, as in `ui.Card`. */
  readonly name: string;
  readonly kind: ClassKind;
  readonly attributes: readonly Attribute[];
  readonly operations: readonly Operation[];
  readonly literals: readonly Literal[];
  readonly typeParameters?: readonly string[];
  readonly stereotypes?: readonly string[];
  /** The package that a design draws it in. */
  readonly package?: string;
  /** Its doc comment in code, or the note attached to it in a design. */
  readonly note?: string;
  /** Whether only a link names it, so that the design says nothing of its kind. */
  readonly isImplied?: boolean;
  /** Supertypes from outside the code that was read, such as `Error`. They have no box. */
  readonly outsideSupertypes?: readonly string[];
  /** From code: the other classes that it names or whose members it touches, whether or not a line leads to them. */
  readonly uses?: readonly string[];
  /** From code: the values of its constants, under names such as `MAX` and `RULES.pins`. */
  readonly constants?: Readonly<Record<string, Constant>>;
  /** From code: the type that an alias stands for, as it is written. */
  readonly standsFor?: string;
}

export type RelationKind = 'inheritance' | 'realization' | 'association' | 'aggregation' | 'composition' | 'dependency';

/** Runs from subclass to superclass, from whole to part, and from the class that knows to the class that is known. */
export interface Relation extends Element {
  readonly kind: RelationKind;
  readonly from: string;
  readonly to: string;
  /** The name at the `to` end. From code it is a field's name, and that field is among the attributes too. */
  readonly role?: string;
  /** From code: the getters that give out that field under another name. A design may use one as the role. */
  readonly getters?: readonly string[];
  /** The sign that a design puts before the role. */
  readonly roleVisibility?: Visibility;
  /** At the `to` end, tidied: `1`, `0..1`, `*`, `1..*`, `40`, `2..8`. */
  readonly multiplicity?: string;
  readonly fromRole?: string;
  readonly fromRoleVisibility?: Visibility;
  readonly fromMultiplicity?: string;
  /** The key by which `from` finds a `to`: `name`, in `Shelf [name] --> "1" Book`. */
  readonly qualifier?: string;
  /** The key by which `to` finds a `from`. */
  readonly fromQualifier?: string;
  /** The property strings at the `to` end. */
  readonly properties?: readonly Property[];
  readonly fromProperties?: readonly Property[];
  /** Set on the two lines that `(A, B) .. C` stands for, which run from `A` and from `B` to `C`. */
  readonly isToAssociationClass?: boolean;
  readonly label?: string;
  /** Absent for the usual arrow from `from` to `to`. `none` is a line with no arrowhead. */
  readonly arrowheads?: 'none' | 'both';
}

export interface ClassDiagram extends DiagramBase {
  readonly kind: 'class';
  readonly classes: readonly Classifier[];
  readonly relations: readonly Relation[];
  /** A design's `-[hidden]-` lines. They only steer the layout, and claim nothing about the code. */
  readonly hiddenLinks?: readonly Relation[];
}

/** Whether a field of the code is known by this name, its own or a getter's. */
export function hasRole({ role, getters = [] }: Relation, name: string): boolean {
  return role === name || getters.includes(name);
}

/** `Card`, for both `Card` and `ui.Card`. */
export function simpleName(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

export function isGeneralization(relation: Relation): boolean {
  return relation.kind === 'inheritance' || relation.kind === 'realization';
}

export function isAssociation(relation: Relation): boolean {
  return !isGeneralization(relation) && relation.kind !== 'dependency';
}

/** Everything that a class extends or implements, at any remove, nearest first. A cycle brings in the class itself. */
export function supertypesOf(name: string, relations: readonly Relation[]): string[] {
  const parentsOf = (child: string): string[] =>
    relations.filter((relation) => relation.from === child && isGeneralization(relation)).map(({ to }) => to);
  return [...reachableFrom(parentsOf(name), parentsOf)];
}
