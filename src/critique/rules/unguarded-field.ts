import type * as TS from 'typescript';
import { descendants, hasModifier } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import type { Member, Operation } from '../outline.js';
import { changesField } from '../roles.js';
import { type Rule, type Sign, some } from '../rule.js';
import { isAssigned } from '../syntax.js';

export const unguardedField: Rule = {
  name: 'unguarded-field',
  principle: 'Protected Variations',
  weight: 6,
  check: ({ classes }) =>
    classes.flatMap((each): Sign[] => {
      const found = each.members
        // A state diagram reads `state`.
        .filter(({ name, isField, isPublic }) => isField && isPublic && name !== 'state')
        .flatMap((field) =>
          each.operations
            .flatMap((operation) => checksOf(field, operation).map((check) => ({ field, operation, check })))
            .slice(0, 1),
        );
      const [first] = found;
      if (!first) return [];
      const names = some(found.map(({ field }) => field.name));
      return [
        {
          at: [first.field.node, first.check],
          classes: [each],
          message: `${first.operation.subject} checks before it changes ${first.field.name}, but ${names} ${found[1] ? 'are' : 'is'} public, so anyone can get round that.`,
          question: `What else must be true of ${first.field.name}? How could others read it, and not change it?`,
          size: found.length,
        },
      ];
    }),
};

/** The `if`s that refuse a change of the field, by looking at it or at the new value. */
function checksOf(field: Member, { name, node, uses, checker }: Operation): TS.Node[] {
  const own = uses.filter((use) => use.isOwn && use.member === field);
  const isReadonly = hasModifier(field.node, ts.SyntaxKind.ReadonlyKeyword);
  const change = own.find((use) => changesField(use, checker) && !(isReadonly && isAssigned(use.node)));
  if (!change || name === 'constructor') return [];
  const wordsIn = (root: TS.Node): string[] =>
    [root, ...descendants(root, ts.isMemberName)].map((each) => each.getText());
  const changed = wordsIn(ts.findAncestor(change.node, ts.isStatement) ?? change.node);
  const refuses = (branch: TS.Statement): boolean =>
    ts.isBlock(branch) ? branch.statements.some(refuses) : ts.isThrowStatement(branch) || ts.isReturnStatement(branch);
  return descendants(node, ts.isIfStatement).filter(
    (check) =>
      check.end <= change.node.pos &&
      refuses(check.thenStatement) &&
      wordsIn(check.expression).some((word) => changed.includes(word)),
  );
}
