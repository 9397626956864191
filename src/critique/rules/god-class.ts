import { functionValueOf } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import type { Operation } from '../outline.js';
import { changesField, decisionsOf, isError, isViewUnit, type Unit, unitsOf } from '../roles.js';
import { cause, type Rule, some } from '../rule.js';

/** With fewer, there is too little to share out. */
const FEWEST_DECISIONS = 10;
const LARGEST_SHARE = 0.75;

/** A renderer by any name: all that it gives is text, and it changes no other object. */
function onlyMakesText({ operations }: Unit): boolean {
  const results = operations.flatMap(({ node, checker }) => {
    const declaration = functionValueOf(node) ?? node;
    const signature =
      ts.isFunctionLike(declaration) &&
      !ts.isConstructorDeclaration(declaration) &&
      checker.getSignatureFromDeclaration(declaration);
    return signature ? checker.typeToString(signature.getReturnType()) : [];
  });
  const changes = operations.some(
    ({ name, uses, checker }) => name !== 'constructor' && uses.some((use) => changesField(use, checker)),
  );
  return !changes && results.filter((type) => /^(readonly )?string(\[\])*$/.test(type)).length > results.length / 2;
}

export const godClass: Rule = {
  name: 'god-class',
  principle: 'High Cohesion',
  weight: 10,
  check: (outline) => {
    const units = unitsOf(outline).filter(({ owner }) => !owner || !isError(owner));
    // Moving the layout out leaves the rules of the domain as crowded as they were.
    const domain = units.filter(
      (each) => !isViewUnit(each) && !onlyMakesText(each) && (each.owner ?? decisionsOf(each) > 0),
    );
    const total = decisionsOf({ operations: domain.flatMap(({ operations }) => operations) });
    const god = domain.find((each) => decisionsOf(each) >= Math.max(FEWEST_DECISIONS, LARGEST_SHARE * total));
    // A script with no class at all makes no claim to share out its work.
    if (!god || !units.some(({ owner }) => owner)) return [];
    const others = domain.filter((each) => each !== god);
    const busiest = god.operations.filter((it) => it.decisions > 0).sort((a, b) => b.decisions - a.decisions);
    const rest = total - decisionsOf(god);
    const left = others.length > 0 ? `, and leaves ${rest || 'none'} to ${some(others.map(({ name }) => name))}` : '';
    return [
      {
        at: [god.owner?.node ?? (busiest[0] as Operation).node, ...busiest.slice(0, 2).map(({ node }) => node)],
        classes: [god.owner],
        message: `${god.name} makes ${decisionsOf(god)} decisions (ifs, cases and loops)${left || ', and the domain has no other class'}.`,
        question: `Which of the decisions in ${busiest[0]?.subject} could another object make, with data of its own?`,
        size: decisionsOf(god),
        causes: god.owner && [cause(god.owner), ...others.map(({ owner }) => cause(god.owner, owner))],
      },
    ];
  },
};
