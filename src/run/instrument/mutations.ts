// Puts mutations into the code, each behind a switch that child/switches.ts holds. With every switch off, the code means
// what it did. No text is written twice, so every line keeps its number.
import type { BinaryExpression, ClassLikeDeclaration, Node, SourceFile } from 'typescript';
import { isSuperCall } from '../../code/stubs/is-stub.js';
import { subjectOf } from '../../code/syntax/names.js';
import { ts } from '../../code/typescript.js';
import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Mutation } from '../../model/mutation.js';
import { NEAR_OPERATORS } from '../child/switches.js';
import { descendantsOf, ownSubjectOf } from './body-entry.js';
import { type Editor, PROBE } from './editor.js';
import type { FunctionWithBody } from './functions.js';
import { isDirective } from './statements.js';

const SWITCHES = `${PROBE}.switches`;
const OPPOSITES: Readonly<Record<string, string>> = { '===': '!==', '!==': '===', '==': '!=', '!=': '==' };
const EXTREMES: Readonly<Record<string, string>> = { 'Math.max': 'Math.min', 'Math.min': 'Math.max' };
/** A slip in code that writes files or starts programs could do real harm. */
const REACHES_OUTSIDE = /['"](node:)?(fs|fs\/promises|child_process)['"]/;

/** The mutations of one file. */
export class Mutator {
  readonly mutations: Mutation[] = [];
  private readonly takesSlips: boolean;

  constructor(private readonly editor: Editor) {
    this.takesSlips = !REACHES_OUTSIDE.test(editor.source.text);
  }

  /** The statement that empties a function, if it does work of its own. */
  emptying(node: FunctionWithBody): string {
    const subject = ownSubjectOf(node);
    if (!subject || ts.isConstructorDeclaration(node)) return '';
    const id = this.add(ts.getNameOfDeclaration(node) ?? node, {
      kind: 'emptied',
      subject,
      ...(subject !== subjectOf(node) && { isInner: true }),
      size: descendantsOf(node.body).length - Number(ts.isBlock(node.body)),
    });
    return `if (${SWITCHES}.isOn(${id})) return;`;
  }

  /** The id of the mutation that empties a class's constructor. */
  emptyingConstructor(node: ClassLikeDeclaration): number {
    return this.add(node.name ?? node, { kind: 'emptied', subject: `${subjectOf(node)}.${CONSTRUCTOR}` });
  }

  planSlips(node: Node): void {
    if (!this.takesSlips || !mayHoldSlip(node)) return;
    if (isCondition(node)) for (const value of forcedValuesOf(node)) this.force(node, value);
    if (ts.isBinaryExpression(node)) this.planOperator(node);
    if (isDroppable(node)) this.editor.wrap(node, `if (!${SWITCHES}.isOn(${this.slip('statement', node, '')}))`);
    const other = otherValueOf(node);
    if (other === undefined) return;
    const id = this.slip(ts.isPropertyAccessExpression(node) ? 'arithmetic' : 'constant', node, other);
    this.editor.wrap(node, `${SWITCHES}.swap(${id}, ${other},`, ')');
  }

  private force(condition: Node, value: boolean): void {
    const id = this.slip('condition', condition, String(value));
    this.editor.wrap(condition, `${SWITCHES}.force(${id}, ${value}, (`, '))');
  }

  private planOperator(node: BinaryExpression): void {
    const { left, operatorToken, right } = node;
    const operator = operatorToken.getText();
    const opposite = OPPOSITES[operator];
    // A condition is forced each way already, and whatever notices its opposite notices one of those.
    if (opposite && !isCondition(node))
      this.editor.wrap(node, `${SWITCHES}.negate(${this.slip('condition', operatorToken, opposite)},`, ')');
    const near = NEAR_OPERATORS[operator];
    if (!near || [left, right].some(isText)) return;
    const id = this.slip(/[<>]/.test(operator) ? 'condition' : 'arithmetic', operatorToken, near);
    this.editor.wrap(node, `${SWITCHES}.operate(${id}, '${operator}',`, ')');
    this.editor.replace(operatorToken, ',');
  }

  private slip(kind: Mutation['kind'], node: Node, replacement: string): number {
    const [start, end] = linesAround(node, this.editor.source);
    const { text } = this.editor.source;
    const oneLine = (code: string): string => code.replace(/\s*\n\s*/g, ' ').trim();
    const after = oneLine(text.slice(start, node.getStart()) + replacement + text.slice(node.end, end));
    return this.add(node, { kind, subject: subjectOf(node), before: oneLine(text.slice(start, end)), after });
  }

  private add(node: Node, mutation: Omit<Mutation, 'id' | 'file' | 'line'>): number {
    const id = this.editor.catalogue.mutationId(this.editor.file, this.mutations.length);
    this.mutations.push({ id, ...mutation, ...this.editor.placeOf(node) });
    return id;
  }
}

/** No test is asked to pin an error's wording, and the compiler needs the other places as they are written. */
function mayHoldSlip(node: Node): boolean {
  const isFixed = (each: Node): boolean =>
    ts.isThrowStatement(each) ||
    ts.isEnumDeclaration(each) ||
    ts.isExportDeclaration(each) ||
    ts.isImportEqualsDeclaration(each) ||
    ts.isDecorator(each) ||
    isDirective(each) ||
    (ts.isCallExpression(each) &&
      /^(import|require|Symbol)$/.test(
        ts.isPropertyAccessExpression(each.expression) ? '' : each.expression.getText(),
      ));
  return !ts.findAncestor(node, isFixed);
}

/** What an `if` or a `?:` asks, or one side of an `&&` or an `||`. */
function isCondition(node: Node): boolean {
  const { parent } = node;
  if (ts.isIfStatement(parent)) return parent.expression === node;
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  return logicalOperatorOf(parent) !== undefined && ts.isExpression(node) && isYesOrNo(node);
}

/** In `name || 'nobody'`, neither side is a yes or a no. */
function isYesOrNo(node: Node): boolean {
  if (ts.isParenthesizedExpression(node)) return isYesOrNo(node.expression);
  if (ts.isPrefixUnaryExpression(node)) return node.operator === ts.SyntaxKind.ExclamationToken;
  if (ts.isBinaryExpression(node)) return /^([<>]=?|[=!]==?|instanceof|in)$/.test(node.operatorToken.getText());
  const name = ts.isCallExpression(node) ? node.expression : node;
  return /^#?(is|has|can)[A-Z]/.test((ts.isPropertyAccessExpression(name) ? name.name : name).getText());
}

/** One side of an `&&` or an `||` is given the value that leaves the other side to decide alone. */
function forcedValuesOf({ parent }: Node): boolean[] {
  const operator = logicalOperatorOf(parent);
  return operator ? [operator === '&&'] : [true, false];
}

function logicalOperatorOf(node: Node): string | undefined {
  return ts.isBinaryExpression(node) ? /^(&&|\|\|)$/.exec(node.operatorToken.getText())?.[0] : undefined;
}

function isDroppable(node: Node): boolean {
  if (ts.isLabeledStatement(node.parent)) return false;
  return ts.isBreakOrContinueStatement(node) || (ts.isExpressionStatement(node) && !isSuperCall(node));
}

/** What a constant might have been instead, as code. The rows of a table are data, and are left alone. */
function otherValueOf(node: Node): string | undefined {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(node)) return ts.isCallExpression(parent) ? EXTREMES[node.getText()] : undefined;
  const isName = ['name', 'propertyName'].some((key) => Reflect.get(parent, key) === node);
  const isInTable = (): boolean =>
    ts.findAncestor(node, ts.isArrayLiteralExpression) !== undefined && !ts.findAncestor(node, ts.isFunctionLike);
  const other = isName || ts.isJsxAttribute(parent) ? undefined : otherLiteral(node);
  return other !== undefined && !isInTable() ? other : undefined;
}

function otherLiteral(node: Node): string | undefined {
  if (ts.isNumericLiteral(node)) return String(Number(node.text) + 1);
  if (ts.isStringLiteral(node)) return node.getText().includes('\n') ? undefined : node.getText().replace(/.$/, '?$&');
  if (node.kind === ts.SyntaxKind.TrueKeyword) return 'false';
  return node.kind === ts.SyntaxKind.FalseKeyword ? 'true' : undefined;
}

function isText(node: Node): boolean {
  if (ts.isBinaryExpression(node)) return node.operatorToken.getText() === '+' && [node.left, node.right].some(isText);
  return ts.isStringLiteral(node) || ts.isTemplateLiteral(node);
}

/** From the start of a node's first line to the end of its last. */
function linesAround(node: Node, source: SourceFile): [number, number] {
  const { line } = source.getLineAndCharacterOfPosition(node.getStart());
  return [source.getPositionOfLineAndCharacter(line, 0), source.getLineEndOfPosition(node.end)];
}
