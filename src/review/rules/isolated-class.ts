import pluralize from 'pluralize';
import type { Classifier } from '../../model/class-diagram.js';
import { type Design, isAllStatic } from '../design/design.js';
import { objection, type Objection, type Rule } from '../rule.js';

const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

export const isolatedClass: Rule = {
  name: 'isolated-class',
  severity: 'warning',
  why: 'Objects work by sending messages, so a class that nothing knows can play no part.',
  check: (design) => {
    const connected = connectedClasses(design);
    const company = design.views.filter((view) => view.classes.length > 1);
    const inCompany = new Set(company.flatMap((view) => view.classes).map(({ name }) => name));
    const isolated = design.classes.classes.filter(
      (box) => inCompany.has(box.name) && !connected.has(box.name) && !isUsedByName(box),
    );
    const [first] = isolated;
    if (first && isolated.length > 1 && connected.size === 0) return [unconnected(first, isolated.length)];
    const fix =
      'Draw a line to a class that it uses, or from one that uses it. Remove it only if the program has no such class.';
    return isolated.map((box) => objection(box, box.name, `Nothing relates to ${box.name} or mentions it.`, fix));
  },
};

/** A design with no lines at all has one thing wrong with it, not one for each class. */
function unconnected(first: Classifier, count: number): Objection {
  const message = `Nothing relates ${first.name} to another class: none of the ${count} classes is connected.`;
  return objection(first, first.name, message, 'Draw a line from each class to those that it needs to know.');
}

/** A program's entry point, a singleton or a holder of constants: nothing needs a link to reach it. */
function isUsedByName(box: Classifier): boolean {
  return isAllStatic(box) || box.operations.some(({ name, isStatic }) => isStatic || name === 'main');
}

function connectedClasses({ classes, duplicates, sequences }: Design): Set<string> {
  const linked = classes.relations.filter(({ from, to }) => from !== to).flatMap(({ from, to }) => [from, to]);
  const mentioned = classes.classes.flatMap((box) => {
    const others = namesIn(box).flatMap((name) => classes.called(name).filter((other) => other !== box));
    return others.length > 0 ? [box, ...others] : [];
  });
  const lifelines = sequences.flatMap(({ diagram }) => diagram.lifelines);
  const playing = lifelines.flatMap(({ className }) => classes.called(className));
  // A misspelt link leaves the right class alone, and the spelling is the one mistake.
  const twins = duplicates.flatMap(({ original, stray }) => [original, stray]);
  return new Set([...linked, ...[...mentioned, ...playing, ...twins].map(({ name }) => name)]);
}

/** The names in the types of a class's members. Where a sketch gives no type, `orders` stands for `Order`. */
function namesIn({ attributes, operations, typeParameters = [] }: Classifier): string[] {
  const values = [...attributes, ...operations.flatMap(({ parameters }) => parameters)];
  const types = [
    ...values.map(({ name, type }) => type ?? `${name} ${pluralize.singular(name)}`),
    ...operations.map(({ returns }) => returns ?? ''),
    ...typeParameters,
  ];
  return [...new Set(types.join(' ').match(IDENTIFIER))];
}
