// The classes and members that either side has. A name that only one side has yet is a name all the same.
import { mergeViews } from '../compare/classes/merge-views.js';
import { type ClassDiagram, type Classifier, CONSTRUCTOR, isAssociation, simpleName } from '../model/class-diagram.js';
import { ClassIndex, type Feature, isOperation, membersOf } from '../model/class-index.js';
import { type Design, diagramsOf } from '../model/design.js';
import { ofKind } from '../model/diagram.js';
import { formOf } from '../model/forms.js';
import { distinctBy, reachableFrom } from '../model/lists.js';
import { placeOf } from '../model/place.js';

/** A class, or one of its members. */
export interface Name {
  readonly className: string;
  readonly member?: string;
}

export interface Owned {
  readonly owner: Classifier;
  readonly member: Feature;
}

export const WORD: RegExp = /[\p{L}_$][\p{L}\p{M}\p{N}_$]*/gu;

export function nameText({ className, member }: Name): string {
  return member === undefined ? className : `${className}.${member}`;
}

export class Vocabulary {
  readonly design: ClassIndex;
  readonly code: ClassIndex;
  readonly classNames: ReadonlySet<string>;

  constructor(design: Design, code: ClassDiagram) {
    this.design = new ClassIndex(mergeViews(ofKind(diagramsOf(design), 'class')));
    this.code = new ClassIndex(code);
    const boxes = [...this.design.classes, ...code.classes.filter((box) => formOf(box) !== 'module')];
    this.classNames = new Set(boxes.map(({ name }) => simpleName(name)).filter((name) => !name.startsWith('{')));
  }

  /** The class that a lifeline means, whatever its case. */
  classCalled(text: string): string | undefined {
    if (this.classNames.has(text)) return text;
    const [box] = [this.design, this.code].flatMap((side) => side.called(text));
    return box && simpleName(box.name);
  }

  /** A class's members and those that it inherits, the code's first. A role in the design is a member too. */
  membersOf(className: string, sides: readonly ClassIndex[] = [this.code, this.design]): Owned[] {
    return sides
      .flatMap((side) =>
        side
          .meantBy(className)
          .flatMap(({ name }) => side.lineage(name))
          .flatMap((owner) => [...membersOf(owner), ...rolesOf(owner, side)].map((member) => ({ owner, member }))),
      )
      .filter(({ member }) => member.name !== CONSTRUCTOR);
  }

  find({ className, member }: Name, sides?: readonly ClassIndex[]): Owned | undefined {
    return this.membersOf(className, sides).find((each) => each.member.name === member);
  }

  /** The class that a type leads to: `Square`, for `readonly Square[]`. */
  classIn(type: string = ''): string | undefined {
    return type.match(WORD)?.find((word) => this.classNames.has(word));
  }

  typeOf(name: Name): string | undefined {
    const types = this.membersOf(name.className)
      .filter(({ member }) => member.name === name.member)
      .map(({ member }) => this.classIn(isOperation(member) ? member.returns : member.type));
    return types.find(Boolean);
  }

  /** A class and all that descend from it, on either side. */
  kindsOf(className: string): string[] {
    const boxes = [this.design, this.code].flatMap((side) =>
      side.meantBy(className).flatMap(({ name }) => side.kindsOf(name)),
    );
    return [className, ...boxes.map(({ name }) => simpleName(name))];
  }

  /** The classes in which a member is one and the same: those that declare it, override it or inherit it. */
  sharing(classNames: readonly string[], member: string): Set<string> {
    const kinOf = (className: string): string[] =>
      this.membersOf(className)
        .filter((each) => each.member.name === member)
        .flatMap(({ owner }) => this.kindsOf(simpleName(owner.name)));
    return new Set(reachableFrom(classNames, kinOf));
  }

  /** Each name once. */
  offeredBy(className: string): Feature[] {
    return distinctBy(
      this.membersOf(className).map(({ member }) => member),
      ({ name }) => name,
    );
  }
}

function rolesOf({ name }: Classifier, { relations }: ClassIndex): Feature[] {
  return relations
    .filter(isAssociation)
    .flatMap((line) => [
      ...(line.from === name && line.role ? [{ ...placeOf(line), name: line.role, type: line.to }] : []),
      ...(line.to === name && line.fromRole ? [{ ...placeOf(line), name: line.fromRole, type: line.from }] : []),
    ]);
}
