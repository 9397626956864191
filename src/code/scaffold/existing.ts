import type * as TS from 'typescript';
import { portablePath } from '../../files/paths.js';
import {
  type ClassDiagram,
  type Classifier,
  isAssociation,
  type Member,
  simpleName,
  supertypesOf,
} from '../../model/class-diagram.js';
import { formOf, goesBy, isDescription } from '../../model/forms.js';
import { groupBy } from '../../model/lists.js';
import { nearestMiss } from '../../model/names.js';
import type { Codebase, Home } from '../edit/codebase.js';
import { classDiagramOf } from '../extract/class-diagram.js';
import { ts } from '../typescript.js';
import { asSpelt, type Blueprint } from './blueprints.js';

/** A design's `Event` or `Location` is not the browser's. */
const LANGUAGE_LIB = /\/lib\.es[^/]*$/;

/** What the code had before anything was added to it. */
export class Existing {
  readonly #diagram: ClassDiagram;
  readonly #checker: TS.TypeChecker;
  readonly #classes: ReadonlyMap<string, Classifier>;
  readonly #bySimpleName: ReadonlyMap<string, readonly Classifier[]>;
  readonly #undrawn: readonly Classifier[];
  readonly #pairs: ReadonlyMap<string, Classifier>;

  constructor(
    private readonly code: Codebase,
    blueprints: readonly Blueprint[],
    pairsWith: (code: ClassDiagram) => ReadonlyMap<string, Classifier>,
  ) {
    const compiled = code.compile();
    this.#checker = compiled.program.getTypeChecker();
    const diagram = classDiagramOf([compiled], code.folder);
    this.#diagram = { ...diagram, classes: diagram.classes.map(asSpelt) };
    this.#classes = new Map(this.#diagram.classes.map((each) => [each.name, each]));
    this.#bySimpleName = groupBy(
      this.#diagram.classes.filter((box) => !formOf(box)),
      ({ name }) => simpleName(name),
    );
    const drawn = new Set(blueprints.map((blueprint) => this.#exactly(blueprint)));
    this.#undrawn = this.#diagram.classes.filter((each) => !drawn.has(each) && !formOf(each));
    this.#pairs = pairsWith(this.#diagram);
  }

  /** The class, alias, literal or module of that name, or else an undrawn one that is the same but for its name. */
  classFor(blueprint: Blueprint): Classifier | undefined {
    const isModule = blueprint.form === 'module';
    const isItsForm = (box: Classifier): boolean =>
      formOf(box) !== undefined && (formOf(box) === 'module') === isModule && goesBy(box, blueprint.drawn.name);
    const found = this.#exactly(blueprint) ?? this.#diagram.classes.find(isItsForm);
    const renamed = this.#undrawn.find((box) => box === this.#pairs.get(blueprint.drawn.name));
    return isModule
      ? found
      : (found ?? renamed ?? nearestMiss(blueprint.name, this.#undrawn, ({ name }) => simpleName(name)));
  }

  homeOf({ name, file }: Classifier): Home | undefined {
    return this.code.homeOf(simpleName(name), portablePath(this.code.folder, file));
  }

  /** Whether it has this `Class` or `Class.member`. */
  has(subject: string): boolean {
    const [className = '', member] = subject.split('.');
    const found = this.#classes.get(className);
    if (!found || member === undefined) return found !== undefined;
    return [...found.attributes, ...found.operations].some(({ name }) => name === member);
  }

  descends(subtype: Classifier, supertype: Blueprint): boolean {
    const above = [...supertypesOf(subtype.name, this.#diagram.relations), ...(subtype.outsideSupertypes ?? [])];
    return above.includes(this.classFor(supertype)?.name ?? supertype.name);
  }

  /** The members that a class takes, ready to use, from its superclasses. */
  finishedAbove({ name }: Classifier): Member[] {
    return supertypesOf(name, this.#diagram.relations)
      .flatMap((supertype) => this.#classes.get(supertype) ?? [])
      .filter((box) => !isDescription(box))
      .flatMap(({ attributes, operations }) => [...attributes, ...operations])
      .filter(({ isAbstract, isStub, visibility }) => !isAbstract && !isStub && visibility !== 'private');
  }

  /** The fields through which one class, or a superclass of it, knows another. */
  rolesBetween(from: Classifier, to: Classifier): string[] {
    const holders = [from.name, ...supertypesOf(from.name, this.#diagram.relations)];
    return this.#diagram.relations
      .filter((relation) => isAssociation(relation) && holders.includes(relation.from) && relation.to === to.name)
      .flatMap(({ role }) => role ?? []);
  }

  /** How many type arguments a type needs, if the code or the language itself declares it. */
  arityOf(name: string): number | undefined {
    const isLanguage = (node: TS.Node): boolean => LANGUAGE_LIB.test(node.getSourceFile().fileName);
    const global = this.#checker.resolveName(name, undefined, ts.SymbolFlags.Type, false);
    const node = this.code.homeOf(name)?.node ?? global?.declarations?.find(isLanguage);
    if (!node) return undefined;
    return ((node as TS.InterfaceDeclaration).typeParameters ?? []).filter((parameter) => !parameter.default).length;
  }

  #exactly({ drawn, name, file, hasNamesake }: Blueprint): Classifier | undefined {
    const candidates = this.#bySimpleName.get(name) ?? [];
    const inItsFile = candidates.find((each) => portablePath(this.code.folder, each.file) === file);
    return inItsFile ?? candidates.find((each) => !hasNamesake || (each.name === drawn.name && each.name !== name));
  }
}
