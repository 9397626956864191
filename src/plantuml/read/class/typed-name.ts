import type { Parameter } from '../../../model/class-diagram.js';
import { typeScriptType } from '../../../model/type-names.js';
import { COLON, LETTERS } from '../syntax.js';
import { outline, splitOnce } from './brackets.js';

/** An attribute or a parameter, without its modifiers. */
export interface TypedName {
  readonly name: string;
  readonly type?: string;
  readonly isOptional?: boolean;
  readonly initial?: string;
}

const EQUALS = /(?<![=!])=(?!=)/;
const BUILT_IN_TYPE = /^(?:void|int|long|short|byte|float|double|char|bool|boolean|string|String|str|number)$/;
/** Types that nobody would use as a name, unlike `number` or `string`. */
const SURELY_A_TYPE = /^(?:void|int|float|double|boolean|String)$/;
const LOWER_CASE_NAME = new RegExp(`^(?![A-Z])[${LETTERS}$]+$`);
const PLAIN_WORD = /^[a-z][A-Za-z]+$/;
const CLASS_TYPE = /^(?:[A-Z][a-z]\w*(?:<.*>)?|number|string|bool|boolean)(?:\[\])*$/;
/** Words in small letters that are types or keywords in some language, beside those that `typeScriptType` knows. */
const OTHER_TYPE =
  /^(?:any|auto|bigint|class|date|dynamic|enum|never|null|object|self|struct|symbol|this|time|undefined|unknown|in|out|ref|final)$/;
const POINTER = /^[*&]*/;
const ENDS_A_TYPE = /^$|^const[*&]*$/;
/** UML puts a constraint after the type: `int {1..9}`. A colon would make it one of TypeScript's object types. */
const CONSTRAINT = /(?<=[\w\]]|[^=]>) ?\{[^{}:]+\}$/;
const REST = /\.\.\.|…/;
const PARAMETER_MODIFIERS = /^(?:(?:final|in|out|inout|ref|readonly|public|private|protected) (?![:=]))+/;

/** Reads `name : Type` and `Type name`, either with `= value` after it. */
export function typedNameOf(text: string): TypedName {
  const { left, right, initial } = piecesOf(text);
  const { name, type } = right === undefined ? (nameThenType(left) ?? typeThenName(left)) : aroundColon(left, right);
  // `wheels[2] : Wheel` and `int sizes[]` put part of the type on the name.
  const bracket = name.endsWith(']') ? name.indexOf('[') : -1;
  const [bare, dimensions] = bracket > 0 ? [name.slice(0, bracket).trim(), name.slice(bracket)] : [name, ''];
  return {
    name: bare.replace(/\?$/, '').trim(),
    type: type ? type + dimensions : undefined,
    isOptional: bare.endsWith('?') || undefined,
    initial: initial || undefined,
  };
}

/** Whether it is `total number` or `number : total`, which neither UML nor Java would write. */
export function looksSwapped(text: string): boolean {
  const { left, right } = piecesOf(text);
  if (right === undefined) return nameThenType(left) !== undefined;
  return BUILT_IN_TYPE.test(left) && !SURELY_A_TYPE.test(left) && isNoType(right);
}

function piecesOf(text: string): { left: string; right?: string; initial?: string } {
  const [declared, initial] = splitOnce(text.replace(CONSTRAINT, ''), EQUALS);
  const [left, right] = splitOnce(declared, COLON);
  return { left, right, initial };
}

function nameThenType(text: string): TypedName | undefined {
  const [name, type] = splitOnce(text, / /);
  return type && CLASS_TYPE.test(type) && !SURELY_A_TYPE.test(type) && isNoType(name) ? { name, type } : undefined;
}

function isNoType(word: string): boolean {
  return PLAIN_WORD.test(word) && !isTypeWord(word) && !OTHER_TYPE.test(word) && typeScriptType(word) === word;
}

/** Reads Java's order. One word alone is a name. */
export function typeThenName(text: string): TypedName {
  const shape = outline(text);
  const space = shape.replace(/ (?=\[·*\]$|<·*>$)/, '·').lastIndexOf(' ');
  if (space < 0) return { name: text };
  const [first, last] = [text.slice(0, space), text.slice(space + 1)];
  if (last.startsWith('[]') || isTypeAfterName(first, last)) return { name: first, type: last };
  const name = last.replace(POINTER, '');
  return ENDS_A_TYPE.test(name) ? { name: text } : { name, type: first + last.slice(0, -name.length) };
}

function aroundColon(left: string, right: string): TypedName {
  if (SURELY_A_TYPE.test(left) && isTypeAfterName(right, left)) return { name: right, type: left };
  return { name: left, type: right };
}

/** `count int`, as Go and many people write it. */
function isTypeAfterName(name: string, type: string): boolean {
  return SURELY_A_TYPE.test(type) && LOWER_CASE_NAME.test(name) && !isTypeWord(name);
}

function isTypeWord(word: string): boolean {
  return BUILT_IN_TYPE.test(word) || word === 'const' || word === 'unsigned';
}

/** One word alone is taken for a type if it is built in, has a capital, or is more than a plain word. */
export function parameterOf(text: string): Parameter {
  const isRest = REST.test(outline(text)) || undefined;
  const bare = (isRest ? text.replace(REST, ' ').replace('  ', ' ') : text).trim().replace(PARAMETER_MODIFIERS, '');
  const { name, type, isOptional, initial } = typedNameOf(bare);
  const flags = { isOptional: isOptional || initial !== undefined || undefined, isRest };
  if (type !== undefined && type !== 'const') return { name, type, ...flags };
  const isName = type === undefined && LOWER_CASE_NAME.test(name) && !isTypeWord(name) && !bare.endsWith(']');
  return isName ? { name, ...flags } : { name: '', type: bare || undefined, isRest };
}
