// Guards, arguments and replies as expressions. They are parsed, and worked out from recorded values: never run.
import jsep from 'jsep';
import { isReference, type Value } from '../../model/value.js';

export type Expression = jsep.CoreExpression;

/** What an expression is worth when the recording does not say, or when it is in doubt what its author meant. */
export const UNKNOWN = Symbol('unknown');

/** Where an expression finds its values. Each answer may be `UNKNOWN`. */
export interface Scope {
  valueOf(name: string): Value;
  propertyOf(object: number, name: string): Value;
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
  [/\b(?:this|self)\.#?/g, 'this.'],
];
const ARITHMETIC: Readonly<Record<string, (left: number, right: number) => number | boolean>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};
const OPERATORS: readonly string[] = [...Object.keys(ARITHMETIC), '==', '!=', '&&', '||', '!'];
/** Far above any guard that a reader could follow, and far below what would overflow the parser's stack. */
const LONGEST = 300;

/** Undefined for prose, and for what would have to be run, such as a call. */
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
  if (node.type === 'MemberExpression' && node.computed && !/^\d+$/.test(memberOf(node))) return false;
  if ('operator' in node && !OPERATORS.includes(String(node.operator))) return false;
  const isLeaf = ['Identifier', 'Literal', 'ThisExpression'].includes(node.type);
  return isLeaf || (operandsOf(node).length > 0 && operandsOf(node).every(isSupported));
}

/** `total` in `order.total`, and `0` in `rolls[0]`. */
export function memberOf({ computed, property }: jsep.MemberExpression): string {
  return String(computed ? property.raw : property.name);
}

function operandsOf(node: Expression): Expression[] {
  if (node.type === 'BinaryExpression') return [node.left, node.right] as Expression[];
  if (node.type === 'UnaryExpression') return [node.argument as Expression];
  return node.type === 'MemberExpression' ? [node.object as Expression] : [];
}

/** The names that it starts from: `order` and `limit`, in `order.total > limit`. */
export function namesIn(node: Expression): string[] {
  if (node.type === 'ThisExpression') return ['this'];
  if (node.type === 'Identifier') return node.name === 'undefined' ? [] : [node.name];
  return [...new Set(operandsOf(node).flatMap(namesIn))];
}

export function evaluate(node: Expression, scope: Scope): Value {
  const [first, second] = operandsOf(node);
  const left = first && evaluate(first, scope);
  switch (node.type) {
    case 'Literal':
      return node.value as Value;
    case 'ThisExpression':
      return scope.valueOf('this');
    case 'Identifier':
      return node.name === 'undefined' ? undefined : scope.valueOf(node.name);
    case 'MemberExpression': {
      const name = memberOf(node);
      if (typeof left === 'string' && name === 'length') return left.length;
      return isReference(left) ? scope.propertyOf(left.object, name) : UNKNOWN;
    }
    case 'UnaryExpression':
      return node.operator === '!' ? negated(truthOf(left)) : applied(node.operator, 0, left);
    case 'BinaryExpression': {
      const right = (): Value => second && evaluate(second, scope);
      if (node.operator !== '&&' && node.operator !== '||') return applied(node.operator, left, right());
      return truthOf(left) === (node.operator === '&&') ? truthOf(right()) : truthOf(left);
    }
    default:
      return UNKNOWN;
  }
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
  return typeof left === 'number' && typeof right === 'number' ? ARITHMETIC[operator]?.(left, right) : UNKNOWN;
}

function negated(truth: boolean | typeof UNKNOWN): Value {
  return truth === UNKNOWN ? truth : !truth;
}

function isAbsent(value: Value): value is null | undefined {
  return value === null || value === undefined;
}
