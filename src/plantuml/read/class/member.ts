import { type Attribute, CONSTRUCTOR, type Operation } from '../../../model/class-diagram.js';
import { bareName } from '../../../model/names.js';
import { placeOf } from '../../../model/place.js';
import type { CodeLine } from '../statements.js';
import { LETTERS } from '../syntax.js';
import { outline, separateGenerics, splitList } from './brackets.js';
import { type Modified, propertiesIn, separateModifiers } from './modifiers.js';
import { looksSwapped, parameterOf, typedNameOf, typeThenName } from './typed-name.js';

/** As in the picture, one line is one member. `doubt` says why it may not be what its author meant. */
export interface MemberReading {
  readonly member?: Attribute | Operation;
  readonly doubt?: 'nameless' | 'several' | 'unclosed' | 'prose' | 'swapped';
}

const SEPARATOR = /^(--|==|\.\.|__)(?:.*\1|[-=._]*)$/s;
const ELLIPSIS = /^[-+#~]? ?[([]?[.…][.… ]*[)\]]?$/;
const HAS_WORD = new RegExp(`[${LETTERS}$]`);
const PLAIN_NAME = `[#~]?[${LETTERS}$][-${LETTERS}$.]*[?!]?`;
const COMPUTED_NAME = String.raw`\[.+\]`;
const QUOTED_NAME = `".+"|'.+'`;
const NAME = new RegExp(`^(?:${PLAIN_NAME}|${COMPUTED_NAME}|operator.+|${QUOTED_NAME})$`);
/** Three plain words in a row make a sentence: no type is written so, unless it has one of C's modifiers. */
const SENTENCE = new RegExp(`^(?!unsigned |signed |long |struct )[${LETTERS}]+ (?!const )[${LETTERS}]+(?:$| )`);
/** The first top-level parenthesis, unless a colon or an equals sign comes first, as in `onHit : () => void`. */
const BEFORE_PARAMETERS = /^(?:operator ?[^\w ()]{1,3} ?|::|[^:=(])+(?=\()/;
const TYPE_BEFORE_COLON = /^(void|int|float|double|boolean|String) ?: ?(?=[a-z]\w*\()/;
const BEFORE_RETURN_TYPE = /^(?:(?:const|override)\b ?){0,2}(?::|[-=]>|→)? ?/;
const AFTER_RETURN_TYPE = /(?:^| )(?:throws .*|= ?(?:0|delete|default)|override|noexcept|const)$/;
const BODY = /^\{.*\}$/s;
const ASYNC_TYPE = /^(?:Promise|AsyncGenerator|AsyncIterable)/;
const READ_ONLY = ['readonly', 'read-only', 'final', 'const', 'constant', 'frozen', 'val'];

/** Reads one line of a class's box. A separator, or a `...` that stands for more members, gives nothing. */
export function memberOf(line: CodeLine, className: string): MemberReading {
  const { member, doubt } = asWritten(line, className);
  return member ? { member: withOneName(member), doubt } : { doubt };
}

function withOneName(member: Attribute | Operation): Attribute | Operation {
  const written = member.name.replace(/(?<=.)\?$/, '');
  const name = bareName(written);
  const isUnderscored = name !== written && written.startsWith('_');
  return {
    ...member,
    name,
    ...(written !== member.name && { isOptional: true }),
    ...(isUnderscored && { spelling: written }),
  };
}

function asWritten(line: CodeLine, className: string): MemberReading {
  if (SEPARATOR.test(line.code) || ELLIPSIS.test(line.code)) return {};
  const modified = separateModifiers(line.code);
  const { visibility, modifiers } = modified;
  const text = modified.text.replace(TYPE_BEFORE_COLON, '$1 ') || line.code;
  if (!HAS_WORD.test(text)) return { doubt: 'nameless' };
  const common = {
    ...placeOf(line),
    name: text,
    visibility,
    isStatic: modifiers.has('static') || modifiers.has('classifier') || undefined,
    isAbstract: modifiers.has('abstract') || undefined,
    properties: propertiesIn(line.code, ['unique', 'ordered', 'query']),
  };
  const head = modifiers.has('field') ? undefined : BEFORE_PARAMETERS.exec(outline(text))?.[0];
  if (head !== undefined) return operationOf(common, head.length, modified, className);
  const reading = attributeOf(common, modified);
  if (!modifiers.has('method')) return reading;
  const { name, type } = typedNameOf(text);
  return { ...reading, member: { ...common, name, parameters: [], returns: type } };
}

/** `common` has the whole text of the member as its name. */
function attributeOf(common: Attribute, { modifiers }: Modified): MemberReading {
  const [first = '', ...others] = splitList(common.name);
  const typed = typedNameOf(first);
  const isProse = !NAME.test(typed.name) || (!first.includes(':') && SENTENCE.test(typed.type ?? ''));
  if (isProse) return { member: first.includes(':') ? { ...common, ...typed } : common, doubt: 'prose' };
  const accessor = accessorAmong(modifiers);
  const isReadonly = READ_ONLY.some((word) => modifiers.has(word)) || undefined;
  const member = { ...common, ...typed, isReadonly, accessor, isDerived: modifiers.has('derived') || undefined };
  if (others.length > 0) return { member, doubt: 'several' };
  return { member, doubt: looksSwapped(first) ? 'swapped' : undefined };
}

function accessorAmong(modifiers: ReadonlySet<string>): Attribute['accessor'] {
  if (!modifiers.has('get')) return modifiers.has('set') ? 'set' : undefined;
  return modifiers.has('set') ? 'get set' : 'get';
}

function operationOf(common: Attribute, open: number, { modifiers }: Modified, className: string): MemberReading {
  const text = common.name;
  const close = outline(text).indexOf(')', open);
  const listed = splitList(text.slice(open + 1, close < 0 ? undefined : close)).filter((item) => !ELLIPSIS.test(item));
  const parameters = listed.map(parameterOf);
  const tail = close < 0 ? '' : text.slice(close + 1).trim();
  const { name, type, typeParameters } = headOf(text.slice(0, open).trim());
  const drawnAfter = tail.replace(BODY, '').replace(BEFORE_RETURN_TYPE, '').replace(AFTER_RETURN_TYPE, '');
  if (type === 'get' || type === 'set') {
    return {
      member: { ...common, name, type: type === 'get' ? drawnAfter || undefined : parameters[0]?.type, accessor: type },
    };
  }
  const isAnnotated = modifiers.has('create') || modifiers.has('constructor');
  const isConstructor =
    name === className || name === '__init__' || (isAnnotated && !common.isStatic && !(drawnAfter || type));
  const result = drawnAfter || type;
  const returns = isConstructor ? undefined : modifiers.has('async') ? promised(result) : result;
  const drawnAs = isConstructor && result ? { name, returns: result } : undefined;
  const member = { ...common, name: isConstructor ? CONSTRUCTOR : name, parameters, returns, typeParameters, drawnAs };
  if (close < 0) return { member, doubt: 'unclosed' };
  if (tail.startsWith(',')) return { member: { ...member, returns: type }, doubt: 'several' };
  if (!NAME.test(name) || SENTENCE.test(type ?? '')) return { member, doubt: 'prose' };
  return { member, doubt: listed.some(looksSwapped) ? 'swapped' : undefined };
}

/** `async` says that an operation returns a promise, whether or not its type does. */
function promised(type: string = 'unknown'): string {
  return ASYNC_TYPE.test(type) ? type : `Promise<${type}>`;
}

/** What stands before the parameters: `name`, `name<T>`, `Type name` or `<T> Type name`. */
function headOf(head: string): { name: string; type?: string; typeParameters?: string[] } {
  const genericsEnd = head.startsWith('<') ? outline(head).indexOf('>') + 1 : 0;
  const { name, type } = typeThenName(head.slice(genericsEnd).trim());
  const leading = genericsEnd > 0 ? splitList(head.slice(1, genericsEnd - 1)) : undefined;
  return { type, typeParameters: leading, ...separateGenerics(name) };
}
