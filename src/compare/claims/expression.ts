// Guards, arguments and replies as expressions. They are parsed, and worked out from recorded values: never run.
import jsep from 'jsep';
import { ClassIndex } from '../../model/class-index.js';
import { ARITHMETIC, isReference, type Value } from '../../model/value.js';

export type Expression = jsep.CoreExpression;

/** What an expression is worth when the recording does not say, or when it is in doubt what its author meant. */
export const UNKNOWN = Symbol('unknown');

/** Where an expression finds its values. Each answer may be `UNKNOWN`. */
export interface Scope {
  valueOf(name: string): Value;
  propertyOf(object: number, name: string): Value;
  /** For a path such as `Turn.MAX`. */
  constant(path: string): Value;
  /** With no object, it is a function, or an operation of the object that the expression is about. */
  resultOf(object: number | undefined, name: string, values: readonly Value[]): Value;
}

const STRING = /("[^"]*"|'[^']*')/;
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\band\b|∧/gi, '&&'],
  [/\bor\b|∨/gi, '||'],
  [/\bnot\b|¬/gi, '!'],
  [/≥|=>/g, '>='],
  [/≤|=</g, '<='],
  [/≠|<>|!==/g, '!='],
  [/(?<![<>!=])={1,3}/g, '=='],
  [/−/g, '-'],
  [/×/g, '*'],
  [/\?\.|\s+\./g, '.'],
  [/\bself\./g, 'this.'],
  [/#(?=\p{L})/gu, ''],
];
const OPERATIONS: Readonly<Record<string, (left: number, right: number) => number | boolean>> = {
  ...ARITHMETIC,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};
const OPERATORS: readonly string[] = [...Object.keys(OPERATIONS), '==', '!=', '&&', '||', '!'];
/** Far above any guard that a reader could follow, and far below what would overflow the parser's stack. */
const LONGEST = 300;

/** Undefined for prose. */
export function parseExpression(text: string): Expression | undefined {
  const respell = (code: string): string => SPELLINGS.reduce((each, [from, to]) => each.replace(from, to), code);
  const parts = text.replace(/[“”]/g, '"').split(STRING);
  try {
    const source = parts.map((part, index) => (index % 2 === 0 ? respell(part) : part)).join('');
    const expression = text.length > LONGEST ? undefined : (jsep(source) as Expression);
    return expression && isSupported(expression) ? expression : undefined;
  } catch {
    return undefined;
  }
}

function isSupported(node: Expression): boolean {
  if (node.type === 'CallExpression' && !['Identifier', 'MemberExpression'].includes(node.callee.type)) return false;
  if ('operator' in node && !OPERATORS.includes(String(node.operator))) return false;
  const isLeaf = ['Identifier', 'Literal', 'ThisExpression'].includes(node.type);
  return isLeaf || (operandsOf(node).length > 0 && operandsOf(node).every(isSupported));
}

export function operandsOf(node: Expression): Expression[] {
  if (node.type === 'BinaryExpression') return [node.left, node.right] as Expression[];
  if (node.type === 'UnaryExpression') return [node.argument as Expression];
  if (node.type === 'CallExpression') return [node.callee, ...node.arguments] as Expression[];
  if (node.type !== 'MemberExpression') return [];
  return (node.computed ? [node.object, node.property] : [node.object]) as Expression[];
}

/** As it might be written, with no brackets around its sums. */
export function expressionText(node: Expression): string {
  const [first = '', ...rest] = operandsOf(node).map(expressionText);
  if (node.type === 'BinaryExpression') return `${first} ${node.operator} ${rest[0]}`;
  if (node.type === 'UnaryExpression') return node.operator + first;
  if (node.type === 'CallExpression') return `${first}(${rest.join(', ')})`;
  if (node.type === 'MemberExpression')
    return node.computed ? `${first}[${rest[0]}]` : `${first}.${node.property.name}`;
  return node.type === 'Literal' ? node.raw : (namesIn(node)[0] ?? 'undefined');
}

/** Where only constants have values. */
export function constantScope(code: ClassIndex, homes: readonly string[] = []): Scope {
  const constant = (path: string): Value => code.constant(path, homes) ?? UNKNOWN;
  return { valueOf: constant, constant, propertyOf: () => UNKNOWN, resultOf: () => UNKNOWN };
}

