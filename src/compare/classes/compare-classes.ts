import {
  type ClassDiagram,
  type Classifier,
  isAssociation,
  isGeneralization,
  type Operation,
  type Relation,
  simpleName,
} from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import type { ComparedDiagram } from '../../model/comparison.js';
import type { Element } from '../../model/element.js';
import { formOf, goesBy, isDescription, keeping } from '../../model/forms.js';
import { distinctBy } from '../../model/lists.js';
import { annotateClaims, type ClaimResult, falseClaim } from '../claims/result.js';
import { countAgreements, countClaims, isAllAgreed } from '../counts.js';
import type { Drift } from '../drift.js';
import { judgeAssociations } from './associations.js';
import { judgeDependencies } from './dependencies.js';
import { judgeGeneralizations } from './generalizations.js';
import { isFromOutside, isUndrawnMixin, judgeClass, undrawnClasses } from './judge-classes.js';
import { judgeMembers, undrawnOperations } from './judge-members.js';
import { undrawnLine } from './lines.js';
import { mergeViews } from './merge-views.js';
import { pairClasses } from './pair-classes.js';
import { type MemberPair, pairMembers } from './pair-members.js';
import type { Ruling, Sides } from './sides.js';
import { claimsOfMembers } from './value-claims.js';

type Options = Pick<Sides, 'strict' | 'facade' | 'recordings'>;

/** Holds the class diagrams of one design against the code's classes. */
export function compareClasses(
  views: readonly ClassDiagram[],
  code: ClassIndex,
  options: Options,
): { compared: ComparedDiagram; drift: Drift; results: readonly ClaimResult[] } {
  const design = mergeViews(
    views.map((view) => ({ ...view, classes: view.classes.map((drawn) => withPlainOperations(drawn, code)) })),
  );
  const sides = sidesOf(new ClassIndex(design), code, options);

  const classes = design.classes.map((drawn) => judgeClass(drawn, sides));
  const pairs = pairMembers(sides);
  const members = judgeMembers(pairs, sides);
  const troubled = new Set(members.filter(({ mark }) => mark.verdict !== 'both').map(({ element }) => element));
  const associations = judgeAssociations(pairs, troubled, sides);
  const kindsOfLine = [judgeGeneralizations(sides), associations, judgeDependencies(sides)];
  const lines = kindsOfLine.flatMap(({ verdicts }) => verdicts);

  const extraClasses = undrawnClasses(sides);
  const extraOperations = undrawnOperations(pairs, sides);
  const extraLines = undrawnLines(new Set(kindsOfLine.flatMap(({ accountedFor }) => accountedFor)), sides);

  const verdicts = [
    ...classes,
    ...members,
    ...lines,
    ...extraClasses,
    ...[...extraOperations.values()].flat(),
    ...extraLines,
  ];
  const annotations = new Map(verdicts.map(({ element, mark }): [Element, Ruling['mark']] => [element, mark]));
  const sound = pairs.filter(({ drawn }) => !troubled.has(drawn.member));
  const results = [...claimsOfMembers(sound, sides), ...associations.results];
  annotateClaims(annotations, results);
  const withAnnotation = <T extends Element>(element: T): T =>
    annotations.has(element) ? { ...element, mark: annotations.get(element) } : element;
  const annotateClass = (drawn: Classifier): Classifier => ({
    ...withAnnotation(drawn),
    literals: drawn.literals.map(withAnnotation),
    attributes: drawn.attributes.map(withAnnotation),
    operations: [...drawn.operations.map(withAnnotation), ...(extraOperations.get(drawn) ?? []).map(withoutComment)],
  });
  const marked: ClassDiagram = {
    ...design,
    ...(views.length > 1 && { title: `The ${views.length} class diagrams of the design, as one` }),
    classes: [...design.classes.map(annotateClass), ...elementsIn(extraClasses).map(withAnnotation).map(outline)],
    relations: [...design.relations, ...elementsIn(extraLines)].map(withAnnotation),
  };
  const findings = [...verdicts.flatMap(({ finding }) => finding ?? []), ...results.flatMap(falseClaim)];
  const counts = countAgreements([marked]);
  return {
    compared: {
      designs: views,
      marked,
      counts,
      claims: countClaims(marked, results),
      findings,
      holds: isAllAgreed(counts),
    },
    results,
    drift: driftOf(pairs, lines, sides),
  };
}

