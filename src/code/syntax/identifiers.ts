const IDENTIFIER = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
const BETWEEN_WORDS = /[^\p{ID_Continue}$]+/u;
const AT_A_HUMP = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;

/** Words that cannot name a variable, a parameter or a class in a module. A member may have any of them. */
const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public
  return static super switch this throw true try typeof var void while with yield`.split(/\s+/),
);

const TYPE_WORDS = new Set(
  'any bigint boolean infer keyof never number object readonly string symbol undefined unique unknown'.split(' '),
);

export function isIdentifier(name: string): boolean {
  return IDENTIFIER.test(name);
}

/** The nearest name that a member can have: `face value` gives `faceValue`, and `2nd` gives `_2nd`. */
export function asMemberName(drawn: string): string {
  const [first = '', ...rest] = drawn.split(BETWEEN_WORDS).filter((word) => word !== '');
  const joined = first + rest.map(capitalised).join('');
  return isIdentifier(joined) ? joined : `_${joined}`;
}

export function asVariableName(drawn: string): string {
  const name = asMemberName(drawn);
  return RESERVED.has(name) ? `${name}_` : name;
}

export function asTypeName(drawn: string): string {
  const name = asVariableName(drawn);
  return TYPE_WORDS.has(name) ? `${name}_` : name;
}

/** `shopping-cart` gives `ShoppingCart`. */
export function pascalCase(text: string): string {
  return capitalised(asMemberName(text));
}

/** `HTTPServer` gives `httpServer`. */
export function camelCase(name: string): string {
  const [first = '', ...rest] = asMemberName(name).split(AT_A_HUMP);
  return first.toLowerCase() + rest.join('');
}

/** `HTTPServer` gives `http-server`. */
export function kebabCase(name: string): string {
  return asMemberName(name).split(AT_A_HUMP).join('-').toLowerCase();
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
