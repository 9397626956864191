import { PROPERTIES, type Property, type Visibility } from '../../../model/class-diagram.js';
import { VISIBILITY_SIGNS } from '../../../model/notation.js';
import { plainLine, separateStereotypes } from '../markup.js';

/** A member's line, parted into its modifiers and what they modify. */
export interface Modified {
  readonly visibility?: Visibility;
  /** Each `{property}`, `<<stereotype>>` and leading keyword, in small letters. */
  readonly modifiers: ReadonlySet<string>;
  readonly text: string;
}

const VISIBILITIES = Object.keys(VISIBILITY_SIGNS) as Visibility[];
const PROPERTY_WORD = [
  'static|classifier|abstract|field|method|read-?only|final|const|constant|frozen|leaf|override|virtual',
  'query|ordered|unordered|unique|nonunique|id|get|set|async|derived',
].join('|');
const PROPERTY_STRING = new RegExp(String.raw`\{ ?((?:(?:${PROPERTY_WORD})\b[,;]? ?){1,6})\}`, 'gi');
const KEYWORD = [
  'public|private|protected|internal|static|abstract|final|readonly|const|override|virtual|async|default',
  'synchronized|friend|sealed|suspend|lateinit|volatile|transient|inline|explicit|function|def|fun|var|val|let|@[A-Z][A-Za-z]*',
].join('|');
/** A keyword is one only if a name follows, so that `static : boolean` is an attribute. */
const KEYWORDS = new RegExp(`^(?:(?:${KEYWORD}) (?![:=(]))+`);
const OPENING_TAGS = String.raw`(?:<(?:[bisu]|(?:color|size|back|font)[: ][^<>]*|&[^<>]*)> ?|\*\*|//)*`;
/** PlantUML takes a doubled sign for creole, not for a visibility. `*` stands for a mandatory field. */
const SIGN = new RegExp(String.raw`^(?<tags>${OPENING_TAGS})(?<sign>[-+#~*])(?!\k<sign>)`);
const DERIVED = /^\/ ?(?!\/)/;
/** `/ -total`, for UML's `-/total`. */
const SLASH_BEFORE_SIGN = /^\/ ?([-+#~]) ?/;

export function separateModifiers(line: string): Modified {
  const properties = wordsInBraces(line);
  const { text: signed, stereotypes } = separateStereotypes(
    line.replace(PROPERTY_STRING, '').replace(SLASH_BEFORE_SIGN, '$1/'),
  );
  const { tags = '', sign } = SIGN.exec(signed)?.groups ?? {};
  const unsigned = sign ? tags + signed.slice(tags.length + 1) : signed;
  const shown = plainLine(withoutComment(unsigned));
  if (DERIVED.test(shown)) properties.push('derived');
  const plain = shown.replace(DERIVED, '');
  const [keywords = ''] = KEYWORDS.exec(plain) ?? [];
  const modifiers = new Set([...properties, ...stereotypes, ...keywords.split(' ')].map((word) => word.toLowerCase()));
  const visibility = VISIBILITIES.find((name) => (sign ? VISIBILITY_SIGNS[name] === sign : modifiers.has(name)));
  return { visibility, modifiers, text: plain.slice(keywords.length).replace(/ ?[;,]$/, '') };
}

/** The property strings in some text that claim something of a run. Undefined when it has none. */
export function propertiesIn(text: string, wanted: readonly Property[] = PROPERTIES): Property[] | undefined {
  const words = wordsInBraces(text).map((word) => word.toLowerCase().replace('-', ''));
  const found = wanted.filter((property) => words.includes(property));
  return found.length > 0 ? found : undefined;
}

function wordsInBraces(text: string): string[] {
  return [...text.matchAll(PROPERTY_STRING)].flatMap(([, words = '']) => words.split(/[,; ]+/));
}

/** A lone `//` starts a remark, as in code. A pair of them is creole's italics. */
function withoutComment(text: string): string {
  const start = text.indexOf('//');
  const isLone = start === text.lastIndexOf('//');
  return start > 0 && isLone && ' ;)'.includes(text.charAt(start - 1)) ? text.slice(0, start) : text;
}
