// Holds one drawn argument or reply against the value that a run has in its place.
import type { Call } from '../../../model/run.js';
import { ValueText } from '../../../model/value-text.js';
import { isReference, type EnumNames, type Value } from '../../../model/value.js';
import { areEqual, evaluate, namesIn, parseExpression, UNKNOWN, type Expression } from '../../claims/expression.js';
import { HELD, placeholder, unchecked, type Outcome } from '../../claims/result.js';
import { StepScope } from '../../claims/scope.js';
import { START } from '../progress.js';
import type { Stop } from '../route.js';
import { nameIn } from './names.js';
import { falseAt, type Drawing, type Moment } from './value-claim.js';

export interface Actual {
  readonly value: Value;
  readonly call: Call;
  readonly step: number;
  readonly enumNames?: EnumNames;
  /** What comes before the value in a finding: `it returns`. */
  readonly verb: string;
}

/** `20` in `amount = 20` or `amount: 20`, and `amount` in `amount : int`. Undefined for prose. */
export function expressionIn(text: string): Expression | undefined {
  const given = /^[\p{L}_][\p{L}\p{N}_$]* ?[:=](?!=) ?(?<value>.+)$/su.exec(text)?.groups?.value;
  const value = given === undefined ? undefined : parseExpression(given);
  if (value && (namesIn(value).length === 0 || text.includes('='))) return value;
  // `7 or 9` offers a choice, and `2-12` a range: neither is a sum.
  return /\bor\b|^\d+ ?- ?\d+$/.test(text.replace(/"[^"]*"/g, '')) ? undefined : parseExpression(nameIn(text) ?? text);
}

export function judgeValue(
  expression: Expression,
  actual: Actual,
  at: Stop,
  moment: Moment,
  drawing: Drawing,
): Outcome | undefined {
  const { names, behaviour } = drawing;
  const { run } = moment;
  const { value, step, enumNames = {} } = actual;
  const isFalse = (): Outcome =>
    falseAt(actual.call, moment, `${actual.verb} ${new ValueText(run).of(value, step, enumNames)}`);

  const name = expression.type === 'Identifier' ? expression.name : undefined;
  if (name !== undefined && isReference(value) && run.objects[value.object]?.name === name) return HELD;
  const lifeline = name !== undefined && names.lifeline(name);
  if (lifeline) {
    const isIt = isLifeline(lifeline, value, moment, drawing);
    if (isIt === UNKNOWN) return unchecked(`${name} may not mean the lifeline`);
    return isIt === undefined ? undefined : isIt ? HELD : isFalse();
  }
  const member = name ?? (expression.type === 'MemberExpression' ? expression.property.name : undefined);
  if (typeof value === 'number' && Object.values(enumNames).some((each) => each === member))
    return enumNames[value] === member ? HELD : isFalse();

  const scope = new StepScope(run, behaviour.code, step, {
    named: (each) => valueOfName(each, at, moment, drawing, false),
    frame: moment.matcher.index.originOf(actual.call),
  });
  const drawn = evaluate(expression, scope);
  if (drawn === UNKNOWN) return name ? placeholder(name) : scope.doubtAbout(expression);
  if (typeof drawn === 'string' && /…|\.\.\./.test(drawn) && drawn !== value) return unchecked('the text is shortened');
  // A collection is often passed on as a copy, and nobody draws that.
  const isCopy = [drawn, value].every(
    (each) => isReference(each) && run.objects[each.object]?.kind && !run.objects[each.object]?.form,
  );
  const isEqual = areEqual(drawn, value);
  if (isEqual === UNKNOWN || (!isEqual && isCopy)) return unchecked('the code has it in another form');
  return isEqual ? HELD : isFalse();
}

/** What the diagram says that a name stands for at a stop, or `UNKNOWN`. */
export function valueOfName(
  name: string,
  at: Stop,
  { here, now }: Moment,
  { names }: Drawing,
  isForGuard: boolean,
): Value {
  const defined = names.lookUp(name, at, here, isForGuard);
  if (defined) return defined.value;
  const id = names.lifeline(name)?.id ?? '';
  const object = here.objects.get(id) ?? now.objects.get(id);
  return object === undefined ? UNKNOWN : { object };
}

/**
 * Undefined until a later message shows which object the lifeline is. A name that is only the alias in the source may
 * be a placeholder that happens to be spelt the same, so it is false only if the value is another lifeline.
 */
function isLifeline(
  { id, isShown }: { id: string; isShown: boolean },
  value: Value,
  { matcher, run, here, now, isEnd }: Moment,
  { claims, diagram, behaviour }: Drawing,
): boolean | typeof UNKNOWN | undefined {
  const object = isReference(value) ? run.objects[value.object] : undefined;
  const parties = [...claims.values()].flatMap(({ sender, receiver }) => [sender, receiver]);
  const className = diagram.lifelines.find((each) => each.id === id)?.className ?? '';
  const party = parties.find((each) => each.id === id) ?? { id, name: className, className };
  if (party.className === undefined || behaviour.code.meantBy(party.className).length === 0) return UNKNOWN;
  if (!object || (object.kind && !object.form))
    return isShown && (value === undefined || value === null) ? false : UNKNOWN;

  const bound = here.objects.get(id) ?? now.objects.get(id);
  const isPossible = bound === undefined ? matcher.canBe(party, object, now) : bound === object.id;
  if (isPossible) return bound !== undefined || isEnd ? true : undefined;
  const isAnother = matcher.canBe(party, object, START)
    ? [...now.objects.values()].includes(object.id)
    : parties.some((other) => matcher.canBe(other, object, START));
  return isShown || isAnother ? false : UNKNOWN;
}
