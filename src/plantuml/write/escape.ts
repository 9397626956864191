// PlantUML reads markup, comments and preprocessor calls in any text. A character that would start one is written
// as `<U+XXXX>`, and everything else is left as it is, so that the source stays pleasant to read.

const TAG_NAMES =
  'b|i|u|s|w|em|del|sub|sup|back|code|font|img|math|size|text|color|latex|plain|space|strike|strong|qrcode|style';

/** Each part matches the one character whose escape spoils the markup. */
const MARKUP = anyOf(
  {
    tag: String.raw`<(?=/|[<&$:#]|U\+|(?:${TAG_NAMES})[\s>:]|img|font|color|size|back)`,
    doubledSign: String.raw`(?<sign>[*/"\-_=^[{])(?=\k<sign>)`,
    creoleEscape: '~',
    backslash: String.raw`\\`,
    entity: '&(?=#)',
    preprocessorCall: String.raw`%(?=\w+[(%[])`,
    blockComment: "/(?=')|'(?=/)",
    modifier: String.raw`\{(?=(?:static|abstract|classifier|field|method)\})`,
    listTableOrDirective: String.raw`^[*#=|'!@]`,
    separator: String.raw`^\.(?=\.)`,
    outerSpace: String.raw`^\s|\s$`,
    lineEnd: String.raw`[\u2028\u2029]`,
  },
  'giu',
);

/** PlantUML takes any of these for the end of a quoted name. */
const QUOTES = /["“”«»]/g;
/** Control characters, and the private-use ones that PlantUML keeps for its own signals. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\uE000-\uE1FF]/gu;
const ESCAPE_OR_ANGLE = /<U\+(?<hex>[\dA-F]+)>|[<>]/g;

/** A pattern of several alternatives, whose names are there for the reader. */
export function anyOf(parts: Readonly<Record<string, string>>, flags: string): RegExp {
  return new RegExp(Object.values(parts).join('|'), flags);
}

/** Text that PlantUML will show just as it is, on one line of source. Control characters are left out. */
export function literal(text: string): string {
  return literalLines(text).join('\\n');
}

/** The same, for a block such as a note. */
export function literalLines(text: string): string[] {
  const lines = text.replaceAll('\t', ' ').replace(UNPRINTABLE, '').split('\n');
  return lines.map((line) => line.replace(MARKUP, codePoint));
}

/** Puts quotes round text that is already {@link literal}. */
export function quoted(text: string): string {
  return `"${text.replace(QUOTES, (quote) => withoutAngles(codePoint(quote)))}"`;
}

/** Literal text with no angle bracket in it, for where one would be misread: its escapes take the form `&#60;`. */
export function withoutAngles(text: string): string {
  return text.replace(ESCAPE_OR_ANGLE, (angle, hex?: string) => `&#${hex ? parseInt(hex, 16) : angle.charCodeAt(0)};`);
}

/** One character in the form that PlantUML gives no meaning to. */
export function codePoint(character: string): string {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;
}
