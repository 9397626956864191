const SPELLINGS: Readonly<Record<string, string>> = {
  number: 'int integer long short byte float double real decimal number natural uint bigdecimal biginteger',
  string: 'string str char character text',
  boolean: 'boolean bool',
  void: 'void none',
  Date: 'localdate localdatetime datetime',
  Map: 'hashmap treemap linkedhashmap hashtable dictionary dict',
  Set: 'set hashset treeset linkedhashset sortedset',
  Array: 'array list arraylist linkedlist ilist collection icollection ienumerable vector queue deque stack sequence',
  Optional: 'optional nullable',
};

const TYPESCRIPT_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries(SPELLINGS).flatMap(([name, others]) => others.split(' ').map((other) => [other, name] as const)),
);

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$.]*`;
const BOUND = String.raw`(?:\d+|\*|n)`;
const GENERIC = new RegExp(String.raw`^(${NAME})\s*(?:<(.*)>)?$`, 'su');
const IN_WORDS = new RegExp(String.raw`^(${NAME}) of (${NAME})$`, 'u');
const BRACKETED = new RegExp(String.raw`^(.+?)\s*\[\s*(${BOUND}(?:\s*\.\.\s*${BOUND}?)?)?\s*\]$`, 's');
const PYTHON_GENERIC = /^(list|set|dict|optional)\[(\p{L}{2}.*)\]$/isu;
const SCOPED_NAME = /^\w+(?:::\w+)+/;
const WILDCARD = /^\?\s*(?:extends|super)\s+/;

/**
 * A type as TypeScript writes it: `int` gives `number`, `List<Book>` and `Book[2]` give `Book[]`.
 * What is already TypeScript, or is not known, stays as it is. So does each name in `declared`, since a design may
 * have a `Stack` of its own.
 */
export function typeScriptType(drawn: string, declared: ReadonlySet<string> = new Set()): string {
  const convert = (part: string): string => typeScriptType(part, declared);
  const text = drawn
    .trim()
    .replace(WILDCARD, '')
    .replace(SCOPED_NAME, (name) => name.replaceAll('::', '.'))
    .replace(PYTHON_GENERIC, '$1<$2>');
  if (text === '?') return 'unknown';
  if (splitOutsideBrackets(text, '=>').length > 1) return text;
  const choices = splitOutsideBrackets(text, '|');
  if (choices.length > 1) return choices.map(convert).join(' | ');
  if (text.startsWith('readonly ')) return `readonly ${convert(text.slice('readonly '.length))}`;
  if (text.endsWith('?')) return `${convert(text.slice(0, -1))} | undefined`;
  if (text.endsWith('...')) return arrayOf(convert(text.slice(0, -3)));

  const [, element, multiplicity] = BRACKETED.exec(text) ?? [];
  if (element) return withMultiplicity(convert(element), multiplicity?.replaceAll(' ', ''));
  if (isWrappedIn('()', text)) return convert(text.slice(1, -1));
  if (isWrappedIn('[]', text)) return `[${splitOutsideBrackets(text.slice(1, -1), ',').map(convert).join(', ')}]`;

  const [, name, inner] = GENERIC.exec(text) ?? IN_WORDS.exec(text) ?? [];
  if (!name) return text;
  const known = declared.has(name) ? undefined : TYPESCRIPT_NAMES.get(name.toLowerCase());
  const typeArguments = inner ? splitOutsideBrackets(inner, ',').map(convert) : [];
  if (known === 'Array') return arrayOf(typeArguments[0] ?? 'unknown');
  if (known === 'Optional') return `${typeArguments[0] ?? 'unknown'} | undefined`;
  return (known ?? name) + (inner ? `<${typeArguments.join(', ')}>` : '');
}

/** The parts of a type between separators, leaving whole whatever is in brackets or quotes. */
export function splitOutsideBrackets(text: string, separator: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const index of outermostIndexes(text)) {
    if (!text.startsWith(separator, index)) continue;
    parts.push(text.slice(start, index));
    start = index + separator.length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter((part) => part !== '');
}

/** Whether one pair of brackets holds the whole text, as in `(A | B)` but not in `(A) | (B)`. */
export function isWrappedIn(brackets: '()' | '[]', text: string): boolean {
  return (
    text.startsWith(brackets.charAt(0)) && text.endsWith(brackets.charAt(1)) && outermostIndexes(text).length === 0
  );
}

function outermostIndexes(text: string): number[] {
  const indexes: number[] = [];
  let depth = 0;
  let quote = '';
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (quote) quote = character === quote ? '' : quote;
    else if ('\'"`'.includes(character)) quote = character;
    else if ('<([{'.includes(character)) depth++;
    else if ('>)]}'.includes(character) && text.slice(index - 1, index + 1) !== '=>') depth--;
    else if (depth === 0) indexes.push(index);
  }
  return indexes;
}

/** The type of a field that holds that many: one, perhaps none, or an array. */
export function withMultiplicity(type: string, multiplicity: string | undefined): string {
  if (multiplicity === '1' || multiplicity === '1..1') return type;
  return multiplicity === '0..1' ? `${type} | undefined` : arrayOf(type);
}

function arrayOf(element: string): string {
  const needsBrackets = ['|', '&', '=>'].some((sign) => splitOutsideBrackets(element, sign).length > 1);
  return needsBrackets || element.startsWith('readonly ') ? `(${element})[]` : `${element}[]`;
}
