import type * as TS from 'typescript';
import { stemOf } from '../../code/syntax/names.js';
import { descendants } from '../../code/syntax/nodes.js';
import { isStubBody } from '../../code/stubs/is-stub.js';
import { ts } from '../../code/typescript.js';
import { groupBy } from '../../model/lists.js';
import { bareName } from '../../model/names.js';
import { isError } from '../roles.js';
import { type Rule, type Sign, some } from '../rule.js';
import { isAssigned } from '../syntax.js';

/** The language calls these by itself. */
const CALLED_FOR_US = /^(toString|toJSON|valueOf|\[)/;

export const unusedMember: Rule = {
  name: 'unused-member',
  principle: 'High Cohesion',
  weight: 2,
  check: ({ classes, operations, classOf }) => {
    // While some bodies are stubs, their calls are still to come.
    if (operations.some(({ body }) => isStubBody(body))) return [];
    const sources = [...new Set([...classes, ...operations].map(({ node }) => node.getSourceFile()))];
    const isWord = (node: TS.Node): node is TS.MemberName | TS.StringLiteral =>
      ts.isMemberName(node) || ts.isStringLiteral(node);
    const words = groupBy(
      sources.flatMap((source) => descendants(source, isWord)),
      ({ text }) => bareName(text),
    );
    // Without a main.ts this may be a library, whose public members are for others.
    const main = sources.find(({ fileName }) => stemOf(fileName) === 'main');
    // So are those of a class that main.ts hands out.
    const results = (main ? descendants(main, ts.isReturnStatement) : []).flatMap(({ expression }) => expression ?? []);
    return classes.flatMap((each): Sign[] => {
      const isWhole = main && !results.some((result) => classOf(each.checker.getTypeAtLocation(result)) === each);
      const unused = each.members.filter(({ name, node, isPublic, isField }) => {
        const isRead = (word: TS.Node): boolean =>
          word.parent !== node && !(isField && isAssigned(word.parent) && word.parent.parent.getText().includes(' = '));
        // A state diagram reads `state`.
        return (
          (isWhole || !isPublic) && name !== 'state' && !CALLED_FOR_US.test(name) && !words.get(name)?.some(isRead)
        );
      });
      const [first, ...rest] = unused;
      if (!first || isError(each) || !ts.isClassLike(each.node)) return [];
      const message = `Nothing in the program uses ${some(unused.map(({ name }) => `${each.name}.${name}`))}.`;
      return [
        {
          at: [first.node, ...rest.map(({ node }) => node)],
          classes: [each],
          message,
          question: 'Which rule is it for? Should someone be asking for it, or can it go?',
          size: unused.length,
        },
      ];
    });
  },
};
