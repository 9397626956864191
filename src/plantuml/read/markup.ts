import { LETTERS } from './syntax.js';

const STYLE_TAG = '</?(?:b|i|u|s|w|em|strong|strike|del|plain|sub|sup|code)>';
/** In capitals it is a tag only where it cannot be a type argument, as the `<B>` of `List<B>` is. */
const CAPITAL_TAG = String.raw`(?<![\w>])<[BIU]>|</[BIU]>`;
const VALUE_TAG = '<(?:[usw]:|(?:[cC]olor|size|back|font|img)[: ])[^<>]*>|</(?:[cC]olor|size|back|font)>';
const ICON = String.raw`<(?:#\w+)?[&$:][^<>]+>|<#\w+>`;
const MEMBER_HYPERLINK = String.raw`\[\[\[[^[\]]*\]\]\]`;
const TAGS = [STYLE_TAG, CAPITAL_TAG, VALUE_TAG, ICON, MEMBER_HYPERLINK].join('|');
const HYPERLINK = String.raw`\[\[(?<link>[^[\]]+)\]\]`;
const TILDE_ESCAPE = String.raw`~(?<escaped>[-_"#[\]*./<])`;
const BACKSLASH_ESCAPE = String.raw`\\(?<slashed>[nlrt\\~])`;
const CODE_POINT = String.raw`<U\+(?<hex>[\dA-Fa-f]{4,6})>|&#(?<decimal>\d{1,7});`;
const ESCAPE = new RegExp([TILDE_ESCAPE, BACKSLASH_ESCAPE, CODE_POINT].join('|'), 'g');
const MARKUP = new RegExp(`(?<!~)(?:${HYPERLINK}|${TAGS})`, 'g');
const LAST_ESCAPE = new RegExp(`(?:${CODE_POINT})$`);

const SLASHED: Readonly<Record<string, string>> = { n: '\n', l: '\n', r: '\n', t: ' ' };
const LAST_CODE_POINT = 0x10ffff;
const EMPHASES = ['**', '//', '""', '__', '--', '~~'];
/** What cannot stand before emphasis: so `Card**`, `http://` and an escaped `~**` are left alone. */
const BEFORE_NO_EMPHASIS = /[A-Za-z\d~]$|[a-z]{3}:$/;
const SPECIAL_NAME = /^[a-z]+$/;
const PICTOGRAPH = /(?![©®™])\p{Extended_Pictographic}|\p{Emoji_Modifier}|\uFE0F|\u200D/gu;
const STEREOTYPE = new RegExp(`(?<![${LETTERS}])<<([^<>]+)>>|«([^«»]+)»`, 'g');

/** The text that a reader of the picture sees: without creole, tags or icons, and with its escapes decoded. */
export function plainText(text: string): string {
  const decoded = withoutMarkup(text).replace(ESCAPE, (...found) => characterOf(found.at(-1)));
  const lines = decoded.split('\n').map((line) => line.replace(/ {2,}/g, ' ').trim());
  return lines.join('\n').trim();
}

/** The first half of {@link plainText}, for text whose punctuation has a meaning that an escaped sign does not have. */
export function withoutMarkup(text: string): string {
  return EMPHASES.reduce(withoutEmphasis, text).replace(MARKUP, (_, link?: string) => (link ? labelOfLink(link) : ''));
}

/** Plain text on one line. */
export function plainLine(text: string): string {
  return plainText(text).replace(/\n+/g, ' ');
}

/** Whether the last character is escaped, and so is no bracket or sign, whatever it looks like. */
export function endsInEscape(text: string): boolean {
  return LAST_ESCAPE.test(text);
}

/** A name without the emoji that decorate it, unless they are all that it has. */
export function withoutPictographs(name: string): string {
  return name.replace(PICTOGRAPH, '').trim() || name;
}

/** Takes each `<<stereotype>>` out of some text. */
export function separateStereotypes(text: string): { text: string; stereotypes: string[] } {
  const stereotypes = [...text.matchAll(STEREOTYPE)].map(([, angled, french]) => (angled ?? french ?? '').trim());
  return { text: text.replace(STEREOTYPE, '').trim(), stereotypes };
}

function characterOf({ escaped, slashed, hex, decimal }: Record<string, string | undefined>): string {
  if (slashed) return SLASHED[slashed] ?? slashed;
  if (escaped) return escaped;
  const codePoint = hex ? Number.parseInt(hex, 16) : Number(decimal);
  return codePoint <= LAST_CODE_POINT ? String.fromCodePoint(codePoint) : '';
}

/** `address{tooltip} label` shows its label, or its address if it has none. */
function labelOfLink(link: string): string {
  const [address = '', ...label] = link.replace(/\{[^{}]*\}/, '').split(' ');
  return label.join(' ') || address;
}

function withoutEmphasis(text: string, sign: string): string {
  const [first = '', ...pieces] = text.split(sign);
  const kept = [first];
  for (let index = 0; index < pieces.length; index++) {
    const [inside = '', after] = [pieces[index], pieces[index + 1]];
    const isEmphasis = after !== undefined && inside.trim() !== '' && !BEFORE_NO_EMPHASIS.test(kept.at(-1) ?? '');
    // `__init__` is a name, although PlantUML underlines it.
    if (!isEmphasis || (sign === '__' && SPECIAL_NAME.test(inside))) kept.push(sign + inside);
    else {
      kept.push(inside + after);
      index++;
    }
  }
  return kept.join('');
}
