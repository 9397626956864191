import type * as TS from 'typescript';
import { stemOf } from '../../code/syntax/names.js';
import { descendants } from '../../code/syntax/nodes.js';
import { ts } from '../../code/typescript.js';
import type { Class } from '../outline.js';
import { decisionsOf, isView, printsIn, unitsOf } from '../roles.js';
import { cause, type Rule, type Sign } from '../rule.js';

const SOURCES: Readonly<Record<string, string>> = {
  'Math.random()': 'chance',
  'Date.now()': 'time',
  'new Date()': 'time',
  'performance.now()': 'time',
};
/** These put the program together, which is where such objects should be made. */
const ASSEMBLER = /(App|Application|Main|Factory|Builder|Program|Runner)$/;

export const hardWiredDependency: Rule = {
  name: 'hard-wired-dependency',
  principle: 'Protected Variations',
  weight: 6,
  check: (outline) =>
    unitsOf(outline).flatMap((unit): Sign[] => {
      const nodes = unit.owner ? [unit.owner.node] : unit.operations.map(({ node }) => node);
      if (
        ASSEMBLER.test(unit.name) ||
        (!unit.owner && stemOf(unit.name) === 'main') ||
        (unit.owner && isView(unit.owner))
      )
        return [];
      const made = nodes.flatMap((node) => descendants(node, ts.isNewExpression)).filter(isFixed);
      const wired = made.flatMap((node) => {
        const source = outline.classOf((unit.owner ?? unit.operations[0])?.checker.getTypeAtLocation(node) as TS.Type);
        const kind = source && source !== unit.owner && !node.arguments?.length && kindOf(source);
        return kind ? [{ node, kind, what: source.name, source }] : [];
      });
      // A small class that is nothing but the source is the right home for it.
      const isMore = decisionsOf(unit) > 1 && unit.operations.length > 2;
      const direct = isMore ? nodes.flatMap(sourcesIn).map((each) => ({ ...each, source: undefined })) : [];
      return [...wired, ...direct].slice(0, 1).map(({ node, kind, what, source }) => ({
        at: [node],
        classes: [unit.owner, source],
        message: `${unit.name} ${source ? 'makes' : 'calls'} its own source of ${kind}, ${what}.`,
        question:
          kind === 'output'
            ? `How could a test see what it says? Who could hand that object to ${unit.name}?`
            : `How could a test choose what ${what} gives? Who could hand it to ${unit.name}?`,
        size: 1,
        causes: source && [cause(unit.owner, source)],
      }));
    }),
};

function kindOf(source: Class): string | undefined {
  const [first] = sourcesIn(source.node);
  return first?.kind ?? (isView(source) && source.operations.some((each) => printsIn(each)[0]) ? 'output' : undefined);
}

function sourcesIn(root: TS.Node): { node: TS.Node; kind: string; what: string }[] {
  return descendants(root, ts.isCallOrNewExpression)
    .filter(isFixed)
    .flatMap((node) =>
      Object.hasOwn(SOURCES, node.getText()) ? { node, kind: SOURCES[node.getText()] ?? '', what: node.getText() } : [],
    );
}

/** A default for a parameter can be replaced, and so is not wired in. */
function isFixed(node: TS.Node): boolean {
  const isFallback =
    ts.isBinaryExpression(node.parent) && node.parent.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken;
  return !isFallback && !ts.findAncestor(node, ts.isParameter);
}
