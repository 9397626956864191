import type * as TS from 'typescript';
import { descendants } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import type { Class, Outline } from '../outline.js';
import type { Rule, Sign } from '../rule.js';
import { isAssigned } from '../syntax.js';

export const escapesEarly: Rule = {
  name: 'escapes-early',
  principle: 'Low Coupling',
  weight: 5,
  check: (outline) =>
    outline.classes.flatMap((each): Sign[] => {
      const steps = stepsOfMaking(each);
      const [early] = steps.flatMap((step, at) => {
        const unset = steps.slice(at + 1).flatMap((later) => fieldsSetBy(later, outline));
        return unset[0] ? handOversIn(step, outline).map((node) => ({ node, unset: unset[0] })) : [];
      });
      if (!early) return [];
      const message = `${each.name} hands out \`this\` while it is being made, before ${early.unset} has a value.`;
      return [
        {
          at: [early.node],
          classes: [each],
          message,
          question: 'What would the receiver find, if it asked something now? Could the two be joined afterwards?',
          size: 1,
        },
      ];
    }),
};

/** The fields' first values are worked out first, and then the constructor's statements run. */
function stepsOfMaking({ node }: Class): TS.Node[] {
  if (!ts.isClassLike(node)) return [];
  const fields = node.members.filter(
    (member) => ts.isPropertyDeclaration(member) && member.initializer && !ts.isFunctionLike(member.initializer),
  );
  return [...fields, ...(node.members.find(ts.isConstructorDeclaration)?.body?.statements ?? [])];
}

function fieldsSetBy(step: TS.Node, { useAt }: Outline): string[] {
  if (ts.isPropertyDeclaration(step)) return [step.name.getText()];
  return descendants(step, ts.isPropertyAccessExpression).flatMap((node) =>
    useAt(node)?.isOwn && isAssigned(node) ? node.name.text : [],
  );
}

/** A constructor that only keeps it for later does no harm. */
function handOversIn(step: TS.Node, { classOf, classes }: Outline): TS.Node[] {
  const [{ checker } = { checker: undefined }] = classes.filter(
    ({ node }) => node.getSourceFile() === step.getSourceFile(),
  );
  return descendants(step, ts.isCallOrNewExpression).filter((call) => {
    const at = call.arguments?.findIndex(({ kind }) => kind === ts.SyntaxKind.ThisKeyword) ?? -1;
    if (at < 0 || !checker || call.expression.getText().endsWith('.bind')) return false;
    const callee = checker.getResolvedSignature(call)?.declaration;
    const name = callee?.parameters[at]?.name?.getText();
    const isOurs = !ts.isNewExpression(call) || classOf(checker.getTypeAtLocation(call));
    return (
      isOurs &&
      callee &&
      descendants(callee, ts.isPropertyAccessExpression).some(({ expression }) =>
        [name, `this.${name}`].includes(expression.getText()),
      )
    );
  });
}
