// How many objects hold the same one: the multiplicity at the near end of a line, and its filled diamond.
import { countUpTo, groupBy, remembered } from '../../model/lists.js';
import type { Run } from '../../model/run.js';
import { ValueText } from '../../model/value-text.js';
import { isReference } from '../../model/value.js';
import { listed } from '../../model/words.js';
import type { Bounds } from '../claims/bounds.js';
import { Lifetimes } from '../claims/lifetimes.js';
import { HELD, type Outcome, unchecked } from '../claims/result.js';
import { falseAfter, type HeldField, holderText, type Holding } from './held-field.js';

/** Finding out which objects are still in use takes a walk over them all, so it is done only so often for one line. */
const MOST_WALKS = 30;
const MOST_NAMED = 3;

/** An object has just come to hold a part, which these objects then hold too. */
interface Taking {
  readonly holding: Holding;
  readonly part: number;
  readonly holders: readonly (readonly Holding[])[];
}

/**
 * A part that is being handed over is not shared. Nor is one whose earlier holder is no longer in use, or has made a
 * newer holder to take its place, as an immutable value does.
 * @param others Fields whose holders count too, though only this one is blamed.
 */
export function judgeSharing(
  bounds: Bounds,
  field: HeldField,
  isCutShort: boolean,
  others: readonly HeldField[] = [],
): Outcome {
  const own = new Set(field.histories().flat());
  const makers = ({ run, holder }: Holding): unknown[] =>
    Lifetimes.of(run)
      .makersOf(holder.id)
      .map((id) => run.objects[id]);
  const replaced = new Set(field.histories().flatMap(([first]) => (first ? makers(first) : [])));
  const counts = (holding: Holding): boolean => !own.has(holding) || !replaced.has(holding.holder);
  let [walks, fullest]: [number, { taking: Taking; count: number } | undefined] = [0, undefined];
  for (const taking of takingsIn([field, ...others].flatMap((each) => each.histories()))) {
    const { holding, part } = taking;
    const holders = taking.holders.filter(([first]) => first?.holder === holding.holder || (first && counts(first)));
    const count = new Set(holders.map(([first]) => first?.holder)).size;
    if (count > (fullest?.count ?? 0)) fullest = { taking, count };
    if (count <= bounds.most || !own.has(holding)) continue;
    if (++walks > MOST_WALKS) return unchecked('a run does not show which of its holders are still in use');
    const lifetimes = Lifetimes.of(holding.run);
    const step = lifetimes.settledAfter(holding.call);
    const live = lifetimes.liveAt(step);
    const lasting = holders
      .flatMap((history) => history[countUpTo(history, step, (each) => each.step) - 1] ?? [])
      .filter((each) => live.has(each.holder.id) && partsOf(each).has(part));
    const wholes = [...groupBy(lasting, ({ holder }) => holder).values()].map(([first]) => holderText(first));
    const named =
      wholes.length > MOST_NAMED || new Set(wholes).size < wholes.length ? `${wholes.length} objects` : listed(wholes);
    if (wholes.length > bounds.most) return falseAfter(holding, `${partText(taking)} is held by ${named}`);
  }
  const doubt = field.doubt();
  if (doubt || !fullest) return doubt ?? unchecked('no run puts an object in it');
  if (fullest.count >= bounds.least) return HELD;
  const found = `${partText(fullest.taking)} is held by ${fullest.count}, and none is ever held by more`;
  return isCutShort ? unchecked('a run stopped early') : falseAfter(fullest.taking.holding, found);
}

function* takingsIn(histories: readonly (readonly Holding[])[]): Generator<Taking> {
  const changes = histories.flatMap((history) =>
    history.map((holding, index) => ({ holding, history, before: history[index - 1] })),
  );
  for (const inRun of groupBy(changes, ({ holding }): Run => holding.run).values()) {
    const holdersOf = new Map<number, Set<readonly Holding[]>>();
    for (const { holding, history, before } of inRun.sort((a, b) => a.holding.step - b.holding.step)) {
      const [had, has] = [before ? partsOf(before) : new Set<number>(), partsOf(holding)];
      for (const part of had) if (!has.has(part)) holdersOf.get(part)?.delete(history);
      for (const part of has) {
        if (!had.has(part))
          yield { holding, part, holders: [...remembered(holdersOf, part, () => new Set()).add(history)] };
      }
    }
  }
}

function partsOf({ items }: Holding): Set<number> {
  return new Set(items.flatMap((item) => (isReference(item) ? item.object : [])));
}

function partText({ holding: { run, step }, part }: Taking): string {
  return new ValueText(run).of({ object: part }, step);
}
