// Code has three forms beside classes, interfaces and enums: object literals, type aliases and modules. The code's
// diagram has a box for each. Nobody has to draw them, so each reader of that diagram keeps the ones that it needs.
import {
  type ClassDiagram,
  type Classifier,
  isAssociation,
  isGeneralization,
  type Operation,
  type Relation,
  simpleName,
  supertypesOf,
} from './class-diagram.js';
import { groupBy, reachableFrom } from './lists.js';
import { FACADE, looseName } from './names.js';

/** Each is the stereotype of its box. */
const FORMS = ['literal', 'type', 'module'] as const;

export type Form = (typeof FORMS)[number];

type Boxes = Pick<ClassDiagram, 'classes' | 'relations'>;

const FACTORY = /^(?:create|make|new|build)(?=\p{Lu})/u;
const EXTENSION = /\.[cm]?tsx?$/;

export function formOf({ stereotypes = [] }: Pick<Classifier, 'stereotypes'>): Form | undefined {
  return FORMS.find((form) => stereotypes.some((each) => each.toLowerCase() === form));
}

/** Whether it only describes objects, so that whatever has its members is one of them. */
export function isDescription(box: Classifier): boolean {
  return box.kind === 'interface' || formOf(box) === 'type';
}

/** A literal that no variable holds and no factory returns goes by its members: `{text, play}`. */
export function isNameless(name: string): boolean {
  return simpleName(name).startsWith('{');
}

/**
 * Code spells `GoToJail` as `goToJail` when it is a variable, and as `go-to-jail.ts` when it is a file.
 * What `createGame` makes is a `Game`.
 */
export function goesBy(box: Classifier, drawn: string): boolean {
  const [own, given] = [simpleName(box.name), simpleName(drawn.replace(EXTENSION, ''))];
  const isLoose = formOf(box) !== undefined && !isDescription(box) && !isNameless(own);
  const names = [own, ...(formOf(box) === 'literal' ? [own.replace(FACTORY, '')] : [])];
  return isLoose ? names.map(looseName).includes(looseName(given)) : own === simpleName(drawn);
}

/** The diagram with only these of its literals, aliases and modules. What lies behind the others shows through. */
export function keeping<Diagram extends Boxes>(
  diagram: Diagram,
  isKept: (box: Classifier) => boolean = () => false,
): Diagram {
  const classes = diagram.classes.filter((box) => !formOf(box) || isKept(box));
  const names = new Set(classes.map(({ name }) => name));
  const relations = diagram.relations.filter(({ from, to }) => names.has(from) && names.has(to));
  const linesFrom = groupBy(relations, ({ from }) => from);
  const aliases = new Set(classes.filter((box) => formOf(box) === 'type').map(({ name }) => name));
  const inherited = usesOfImplementations(diagram, names);

  const literals = new Set(classes.filter((box) => formOf(box) === 'literal').map(({ name }) => name));
  // A field of an alias also holds what the alias stands for, and a field of a literal also holds its interface.
  const isBehind = (form: string, target: string): boolean =>
    aliases.has(form)
      ? supertypesOf(target, relations).includes(form) ||
        (linesFrom.get(form) ?? []).some((line) => isAssociation(line) && !line.role && line.to === target)
      : literals.has(form) && supertypesOf(form, relations).includes(target);
  const isCovered = (line: Relation): boolean =>
    isAssociation(line) &&
    (linesFrom.get(line.from) ?? []).some(
      ({ to, role }) => role === line.role && to !== line.to && isBehind(to, line.to),
    );
  const seenThrough = (box: Classifier): Classifier => {
    const uses = [...new Set([...(box.uses ?? []), ...(inherited.get(box.name) ?? [])])];
    const known = uses.filter((name) => names.has(name) && name !== box.name);
    const outside = box.outsideSupertypes?.filter((name) => !aliases.has(name));
    return { ...box, uses: known[0] ? known : undefined, outsideSupertypes: outside?.[0] ? outside : undefined };
  };
  return { ...diagram, classes: classes.map(seenThrough), relations: relations.filter((line) => !isCovered(line)) };
}

