import { simpleName } from '../../model/class-diagram.js';
import { isWrappedIn, splitOutsideBrackets, typeScriptType } from '../../model/type-names.js';
import type { Sides } from './sides.js';

/** A type taken apart. An array is named `Array`, a tuple `[]`, a union `|` and a function `=>`. */
interface Shape {
  readonly name: string;
  readonly parts: readonly Shape[];
}

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$.]*`;
const GENERIC = new RegExp(String.raw`^(${NAME})<(.*)>$`, 'su');
const PLAIN_NAME = new RegExp(`^${NAME}$`, 'u');
const ANY_NAME = new RegExp(NAME, 'gu');
const READONLY = /^(?:readonly\s+|Readonly(?=Array|Set|Map))/;
const LAYOUT = /\breadonly\b|[\s;,]/g;
/** `Item[3]`, `Item[*]` and `Collection<Item>` say that there are many, and not what holds them. */
const ANY_COLLECTION = /\[\s*[\d*n][^\]]*\]|\bCollection\b/;
/** An alias may name itself. */
const MOST_UNFOLDINGS = 50;

const LITERALS: ReadonlyMap<string, RegExp> = new Map([
  ['number', /^-?\d/],
  ['string', /^['"`]/],
  ['boolean', /^(?:true|false)$/],
]);

/** Whether the code's type is what the design states. A design need not say `readonly`, or that a value may be absent. */
export function typeIsMet(drawn: string, found: string, sides: Sides): boolean {
  const shape = (text: string): Shape => shapeOf(typeScriptType(text, sides.declared));
  const collections = ['Array', 'Iterable', '[]', ...(ANY_COLLECTION.test(drawn) ? ['Set', 'Map'] : [])];

  let unfoldings = 0;
  const unfolded = ({ name, parts }: Shape): Shape | undefined => {
    const choices = name === '|' ? parts.map(unfolded) : [];
    if (choices.some(Boolean)) return { name, parts: parts.map((part, index) => choices[index] ?? part) };
    const text = sides.whole.named(name)?.standsFor;
    return text && ++unfoldings <= MOST_UNFOLDINGS ? shape(text) : undefined;
  };
  // An alias counts as what it stands for, on one side or the other. Two aliases are told apart by their names.
  const meets = (wanted: Shape, offered: Shape): boolean => {
    if (meetsAsWritten(wanted, offered)) return true;
    const [one, other] = [unfolded(wanted), unfolded(offered)];
    return (one === undefined) !== (other === undefined) && meets(one ?? wanted, other ?? offered);
  };
  const meetsAsWritten = (wanted: Shape, offered: Shape): boolean => {
    if (wanted.name === 'unknown') return true;
    if (wanted.name === '|' || offered.name === '|') return choicesMeet(choicesOf(wanted), choicesOf(offered), meets);
    const [element] = wanted.parts;
    if (wanted.name === 'Array' && element && collections.includes(offered.name)) {
      return (offered.name === 'Map' ? offered.parts.slice(1) : offered.parts).every((part) => meets(element, part));
    }
    if (!nameIsMet(wanted.name, offered.name, sides)) return false;
    if (wanted.parts.length === 0) return true;
    return (
      wanted.parts.length === offered.parts.length &&
      wanted.parts.every((part, index) => meets(part, offered.parts[index] ?? part))
    );
  };
  return meets(shape(drawn), shape(found));
}

/** What `await` gives for a value of this type: `T` for `Promise<T>`. */
export function awaitedType(type: string): string {
  const [, , inner = type] = GENERIC.exec(type) ?? [];
  return shapeOf(type).name === 'Promise' ? inner : type;
}

/** Every name in a type: `Map<string, Item>` mentions `Map`, `string` and `Item`. */
export function namesIn(type: string | undefined): string[] {
  return type?.match(ANY_NAME) ?? [];
}

function nameIsMet(wanted: string, offered: string, { counterparts }: Sides): boolean {
  if (wanted === offered || LITERALS.get(wanted)?.test(offered)) return true;
  if (wanted === 'Function') return offered === '=>';
  if (wanted === 'Object') return ['object', 'unknown', 'any'].includes(offered) || offered.startsWith('{');
  if (offered === 'this') return counterparts.has(wanted);
  return PLAIN_NAME.test(wanted) && simpleName(counterparts.get(wanted)?.name ?? wanted) === simpleName(offered);
}

function choicesMeet(
  wanted: readonly Shape[],
  offered: readonly Shape[],
  meets: (a: Shape, b: Shape) => boolean,
): boolean {
  const isNothing = ({ name }: Shape): boolean => name === 'undefined' || name === 'null';
  if (wanted.some(isNothing) && !offered.some(isNothing)) return false;
  const [drawn, found] = [wanted.filter((each) => !isNothing(each)), offered.filter((each) => !isNothing(each))];
  return drawn.every((a) => found.some((b) => meets(a, b))) && found.every((b) => drawn.some((a) => meets(a, b)));
}

function choicesOf(shape: Shape): readonly Shape[] {
  return shape.name === '|' ? shape.parts.flatMap(choicesOf) : [shape];
}

function shapeOf(type: string): Shape {
  const text = type.trim().replace(READONLY, '');
  const [parameters = '', ...result] = splitOutsideBrackets(text, '=>');
  if (result.length > 0)
    return { name: '=>', parts: [...listed(parameters.slice(1, -1)), shapeOf(typeScriptType(result.join('=>')))] };
  const choices = splitOutsideBrackets(text, '|');
  if (choices.length > 1) return { name: '|', parts: choices.map(shapeOf) };
  if (text.endsWith('[]') && text !== '[]') return { name: 'Array', parts: [shapeOf(text.slice(0, -2))] };
  if (isWrappedIn('()', text)) return shapeOf(text.slice(1, -1));
  if (isWrappedIn('[]', text)) return { name: '[]', parts: listed(text.slice(1, -1)) };
  const [, name, inner = ''] = GENERIC.exec(text) ?? [];
  if (name === 'Readonly') return shapeOf(inner);
  return name ? { name, parts: listed(inner) } : { name: text.replace(LAYOUT, '').replaceAll('"', "'"), parts: [] };
}

/** The types in a list of parameters, elements or type arguments, without any names that they are given. */
function listed(text: string): Shape[] {
  return splitOutsideBrackets(text, ',').map((item) => shapeOf(splitOutsideBrackets(item, ':').at(-1) ?? item));
}
