import { type Classifier, type ClassKind, MIXIN, simpleName } from '../../model/class-diagram.js';
import type { ClassIndex } from '../../model/class-index.js';
import { type Form, formOf, goesBy } from '../../model/forms.js';
import { isNearMiss, nearestMiss } from '../../model/names.js';
import { CHANGE_ONE, finding, gapSeverity, inCode, inDesign, RENAME_ONE } from '../findings.js';
import { agreed, isInFacade, type Ruling, type Sides } from './sides.js';

const KINDS: Readonly<Record<ClassKind, { readonly keyword: string; readonly inWords: string }>> = {
  class: { keyword: 'class', inWords: 'a concrete class' },
  abstract: { keyword: 'abstract class', inWords: 'an abstract class' },
  interface: { keyword: 'interface', inWords: 'an interface' },
  enum: { keyword: 'enum', inWords: 'an enum' },
};

const FORMS_IN_WORDS: Readonly<Record<Form, string>> = {
  literal: 'an object literal',
  type: 'a type alias',
  module: 'a module',
};

const BUILT_IN: ReadonlySet<string> = new Set('String Number Boolean Date Error Map Set Promise RegExp'.split(' '));

export function isBuiltIn(name: string): boolean {
  return BUILT_IN.has(name);
}

/** Whether a drawn class is the language's or a library's, so that the code is not expected to declare it. */
export function isFromOutside({ name }: Classifier, code: ClassIndex): boolean {
  const extendsIt = ({ outsideSupertypes = [] }: Classifier): boolean => outsideSupertypes.includes(simpleName(name));
  return isBuiltIn(name) || code.classes.some(extendsIt);
}

/** The verdict on a drawn box itself, whatever is in it. */
export function judgeClass(drawn: Classifier, sides: Sides): Ruling<Classifier> {
  const found = sides.counterparts.get(drawn.name);
  if (!found) return sides.missing.has(drawn.name) ? missing(drawn, sides) : outside(drawn);
  if (!goesBy(found, drawn.name)) return renamed(drawn, found);
  return drawn.isImplied || kindIsMet(drawn, found) ? agreed(drawn) : ofAnotherKind(drawn, found);
}

/** A plain `class` leaves out whether it is abstract, as a plain operation does, and whether it is a literal or an alias. */
function kindIsMet(drawn: Classifier, found: Classifier): boolean {
  const [said, form] = [formOf(drawn), formOf(found)];
  if (said && (form || said !== 'type')) return said === form;
  if (form === 'module') return drawn.kind === 'class' && drawn.name === found.name;
  if (form === 'type') return drawn.kind !== 'enum' || found.literals.length > 0;
  if (said === 'type' && (found.kind === 'interface' || found.kind === 'enum')) return true;
  return drawn.kind === found.kind || (drawn.kind === 'class' && found.kind === 'abstract');
}

/** A mixin need not be drawn: a design may show its members in the classes that get them. */
export function isUndrawnMixin(name: string, { code, drawings }: Sides): boolean {
  return !drawings.has(name) && code.named(name)?.stereotypes?.includes(MIXIN) === true;
}

export function undrawnClasses(sides: Sides): Ruling<Classifier>[] {
  return sides.code.classes
    .filter(({ name }) => !sides.drawings.has(name) && !isInFacade(name, sides) && !isUndrawnMixin(name, sides))
    .map((found) => ({
      element: found,
      mark: { verdict: 'only-in-code' },
      finding: finding('only-in-code', gapSeverity(sides.strict), {
        subject: found.name,
        message: `${found.name} is in the code but not in the design`,
        evidence: [inCode(found, heading(found))],
        fix: 'Draw it in a class diagram, or remove it from the code.',
      }),
    }));
}

export function heading(box: Classifier): string {
  const form = formOf(box);
  return `${KINDS[box.kind].keyword} ${box.name}${form ? ` <<${form}>>` : ''}`;
}

function kindInWords(box: Classifier): string {
  const form = formOf(box);
  return form ? FORMS_IN_WORDS[form] : KINDS[box.kind].inWords;
}

/** A class that is drawn in several diagrams, and misspelt in one, is there twice. */
function missing(drawn: Classifier, { code }: Sides): Ruling<Classifier> {
  const near = nearestMiss(simpleName(drawn.name), code.classes, ({ name }) => simpleName(name));
  const write = formOf(drawn) === 'module' ? 'Write its functions in a file of that name' : 'Write it';
  return {
    element: drawn,
    mark: { verdict: 'only-in-design' },
    finding: finding('only-in-design', 'error', {
      subject: drawn.name,
      message: `${drawn.name} is in the design but not in the code`,
      evidence: [inDesign(drawn, heading(drawn))],
      fix: near
        ? `If it is the code's ${near.name}, spell the two alike. If not, write it.`
        : `${write}, or remove it from the design.`,
    }),
  };
}

function outside(drawn: Classifier): Ruling<Classifier> {
  return {
    element: drawn,
    mark: { verdict: 'unchecked', detail: 'declared elsewhere' },
    finding: finding('not-checked', 'note', {
      subject: drawn.name,
      message: `${drawn.name} is declared outside the code that was read, so what it holds is not checked`,
      evidence: [inDesign(drawn, heading(drawn))],
    }),
  };
}

function renamed(drawn: Classifier, found: Classifier): Ruling<Classifier> {
  const instead = isNearMiss(drawn.name, found.name) ? `spells it ${found.name}` : `has ${found.name} in its place`;
  return {
    element: drawn,
    mark: { verdict: 'different', detail: `code: ${found.name}` },
    finding: finding('only-in-design', 'error', {
      subject: drawn.name,
      message: `${drawn.name} is in the design but not in the code, which ${instead}`,
      evidence: [inDesign(drawn, heading(drawn)), inCode(found, heading(found))],
      fix: RENAME_ONE,
    }),
  };
}

function ofAnotherKind(drawn: Classifier, found: Classifier): Ruling<Classifier> {
  return {
    element: drawn,
    mark: { verdict: 'different', detail: `code: ${formOf(found) ?? KINDS[found.kind].keyword}` },
    finding: finding('different', 'error', {
      subject: drawn.name,
      message: `${drawn.name} is ${kindInWords(drawn)} in the design but ${kindInWords(found)} in the code`,
      evidence: [inDesign(drawn, heading(drawn)), inCode(found, heading(found))],
      fix: formOf(found) === 'module' ? `Draw it as "${heading(found)}", or write it as drawn.` : CHANGE_ONE,
    }),
  };
}