/** The names that it starts from: `order` and `limit`, in `order.total > limit`. */
export function namesIn(node: Expression): string[] {
  if (node.type === 'ThisExpression') return ['this'];
  if (node.type === 'Identifier') return node.name === 'undefined' ? [] : [node.name];
  return [...new Set(operandsOf(node).flatMap(namesIn))];
}

export function evaluate(node: Expression, scope: Scope): Value {
  const [first, second] = operandsOf(node);
  if (node.type === 'CallExpression') return resultOf(node, scope);
  const left = first && evaluate(first, scope);
  switch (node.type) {
    case 'Literal':
      return node.value as Value;
    case 'ThisExpression':
      return scope.valueOf('this');
    case 'Identifier':
      return node.name === 'undefined' ? undefined : scope.valueOf(node.name);
    case 'MemberExpression': {
      const key = second ? evaluate(second, scope) : String(node.property.name);
      if (typeof key !== 'string' && typeof key !== 'number') return UNKNOWN;
      if (typeof left === 'string' && key === 'length') return left.length;
      if (isReference(left)) return scope.propertyOf(left.object, String(key));
      return scope.constant(`${expressionText(first as Expression).replace(/\[(\d+)\]/g, '.$1')}.${key}`);
    }
    case 'UnaryExpression':
      return node.operator === '!' ? negated(truthOf(left)) : applied(node.operator, 0, left);
    case 'BinaryExpression': {
      const right = (): Value => second && evaluate(second, scope);
      if (node.operator !== '&&' && node.operator !== '||') return applied(node.operator, left, right());
      // One side can settle it, though the other is unknown: `false and …` is false.
      const settled = node.operator === '||';
      const sides = [truthOf(left), truthOf(left) === settled ? settled : truthOf(right())];
      return sides.includes(settled) ? settled : sides.includes(UNKNOWN) ? UNKNOWN : !settled;
    }
    default:
      return UNKNOWN;
  }
}

function resultOf(call: jsep.CallExpression, scope: Scope): Value {
  const callee = call.callee as Expression;
  const values = call.arguments.map((each) => evaluate(each as Expression, scope));
  if (callee.type === 'Identifier') return scope.resultOf(undefined, callee.name, values);
  if (callee.type !== 'MemberExpression' || callee.computed) return UNKNOWN;
  const receiver = evaluate(callee.object as Expression, scope);
  const name = String(callee.property.name);
  // `rules.isStrike(pins)` may name a function by its module.
  if (!isReference(receiver))
    return scope.resultOf(undefined, `${expressionText(callee.object as Expression)}.${name}`, values);
  return scope.resultOf(receiver.object, name, values);
}

/** An object is true and its absence false. A number or a string that stands alone is more likely a word of prose. */
export function truthOf(value: Value): boolean | typeof UNKNOWN {
  if (typeof value === 'boolean') return value;
  return isReference(value) || (isAbsent(value) ? false : UNKNOWN);
}

/** Values of two kinds are neither equal nor unequal: `20` may well be how a diagram writes a `Money`. */
export function areEqual(one: Value, other: Value): boolean | typeof UNKNOWN {
  if (one === UNKNOWN || other === UNKNOWN) return UNKNOWN;
  if (isAbsent(one) || isAbsent(other)) return isAbsent(one) && isAbsent(other);
  if (isReference(one) && isReference(other)) return one.object === other.object;
  if (typeof one === 'object' || typeof one !== typeof other) return UNKNOWN;
  // 0.1 + 0.2 is drawn as 0.3.
  const isClose = typeof one === 'number' && Math.abs(one - Number(other)) <= Math.abs(one) * 1e-12;
  return one === other || isClose;
}

function applied(operator: string, left: Value, right: Value): Value {
  if (operator === '==') return areEqual(left, right);
  if (operator === '!=') return negated(areEqual(left, right));
  return typeof left === 'number' && typeof right === 'number' ? OPERATIONS[operator]?.(left, right) : UNKNOWN;
}

function negated(truth: boolean | typeof UNKNOWN): Value {
  return truth === UNKNOWN ? truth : !truth;
}

function isAbsent(value: Value): value is null | undefined {
  return value === null || value === undefined;
}