function sidesOf(design: ClassIndex, whole: ClassIndex, options: Options): Sides {
  const paired = pairClasses(design, whole);
  const drawn = new Set(paired.values());
  const { classes, relations } = whole;
  const code = new ClassIndex(keeping({ classes, relations }, (box) => drawn.has(box)));
  const counterparts = new Map([...paired].map(([name, box]) => [name, code.named(box.name) ?? box]));
  const unpaired = design.classes.filter(({ name }) => !counterparts.has(name));
  return {
    ...options,
    design,
    code,
    whole,
    counterparts,
    drawings: new Map(
      design.classes.flatMap((drawn) => {
        const found = counterparts.get(drawn.name);
        return found ? [[found.name, drawn]] : [];
      }),
    ),
    missing: new Set(unpaired.filter((drawn) => !isFromOutside(drawn, code)).map(({ name }) => name)),
    declared: new Set(
      [
        ...design.classes.filter(({ isImplied }) => !isImplied),
        ...whole.classes.filter((box) => !formOf(box) || isDescription(box)),
      ].map(({ name }) => simpleName(name)),
    ),
  };
}

function undrawnLines(accountedFor: ReadonlySet<Relation>, sides: Sides): Ruling<Relation>[] {
  const undrawn = sides.code.relations.filter(
    (found) =>
      found.kind !== 'dependency' &&
      !accountedFor.has(found) &&
      !(isAssociation(found) && !found.role) &&
      ![found.from, found.to].some((end) => isUndrawnMixin(end, sides)),
  );
  return distinctBy(undrawn, ({ from, to, role = '' }) => `${from} ${to} ${role}`).flatMap((found) =>
    undrawnLine(found, sides),
  );
}

function elementsIn<T extends Element>(verdicts: readonly Ruling<T>[]): T[] {
  return verdicts.map(({ element }) => element);
}

/** A doc comment would be pictured as a note, which nobody drew. */
function withoutComment({ element, mark }: Ruling<Operation>): Operation {
  return { ...element, mark, note: undefined };
}

/** An undrawn class is pictured by its name alone: the finding is about the class, not about what it holds. */
function outline(found: Classifier): Classifier {
  return { ...found, note: undefined, literals: [], attributes: [], operations: [] };
}

function driftOf(
  pairs: readonly MemberPair[],
  lines: readonly Ruling<Relation>[],
  { counterparts, missing }: Sides,
): Drift {
  const renamed = [...counterparts].filter(([drawn, found]) => !goesBy(found, drawn));
  const broken = elementsIn(lines.filter(({ element, mark }) => isGeneralization(element) && mark.verdict !== 'both'));
  return {
    renamedClasses: new Map(renamed.map(([drawn, found]) => [drawn, found.name])),
    missingClasses: missing,
    lostMembers: pairs
      .filter(({ fate }) => fate !== 'present')
      .map(({ drawn, home, fate, found }) => ({
        className: home.name,
        name: drawn.member.name,
        renamedTo: fate === 'moved' ? undefined : found?.member.name,
      })),
    estrangedClasses: new Set(
      broken.flatMap(({ from, to }) => [from, to].flatMap((end) => counterparts.get(end)?.name ?? [])),
    ),
  };
}

/** What was read as a constructor is a plain operation after all, where the code has one of the name that is drawn. */
function withPlainOperations(drawn: Classifier, code: ClassIndex): Classifier {
  const isInCode = (name: string): boolean =>
    code.meantBy(drawn.name).some(({ operations }) => operations.some((found) => found.name === name));
  const operations = drawn.operations.map(({ drawnAs, ...operation }) =>
    drawnAs && isInCode(drawnAs.name) ? { ...operation, ...drawnAs } : operation,
  );
  return { ...drawn, operations };
}
