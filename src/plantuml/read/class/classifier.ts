import {
  type Attribute,
  type Classifier,
  type ClassKind,
  CONSTRUCTOR,
  type Operation,
  simpleName,
} from '../../../model/class-diagram.js';
import type { Finding } from '../../../model/finding.js';
import { formOf } from '../../../model/forms.js';
import { placeOf } from '../../../model/place.js';
import { notUnderstood } from '../../source/not-understood.js';
import { endsInEscape, plainLine, plainText, separateStereotypes, withoutPictographs } from '../markup.js';
import type { CodeLine } from '../statements.js';
import { type Box, packagesOf } from './boxes.js';
import { separateGenerics, splitList } from './brackets.js';
import { memberOf } from './member.js';

type Member = Attribute | Operation;

const KINDS: ReadonlyMap<string, ClassKind> = new Map([
  ['abstract', 'abstract'],
  ['abstract class', 'abstract'],
  ['interface', 'interface'],
  ['protocol', 'interface'],
  ['enum', 'enum'],
  ['enumeration', 'enum'],
]);
const DOUBTS = {
  nameless: ['names no member', 'Add the name, or write "..." alone for members left out.'],
  several: ['lists several members, and only the first is read', 'Put each member on a line of its own.'],
  unclosed: ['has no closing parenthesis', 'Keep an operation on one line, or end its first line with a backslash.'],
  swapped: [
    'looks as if a name and its type are swapped',
    'Write the name, a colon and then the type: "total : number".',
  ],
  prose: ['does not look like a member', 'Write "name : Type" or "name(parameter) : Type". Put remarks in a note.'],
} as const;
const ABSTRACT = /\{abstract\}/i;
const PLAIN_ID = /^[\w$]+$/;
const SCOPED_NAME = /^(?:[^\s:]+::)+[^\s:]+$/;
const QUOTED = /^(['"])(.+)\1$/;
const CAPITALS = /^[A-Z][A-Z\d_]*$/;

/** What the top of a class's box shows, and the packages around it. */
interface Heading {
  readonly name: string;
  readonly packages: readonly string[];
  readonly typeParameters?: readonly string[];
  readonly stereotypes: readonly string[];
}

export function headingOf(box: Box): Heading {
  const display = box.declarations.findLast((declaration) => declaration.display)?.display ?? box.id;
  const { text, stereotypes } = separateStereotypes(display.replace(ABSTRACT, '<<abstract>>'));
  const [firstLine = ''] = PLAIN_ID.test(text) ? [text] : plainText(text).split('\n');
  const shown = withoutPictographs(firstLine);
  const { name, typeParameters } = endsInEscape(text) ? { name: shown } : separateGenerics(shown);
  // In `class "Chance Card" as ChanceCard` the alias is the spelling for code.
  const isSpacedId = name.includes(' ') && name.replaceAll(' ', '').toLowerCase() === box.id.toLowerCase();
  // To PlantUML `geo::Spot` is one name. To its author it is `Spot`, in the namespace `geo`.
  const path = SCOPED_NAME.test(name) ? name.split('::') : [name];
  return {
    name: isSpacedId || name === '' ? box.id : (path.at(-1) ?? name),
    packages: [...packagesOf(box), ...path.slice(0, -1)],
    typeParameters: box.declarations.findLast((each) => each.typeParameters)?.typeParameters ?? typeParameters,
    stereotypes: [...new Set([...stereotypes, ...box.declarations.flatMap((each) => each.stereotypes.map(plainLine))])],
  };
}

/** The class that a box has come to be, once every line has been read. */
export function classifierOf(box: Box, name: string): { classifier: Classifier; findings: Finding[] } {
  const { name: shownName, packages, typeParameters, stereotypes } = headingOf(box);
  const words = [box.declarations.at(-1)?.keyword ?? '', ...stereotypes];
  const kind = words.map((word) => KINDS.get(word.toLowerCase())).find(Boolean) ?? 'class';
  const lines = kind === 'enum' ? box.members.flatMap(valuesOn) : box.members;
  // `render()` in the module `render` is a function, and makes nothing.
  const constructorName = formOf({ stereotypes }) ? '' : simpleName(shownName);
  const readings = lines.map((line) => ({ ...memberOf(line, constructorName), line }));
  const drawn = readings.flatMap(({ member }) => member ?? []);
  const notes = notesByMember(box, constructorName && shownName, new Set(drawn.map((member) => member.name)));
  const members = drawn.map((member) => ({ ...member, note: notes.get(member.name) }));
  const isAlias = formOf({ stereotypes }) === 'type';
  const isValue = (member: Member): boolean =>
    isLiteral(member) && (kind === 'enum' || (isAlias && QUOTED.test(member.name)));
  const classifier = {
    name,
    kind,
    ...box.place,
    attributes: members.filter((member) => !isValue(member) && !isOperation(member)),
    operations: members.filter((member) => !isValue(member)).filter((member) => isOperation(member)),
    literals: members
      .filter(isValue)
      .map((member) => ({ name: member.name.replace(QUOTED, '$2'), ...placeOf(member) })),
    typeParameters,
    stereotypes: stereotypes.length > 0 ? stereotypes : undefined,
    package: packages.join('.') || undefined,
    note: notes.get(undefined),
    isImplied: box.declarations.length === 0 || undefined,
  };
  const findings = readings.flatMap(({ line, doubt }) => {
    return doubt ? [notUnderstood(line, DOUBTS[doubt][0], DOUBTS[doubt][1])] : [];
  });
  const lists = kind === 'enum' ? box.members.filter((line) => valuesOn(line).length > 1) : [];
  return { classifier, findings: [...findings, ...lists.map(severalValues)] };
}

/** `RED, GREEN` as a line for each value. Any other line of an enum stays whole. */
function valuesOn(line: CodeLine): CodeLine[] {
  const items = splitList(line.code).map((code) => ({ ...line, code }));
  const isValue = (item: CodeLine): boolean => {
    const { member, doubt } = memberOf(item, '');
    return !doubt && (!member || isLiteral(member));
  };
  return items.length > 1 && items.every(isValue) ? items : [line];
}

function severalValues(line: CodeLine): Finding {
  const problem = 'is one row in the picture, and is read as several values';
  const fix = 'To have a row for each, put each value on a line of its own.';
  return { ...notUnderstood(line, problem, fix), rule: 'several-values', severity: 'note' };
}

function isOperation(member: Member): member is Operation {
  return 'parameters' in member;
}

/** An enum may have fields and operations too. Its values have no type, though they may have arguments: `RED(1)`. */
function isLiteral(member: Member): boolean {
  if (isOperation(member)) return CAPITALS.test(member.name) && member.returns === undefined;
  return member.type === undefined && (member.visibility !== 'private' || CAPITALS.test(member.name));
}

/** The class's own notes are under `undefined`, and so are those on a member that it does not have. */
function notesByMember(box: Box, className: string, members: ReadonlySet<string>): Map<string | undefined, string> {
  const notes = new Map<string | undefined, Set<string>>();
  for (const { text, member = '' } of box.notes) {
    const named = memberOf({ ...box.place, text: member, code: member }, className).member?.name;
    const name = named === className ? CONSTRUCTOR : named;
    const key = name !== undefined && members.has(name) ? name : undefined;
    notes.set(key, (notes.get(key) ?? new Set<string>()).add(text));
  }
  return new Map([...notes].map(([key, texts]) => [key, [...texts].join('\n')]));
}
