import type * as TS from 'typescript';
import { stemOf } from '../../code/syntax/names.js';
import { ts } from '../../code/typescript.js';
import type { Class, Operation, Outline } from '../outline.js';
import { changesField, foreignUsesOf, isNamedAsView, isView, printsIn } from '../roles.js';
import { cause, type Rule, type Sign, some } from '../rule.js';

/** The classes that join a model to its view must know both. */
const JOINER = /(App|Application|Main|Cli|CLI|Controller|Runner|Program|Command|Facade|Menu|Handler|Log|Logger)$/;
const VIEW_FOLDER = /\/(views?|ui)\/[^/]+$/;
const DEBUGGING = /debug|(?<![a-z])trace/i;

export const modelKnowsView: Rule = {
  name: 'model-knows-view',
  principle: 'Model-View Separation',
  weight: 8,
  check: (outline) =>
    outline.classes
      .filter((each) => isOfDomain(each, outline))
      .flatMap((each) => [...printing(each), ...knowing(each, outline)].slice(0, 1)),
};

/** A class that keeps state, or that others rely on, and that is no part of the user interface. */
function isOfDomain(each: Class, { operations }: Outline): boolean {
  const { fileName } = each.node.getSourceFile();
  if (isView(each) || JOINER.test(each.name) || stemOf(fileName) === 'main' || VIEW_FOLDER.test(fileName)) return false;
  const keepsState = each.operations.some(
    ({ name, uses }) => name !== 'constructor' && uses.some((use) => use.isOwn && changesField(use, each.checker)),
  );
  return (
    keepsState ||
    operations.some((other) => other.owner && foreignUsesOf(other).some(({ member }) => member.owner === each))
  );
}

function printing(each: Class): Sign[] {
  const outputIn = (operation: Operation): TS.Node[] =>
    printsIn(operation).filter((call) => !isDiagnostic(call, operation));
  const printers = each.operations.filter((operation) => outputIn(operation).length > 0);
  const [first, ...rest] = printers.flatMap(outputIn);
  if (!first) return [];
  return [
    {
      at: [first, ...rest],
      classes: [each],
      message: `${each.name} belongs to the domain, and prints in ${some(printers.map(({ name }) => name))}.`,
      question: `What would change in ${each.name} if the output became a web page? Whom could it tell what happened?`,
      size: rest.length + 1,
    },
  ];
}

/** What is printed in a `catch`, on the way to a `throw`, or as a trace, is for the programmer. */
function isDiagnostic(call: TS.Node, { name }: Operation): boolean {
  if (DEBUGGING.test(`${name} ${call.getText()}`)) return true;
  const block = ts.findAncestor(call, ts.isBlock);
  return ts.findAncestor(call, ts.isCatchClause) !== undefined || block?.statements.some(ts.isThrowStatement) === true;
}

function knowing(each: Class, outline: Outline): Sign[] {
  const [first, ...rest] = each.operations
    .flatMap(foreignUsesOf)
    .filter(({ member }) => outline.operationOf(member) && showsModel(member.owner, each));
  if (!first) return [];
  const view = first.member.owner;
  return [
    {
      at: [first.node, ...rest.map(({ node }) => node)],
      classes: [each, view],
      message: `${each.name} belongs to the domain, and calls ${view.name}, which is a view.`,
      question: `Could ${each.name} run with a different view, or with none? Which of the two should know the other?`,
      size: rest.length + 1,
      causes: [cause(each, view)],
    },
  ];
}

/** A name alone is not enough: a class must print, or lay out this very model. */
function showsModel(view: Class, model: Class): boolean {
  if (JOINER.test(view.name) || !isView(view)) return false;
  const readsModel = view.operations.flatMap(foreignUsesOf).some(({ member }) => member.owner === model);
  const renders = view.operations.some(({ name }) => name === 'render');
  return view.operations.some((it) => printsIn(it).length > 0) || (isNamedAsView(view) && readsModel && renders);
}
