import type { Attribute, Classifier, ClassKind, Literal, Operation } from '../../model/class-diagram.js';
import { memberText, VISIBILITY_SIGNS } from '../../model/notation.js';
import { marked } from './annotations.js';
import { codePoint, literal, withoutAngles } from './escape.js';
import { words } from './layout.js';

/** At the start of a line, these would be taken for a visibility or for the end of the class. */
const MISLEADING_START = /^[-+}]/;
const FIRST_SIGN = /^(?:<U\+\w+>|[^\p{L}$])/u;

/** The lines inside a class's braces. */
export function memberLines({ kind, literals, attributes, operations }: Classifier): string[] {
  return [
    ...literals.map((each) => literalLine(each, kind)),
    ...attributes.map(attributeLine),
    ...operations.map(operationLine),
  ];
}

function literalLine({ name, mark }: Literal, kind: ClassKind): string {
  // Without quotes, `not rolled` would read as a type and a name, and a value of an alias as a field.
  return asField(marked(nameFirst(name.includes(' ') || kind !== 'enum' ? `"${name}"` : name), mark));
}

function attributeLine(attribute: Attribute): string {
  const { initial, isReadonly, accessor } = attribute;
  const properties = [isReadonly && 'readOnly', ...(accessor?.split(' ') ?? [])].filter(Boolean);
  const text = words(
    signature(attribute),
    initial && `= ${literal(initial)}`,
    properties.length > 0 && `{${properties.join(', ')}}`,
  );
  return words(modifiers(attribute), asField(marked(text, attribute.mark)));
}

function operationLine(operation: Operation): string {
  return words(modifiers(operation), marked(signature(operation), operation.mark));
}

/** PlantUML takes any line with a parenthesis in it for an operation, unless it is told. */
function asField(line: string): string {
  return /[()]/.test(line) ? `{field} ${line}` : line;
}

function modifiers({ isStatic, isAbstract }: Attribute | Operation): string {
  return words(isStatic && '{static}', isAbstract && '{abstract}');
}

function signature(member: Attribute | Operation): string {
  const sign = member.visibility ? VISIBILITY_SIGNS[member.visibility] : '';
  const rest = memberText({ ...member, visibility: undefined });
  // `~` is also creole's escape, which would swallow a sign that came next.
  if (sign === '~' && !member.mark) return sign + literal(rest).replace(FIRST_SIGN, asEntity);
  return (member.mark ? literal(sign) : sign) + nameFirst(rest);
}

function asEntity(sign: string): string {
  return withoutAngles(sign.startsWith('<U+') ? sign : codePoint(sign));
}

function nameFirst(text: string): string {
  return literal(text).replace(MISLEADING_START, codePoint);
}
