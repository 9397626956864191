import { plainLine } from '../markup.js';
import { Scanner, token } from '../scanner.js';
import {
  AS,
  COMMA,
  LETTERS,
  OPENING_BRACKET,
  QUOTED,
  takeDecorations,
  takeNaming,
  unquoted,
  type Naming,
} from '../syntax.js';
import { splitList } from './brackets.js';

export const BOX_KEYWORD = [
  '(?:[-+#~] ?)?(?:abstract class|static class|abstract|class|interface|enum|annotation|entity',
  'protocol|struct|exception|metaclass|stereotype|dataclass|record)',
].join('|');

/** A line such as `abstract class Shape<T> <<entity>> extends Figure {`. */
export interface Declaration extends Naming {
  /** In small letters. */
  readonly keyword: string;
  readonly typeParameters?: readonly string[];
  readonly stereotypes: readonly string[];
  readonly extends: readonly string[];
  readonly implements: readonly string[];
}

/** A line that opens a package, or another shape that groups classes. */
export interface Grouping extends Partial<Naming> {
  readonly isEmpty: boolean;
  /** Set for `together`, which keeps classes near one another and is no package. */
  readonly isLayoutOnly: boolean;
}

const SHAPES = [
  'package|namespace|rectangle|node|folder|frame|cloud|database|component|card|artifact|file|hexagon',
  'storage|queue|stack|agent|usecase|action|process',
].join('|');
export const NON_CLASSES = `${SHAPES}|actor|person|boundary|control|collections|label|state|port`;

const KEYWORD = token(`(?:${BOX_KEYWORD}|object|map|json|circle|diamond)(?= )|<>|\\(\\)`);
const MIXED_KEYWORD = token(`(?:mix_)?(?:${NON_CLASSES})/?(?= )`);
const GROUP_KEYWORD = token(`(?:[-+#~] ?)?(?:${SHAPES})(?=[ {])|(?<together>together)`);
const NAME = token(`${QUOTED}|[^ {}"“”<>]+`);
const MIXED_NAME = token(String.raw`${QUOTED}|\([^()]+\)|\[[^[\]]+\]|:[^:]+:|[^ {}"“”<>]+`);
const GROUP_NAME = token(`${QUOTED}|[^ {}"“”#<]+`);
const SUPERTYPE = token(`${QUOTED}|[${LETTERS}$.][-${LETTERS}$.:\\\\/]*`);
const GENERICS = token(`<(?!<)(?<inside>${nestedAngles(5)})>`);
const RELATIONSHIP = token('(?:extends|implements)(?= )');
const BRACES = token(String.raw`\{(?<closed> ?\})?`);

function nestedAngles(depth: number): string {
  return depth === 0 ? '[^<>]*' : `(?:[^<>]|<${nestedAngles(depth - 1)}>)*`;
}

/** `allowsMixing` lets in the actors, use cases and components of other kinds of diagram. */
export function declarationOf(code: string, allowsMixing: boolean): Declaration | undefined {
  const scanner = new Scanner(code);
  const own = scanner.take(KEYWORD)?.text;
  const keyword = own ?? (allowsMixing ? scanner.take(MIXED_KEYWORD)?.text : undefined);
  const naming = keyword && takeNaming(scanner, own ? NAME : MIXED_NAME);
  if (!keyword || !naming) return undefined;
  const generics = scanner.take(GENERICS)?.inside;
  const alias = scanner.take(AS) && scanner.take(NAME)?.text;
  const stereotypes = takeDecorations(scanner);
  const supertypes = takeSupertypes(scanner);
  stereotypes.push(...takeDecorations(scanner));
  scanner.take(own ? BRACES : OPENING_BRACKET);
  if (!scanner.isDone) return undefined;
  return {
    ...(alias ? { id: alias, display: naming.id } : naming),
    ...supertypes,
    keyword: keyword.toLowerCase().replace(/^[-+#~] ?/, ''),
    typeParameters: generics ? splitList(plainLine(generics)) : undefined,
    stereotypes,
  };
}

function takeSupertypes(scanner: Scanner): Pick<Declaration, 'extends' | 'implements'> {
  const supertypes = { extends: [] as string[], implements: [] as string[] };
  for (let word = scanner.take(RELATIONSHIP); word; word = scanner.take(RELATIONSHIP)) {
    const names = word.text?.toLowerCase() === 'extends' ? supertypes.extends : supertypes.implements;
    for (let name = scanner.take(SUPERTYPE); name; name = scanner.take(COMMA) && scanner.take(SUPERTYPE)) {
      names.push(unquoted(name.text ?? ''));
      scanner.take(GENERICS);
    }
  }
  return supertypes;
}

export function groupingOf(code: string): Grouping | undefined {
  const scanner = new Scanner(code);
  const keyword = scanner.take(GROUP_KEYWORD);
  if (!keyword) return undefined;
  const naming = takeNaming(scanner, GROUP_NAME);
  takeDecorations(scanner);
  const braces = scanner.take(BRACES);
  if (!braces || !scanner.isDone) return undefined;
  return { ...naming, isEmpty: braces.closed !== undefined, isLayoutOnly: keyword.together !== undefined };
}
