// How many objects a field holds, at the far end of a line.
import { isReference } from '../../model/value.js';
import { isWithin, type Bounds } from '../claims/bounds.js';
import { entriesOf } from '../claims/holdings.js';
import { HELD, unchecked, type Outcome } from '../claims/result.js';
import { distinctCount, falseAfter, holderText, type HeldField, type Holding } from './held-field.js';

/** Names of keys that an array has too. */
const POSITION = /index|position|number|\b(?:i|n|id|int|row|col(?:umn)?|x|y)\b/i;

/**
 * No object at rest holds more than the upper bound. Some object reaches the lower one, and none falls below it again,
 * so that an object may start empty.
 */
export function judgeBounds(bounds: Bounds, field: HeldField, isCutShort: boolean): Outcome {
  const holds = (each: Holding, count: number): Outcome => falseAfter(each, `${holderText(each)} holds ${count}`);
  for (const history of field.histories()) {
    const over = history.find(({ items }) => distinctCount(items) > bounds.most);
    if (over) return holds(over, distinctCount(over.items));
    const reached = history.findIndex(({ items }) => items.length >= bounds.least);
    const under = reached < 0 ? undefined : history.slice(reached).find(({ items }) => items.length < bounds.least);
    if (under) return holds(under, under.items.length);
  }
  const doubt = field.doubt();
  if (doubt) return doubt;
  const fullest = field
    .histories()
    .flat()
    .reduce((one, other) => (other.items.length > one.items.length ? other : one));
  const count = fullest.items.length;
  if (count === 0) return unchecked('no run puts anything in it');
  if (count >= bounds.least)
    return count < bounds.most && bounds.most < Infinity ? unchecked(`no run puts more than ${count} in it`) : HELD;
  return isCutShort
    ? unchecked('a run stopped early')
    : falseAfter(fullest, `${holderText(fullest)} holds ${count}, and none ever holds more`);
}

/** A map holds them, and the bounds are for one key. */
export function judgeQualifier(key: string, bounds: Bounds, field: HeldField): Outcome {
  for (const holding of field.histories().flat()) {
    const { run, step, values } = holding;
    const [table] = values.flatMap((value) => (isReference(value) ? (run.objects[value.object] ?? []) : []));
    if (!table) continue;
    const isKeyed = table.kind === 'map' || table.kind === 'record' || (table.kind === 'array' && POSITION.test(key));
    if (!isKeyed) return falseAfter(holding, `${holderText(holding)} keeps them in no map`);
    const counts = (entriesOf(table.id, run, step) ?? []).map((entry) => field.itemsOf(entry, run, step)?.length ?? 0);
    const wrong = counts.find((count) => count > 0 && !isWithin(count, { ...bounds, least: 0 }));
    if (wrong !== undefined) return falseAfter(holding, `${holderText(holding)} holds ${wrong} under one key`);
  }
  return field.doubt() ?? (bounds.least > 1 ? unchecked('a lower bound for each key is not checked') : HELD);
}
