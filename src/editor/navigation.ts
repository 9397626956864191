// From a word on one side to its class or member on both.
import { DIAGRAM_FILE } from '../judge/gather/read-design.js';
import { simpleName } from '../model/class-diagram.js';
import type { ClassIndex } from '../model/class-index.js';
import { memberText } from '../model/notation.js';
import { placeOf } from '../model/place.js';
import type { CodeNames } from './code-names.js';
import { covers, lineAt, type Span } from './edits.js';
import { mentionsIn } from './mentions.js';
import { type Name, nameText } from './vocabulary.js';
import type { Sides } from './workspace.js';

export interface Word extends Name {
  readonly span: Span;
}

export function wordAt(
  cursor: Omit<Span, 'length'>,
  { design, vocabulary }: Sides,
  names: CodeNames,
): Word | undefined {
  if (!DIAGRAM_FILE.test(cursor.file)) return names.nameAt(cursor);
  const mention = mentionsIn(design, vocabulary).find((each) => covers(each, cursor));
  return mention && { className: mention.className, member: mention.member, span: mention };
}

/** A word in a diagram leads to the code, if that has it. A declaration in the code leads to the class diagram. */
export function definitionOf(word: Word, sides: Sides): Span | undefined {
  const { design, code } = sides.vocabulary;
  const [drawn, written] = [design, code].map((side) => declarationOf(word, side, sides)?.span);
  if (DIAGRAM_FILE.test(word.span.file)) return written ?? drawn;
  return written && covers(word.span, written) ? drawn : written;
}

/** Its signature, and its doc comment. */
export function descriptionOf(name: Name, sides: Sides): { signature: string; note?: string } | undefined {
  const { design, code } = sides.vocabulary;
  const found = [code, design].flatMap((side) => declarationOf(name, side, sides) ?? []);
  return found[0] && { signature: found[0].signature, note: found.find(({ note }) => note)?.note };
}

function declarationOf(
  name: Name,
  side: ClassIndex,
  { vocabulary }: Sides,
): { span: Span; signature: string; note?: string } | undefined {
  const owned =
    name.member === undefined
      ? []
      : vocabulary.membersOf(name.className, [side]).filter(({ member }) => member.name === name.member);
  const [first] = owned;
  const box = name.member === undefined ? side.meantBy(name.className)[0] : undefined;
  const element = first?.member ?? box;
  if (!element) return undefined;
  const word = simpleName(element.name);
  const column = Math.max(
    0,
    lineAt(element).search(new RegExp(`(?<![\\p{L}\\d])${word.replace(/[^\p{L}\d]/gu, '.')}(?![\\p{L}\\d])`, 'u')),
  );
  return {
    span: { ...placeOf(element), column, length: word.length },
    signature: first
      ? nameText({ className: first.owner.name, member: memberText({ ...first.member, visibility: undefined }) })
      : `${box?.kind.replace('abstract', 'abstract class')} ${word}`,
    // An override with no comment of its own keeps its original's.
    note: box?.note ?? owned.find(({ member }) => member.note)?.member.note,
  };
}
