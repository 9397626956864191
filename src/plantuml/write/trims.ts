import {
  type Attribute,
  type ClassDiagram,
  type Classifier,
  CONSTRUCTOR,
  isAssociation,
  isGeneralization,
  type Operation,
  type Relation,
} from '../../model/class-diagram.js';
import type { Element } from '../../model/element.js';
import { groupBy, reachableFrom } from '../../model/lists.js';
import { standsOut } from './annotations.js';

/** One way to make a class diagram smaller. It never touches a difference between design and code. */
export interface Trim {
  /** What it takes away, in the words of a caption. */
  readonly leavesOut: string;
  readonly apply: (diagram: ClassDiagram) => ClassDiagram;
}

export const fieldsShownByLines: Trim = {
  leavesOut: 'fields that arrows show',
  apply: (diagram) => {
    const lines = groupBy(diagram.relations.filter(isAssociation), ({ from }) => from);
    return withBoxes(diagram, (box) => {
      const roles = new Set(lines.get(box.name)?.map(({ role }) => role));
      // An arrow does not say that a field is static, or what else it may hold.
      return {
        attributes: without(box.attributes, (each) => roles.has(each.name) && !each.isStatic && !each.hasAlternatives),
      };
    });
  },
};

/** A class depends on what its supertypes depend on, and a line to a supertype hints at its subtypes. */
export const repeatedDependencies: Trim = {
  leavesOut: 'dependencies that repeat a supertype’s line',
  apply: (diagram) => {
    const parents = groupBy(diagram.relations.filter(isGeneralization), ({ from }) => from);
    const linksFrom = groupBy(diagram.relations, ({ from }) => from);
    const withSupertypes = (name: string): Set<string> =>
      reachableFrom([name], (child) => (parents.get(child) ?? []).map(({ to }) => to));
    const isRepeated = (dependency: Relation): boolean => {
      const targets = withSupertypes(dependency.to);
      const links = [...withSupertypes(dependency.from)].flatMap((name) => linksFrom.get(name) ?? []);
      return links.some((link) => link !== dependency && !isGeneralization(link) && targets.has(link.to));
    };
    return withoutDependencies(diagram, isRepeated);
  },
};

export const constructors: Trim = {
  leavesOut: 'constructors',
  apply: (diagram) =>
    withBoxes(diagram, (box) => ({ operations: without(box.operations, ({ name }) => name === CONSTRUCTOR) })),
};

export const implementedOperations: Trim = {
  leavesOut: 'operations that an interface lists',
  apply: (diagram) => {
    const boxes = new Map(diagram.classes.map((box) => [box.name, box]));
    const linksFrom = groupBy(diagram.relations, ({ from }) => from);
    return withBoxes(diagram, (box) => {
      const realizations = (linksFrom.get(box.name) ?? []).filter(({ kind }) => kind === 'realization');
      const promised = new Set(realizations.flatMap(({ to }) => boxes.get(to)?.operations ?? []).map((it) => it.name));
      return { operations: without(box.operations, ({ name }) => promised.has(name) && name !== CONSTRUCTOR) };
    });
  },
};

export const privateOperations: Trim = {
  leavesOut: 'private operations',
  apply: (diagram) =>
    withBoxes(diagram, (box) => ({ operations: without(box.operations, (it) => it.visibility === 'private') })),
};

export const parameterTypes: Trim = {
  leavesOut: 'parameter types',
  apply: (diagram) => {
    const untyped = (operation: Operation): Operation => ({
      ...operation,
      parameters: operation.parameters.map((it) => (it.name ? { ...it, type: undefined } : it)),
    });
    return withBoxes(diagram, (box) => ({ operations: changed(box.operations, untyped) }));
  },
};

export const readOnlySigns: Trim = {
  leavesOut: '{readOnly}',
  apply: (diagram) => {
    const plain = (attribute: Attribute): Attribute =>
      attribute.isReadonly ? { ...attribute, isReadonly: false } : attribute;
    return withBoxes(diagram, (box) => ({ attributes: changed(box.attributes, plain) }));
  },
};

/** A dependency stays if it is all that ties one of its classes to the rest. */
export const otherDependencies: Trim = {
  leavesOut: 'other dependencies',
  apply: (diagram) => {
    const stronger = diagram.relations.filter(({ kind }) => kind !== 'dependency');
    const tied = new Set(stronger.flatMap(({ from, to }) => [from, to]));
    return withoutDependencies(diagram, ({ from, to }) => tied.has(from) && tied.has(to));
  },
};

/** That a dependency came or went since the last version is no reason to keep it: each new class brings several. */
function withoutDependencies(diagram: ClassDiagram, isSpare: (dependency: Relation) => boolean): ClassDiagram {
  const mayGo = ({ kind, mark }: Relation): boolean =>
    kind === 'dependency' && (!standsOut(mark) || mark.verdict === 'added' || mark.verdict === 'removed');
  return { ...diagram, relations: diagram.relations.filter((relation) => !(mayGo(relation) && isSpare(relation))) };
}

function withBoxes(diagram: ClassDiagram, change: (box: Classifier) => Partial<Classifier>): ClassDiagram {
  return { ...diagram, classes: diagram.classes.map((box) => ({ ...box, ...change(box) })) };
}

function without<Item extends Element>(items: readonly Item[], isSpare: (item: Item) => boolean): Item[] {
  return items.filter((item) => standsOut(item.mark) || !isSpare(item));
}

function changed<Item extends Element>(items: readonly Item[], change: (item: Item) => Item): Item[] {
  return items.map((item) => (standsOut(item.mark) ? item : change(item)));
}
