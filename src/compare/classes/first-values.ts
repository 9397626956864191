// What stands after `=` in an attribute: a constant's value, or the value that a field starts with.
import type { Attribute } from '../../model/class-diagram.js';
import { primitiveText } from '../../model/value-text.js';
import type { Value } from '../../model/value.js';
import { areEqual, constantScope, evaluate, parseExpression, UNKNOWN } from '../claims/expression.js';
import { HELD, type Outcome, unchecked } from '../claims/result.js';
import { isDrawnValue } from '../objects/slot-value.js';
import { HeldField, type Holding } from './held-field.js';
import type { Owned } from './member-differences.js';
import type { Sides } from './sides.js';

/** Undefined unless the member is a constant, and both its value and the drawn one can be worked out. */
export function judgeConstant({ initial }: Attribute, { owner, member }: Owned, sides: Sides): Outcome | undefined {
  const actual = owner.constants?.[member.name];
  const isEqual =
    actual === undefined ? UNKNOWN : areEqual(drawnValue(initial, [owner.name, owner.file], sides), actual);
  if (isEqual === UNKNOWN) return undefined;
  return isEqual ? HELD : { kind: 'false', found: `it is ${primitiveText(actual)}`, declaration: member };
}

/** A constructor may be given another value, so a first value that no object has is not known to be false. */
export function judgeFirstValue({ initial = '' }: Attribute, field: HeldField, sides: Sides): Outcome {
  const doubt = field.doubt();
  if (doubt) return doubt;
  const homes = field.attributes.map(({ file }) => file);
  const isDrawn = ({ values: [value], run, step, holder }: Holding): boolean =>
    areEqual(drawnValue(initial, [holder.className, ...homes], sides), value) === true ||
    isDrawnValue(initial, value, run, step, holder.enums?.[field.attributes[0]?.name ?? '']) === true;
  return field.histories().some(([first]) => first && isDrawn(first))
    ? HELD
    : unchecked('no object of a run starts with it');
}

function drawnValue(text: string | undefined, homes: readonly string[], { whole }: Sides): Value {
  const expression = parseExpression(text ?? '');
  return expression ? evaluate(expression, constantScope(whole, homes)) : UNKNOWN;
}
