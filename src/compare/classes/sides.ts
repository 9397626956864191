import type { Classifier } from '../../model/class-diagram.js';
import type { ClassIndex } from '../../model/class-index.js';
import type { Annotation, Element } from '../../model/element.js';
import type { Finding } from '../../model/finding.js';
import type { Run } from '../../model/run.js';

/** A class design and some code, once it is known which class is which. */
export interface Sides {
  readonly design: ClassIndex;
  /** Of the code's literals, aliases and modules, this has only those that are drawn. */
  readonly code: ClassIndex;
  /** This has them all. */
  readonly whole: ClassIndex;
  /** The code's class for each drawn class that has one, by the design's name. */
  readonly counterparts: ReadonlyMap<string, Classifier>;
  /** The design's class for each class of the code that has one, by the code's name. */
  readonly drawings: ReadonlyMap<string, Classifier>;
  /** The drawn classes that the code should have, and lacks. */
  readonly missing: ReadonlySet<string>;
  /** The names of the classes on either side. */
  readonly declared: ReadonlySet<string>;
  readonly strict: boolean;
  readonly facade: string | undefined;
  /** The runs that reached no stub. Absent when none was asked for, so that the code's types must settle all they can. */
  readonly recordings: { readonly runs: readonly Run[]; readonly isCutShort: boolean } | undefined;
}

/** How one element fares. It has no finding when it agrees, or when its cause is reported on another element. */
export interface Ruling<T extends Element = Element> {
  readonly element: T;
  readonly mark: Annotation;
  readonly finding?: Finding;
}

export function agreed<T extends Element>(element: T): Ruling<T> {
  return { element, mark: { verdict: 'both' } };
}

export function withoutFinding<T extends Element>({ element, mark }: Ruling<T>): Ruling<T> {
  return { element, mark };
}

/** What a class of the code is called in the design, or its own name when it is not drawn. */
export function drawnName(codeName: string, { drawings }: Sides): string {
  return drawings.get(codeName)?.name ?? codeName;
}

export function isInFacade(codeName: string, { code, facade }: Sides): boolean {
  return facade !== undefined && code.named(codeName)?.file === facade;
}

/** The supertypes that the design gives a class and the code does not, as drawn and as coded. */
export function lostSupertypes(drawn: string, { design, code, counterparts }: Sides): Classifier[] {
  const own = counterparts.get(drawn)?.name ?? drawn;
  return design.supertypes(drawn).flatMap((supertype) => {
    const found = counterparts.get(supertype.name);
    if (!found) return [supertype];
    return code.isKindOf(own, found.name) ? [] : [supertype, found];
  });
}