/** What a literal with no box uses, its interface uses. */
function usesOfImplementations({ classes, relations }: Boxes, kept: ReadonlySet<string>): Map<string, string[]> {
  const linesFrom = groupBy(relations, ({ from }) => from);
  const all = new Map<string, string[]>();
  for (const { name, uses = [] } of classes.filter((box) => formOf(box) === 'literal' && !kept.has(box.name))) {
    const lines = linesFrom.get(name) ?? [];
    for (const { to } of lines.filter(isGeneralization))
      all.set(to, [...(all.get(to) ?? []), ...uses, ...lines.map((line) => line.to)]);
  }
  return all;
}

/**
 * What a picture of some code shows: its classes, the aliases that their fields hold, the modules that they call, and
 * the named literals behind their interfaces, but for the facade's. Code with no class starts from its modules.
 * @param isWanted Others to show, wherever they are.
 */
export function pictureOf(diagram: ClassDiagram, isWanted: (box: Classifier) => boolean = () => false): ClassDiagram {
  const boxes = new Map(diagram.classes.map((box) => [box.name, box]));
  const [outward, inward] = [
    groupBy(diagram.relations, ({ from }) => from),
    groupBy(diagram.relations, ({ to }) => to),
  ];
  const hasClass = diagram.classes.some((box) => !formOf(box) && (box.kind === 'class' || box.kind === 'abstract'));
  const byFile = groupBy(diagram.classes, ({ file }) => file);
  // A factory is shown as the literal that it makes.
  const makesKind = (file: string, name: string): boolean =>
    (byFile.get(file) ?? []).some(
      (box) =>
        formOf(box) === 'literal' && simpleName(box.name) === name && outward.get(box.name)?.some(isGeneralization),
    );
  const offered = ({ file, operations }: Classifier): Operation[] =>
    operations.filter(({ name, visibility }) => visibility === 'public' && !makesKind(file, name));
  const isModule = (box: Classifier): boolean => formOf(box) === 'module' && offered(box).length > 0;
  const isShapedAlias = (box: Classifier): boolean =>
    formOf(box) === 'type' &&
    (box.attributes.length + box.operations.length + box.literals.length > 0 ||
      (inward.get(box.name) ?? []).some(isGeneralization));
  const isInFacade = ({ file }: Classifier): boolean => file.split(/[\\/]/).at(-1) === FACADE;
  const isLiteral = (box: Classifier): boolean =>
    formOf(box) === 'literal' && !isNameless(box.name) && !isInFacade(box);

  const next = (box: Classifier): Classifier[] => [
    ...(outward.get(box.name) ?? []).flatMap((line) => {
      const [target, isHeld] = [boxes.get(line.to), isAssociation(line) && formOf(box) !== 'module'];
      const isImplemented = isGeneralization(line) && box.outsideSupertypes?.includes(line.to);
      return target && (isModule(target) || ((isHeld || isImplemented) && isShapedAlias(target))) ? target : [];
    }),
    ...(inward.get(box.name) ?? []).filter(isGeneralization).flatMap(({ from }) => {
      const source = boxes.get(from);
      // The members of a union that are written in place have no name of their own in the code.
      return source && (isLiteral(source) || (isShapedAlias(source) && source.standsFor)) ? source : [];
    }),
  ];
  const starts = diagram.classes.filter((box) => !formOf(box) || isWanted(box) || (!hasClass && isModule(box)));
  const shown = reachableFrom(starts, next);
  const { classes, relations, ...rest } = keeping(diagram, (box) => shown.has(box));
  const modules = new Set(classes.filter((box) => formOf(box) === 'module').map(({ name }) => name));
  return {
    ...rest,
    classes: classes.map((box) => (modules.has(box.name) ? { ...box, attributes: [], operations: offered(box) } : box)),
    relations: relations.filter((line) => !isAssociation(line) || !modules.has(line.from)),
  };
}
