import { remembered, theOnly } from '../../../model/lists.js';
import { looseName } from '../../../model/names.js';
import type { Remark, SequenceDiagram } from '../../../model/sequence-diagram.js';
import { HELD, type Outcome, type Statement, unchecked } from '../../claims/result.js';
import { claimsOf } from '../claims.js';
import { withGuardsAsFragments } from '../guarded-messages.js';
import { Matcher } from '../matcher.js';
import { matchesOf, type Progress, START } from '../progress.js';
import { routeThrough } from '../route.js';
import type { RunIndex } from '../run-index.js';
import { search } from '../search.js';
import {
  alwaysUnchecked,
  type Drawing,
  encloses,
  falseAt,
  type Moment,
  nextMatch,
  type ValueClaim,
} from './value-claim.js';

/** That the calls of the diagram with this title happen here, between the same objects. */
export function referenceClaim(reference: Remark, drawing: Drawing): ValueClaim {
  const { behaviour } = drawing;
  const { text } = reference;
  const statement: Statement = {
    element: reference,
    kind: 'ref',
    subject: text,
    text: `ref ${text}`,
    name: `The ref to "${text}"`,
  };
  const other = behaviour.sequences.find(({ title }) => title && looseName(title) === looseName(text));
  if (!other) return alwaysUnchecked(statement, reference, 'no sequence diagram has that title');

  const claims = claimsOf(other, behaviour);
  const route = routeThrough(withGuardsAsFragments(other.steps, claims), {
    claims,
    through: [],
    visit: (at, progress) => (at === 'end' && !progress.latest ? undefined : progress),
  });
  const matchers = new Map<RunIndex, Matcher>();
  const holds = (index: RunIndex, start: Progress): boolean => {
    const matcher = remembered(matchers, index, () => new Matcher(index, behaviour.code, other.steps));
    return search(route, [matcher], start).kind === 'found';
  };
  let holdsAnywhere: boolean | undefined;

  const judge = (moment: Moment): Outcome | undefined => {
    const { here, matcher, isEnd } = moment;
    const [latest, next] = [here.latest?.call, nextMatch(moment)?.call];
    const nearest = latest ?? next;
    if (!next && !isEnd) return undefined;
    holdsAnywhere ??= behaviour.indexesFor(other).some((index) => holds(index, START));
    if (!holdsAnywhere || !nearest) return unchecked('that diagram does not hold by itself');
    // The other diagram may begin with the message that is drawn just above the box.
    const start = {
      ...START,
      position: (latest?.id ?? 0) - 1,
      objects: sharedObjects(reference, other, moment, drawing),
    };
    const scene = latest && matchesOf(here).find(({ call }) => encloses(call, latest))?.call;
    const firstBy = next?.id ?? (scene && matcher.index.endOf(scene));
    const index = behaviour.indexesFor(other).find(({ run }) => run.log === moment.run.log) ?? matcher.index;
    if (holds(index, { ...start, firstBy })) return HELD;
    const isFromOutside = [...claims.values()][0]?.sender.className === undefined;
    if (!next && isFromOutside && holds(index, start)) return unchecked('it happens only after the drawn call');
    return falseAt(nearest, moment, 'the calls of that diagram are not made', latest ? 'after' : 'before');
  };
  return { ...statement, at: reference, judge };
}

/** A lifeline under the box is the other diagram's lifeline of the same class, and of the same name if there are two. */
function sharedObjects(
  { over }: Remark,
  other: SequenceDiagram,
  { here, now, run }: Moment,
  { diagram }: Drawing,
): Progress['objects'] {
  const covered = diagram.lifelines.filter(({ id }) => over.includes(id));
  return new Map(
    covered.flatMap(({ id, className }) => {
      const alike = other.lifelines.filter((each) => each.className === className);
      const isAlone = covered.filter((each) => each.className === className).length === 1;
      const twin = alike.find((each) => each.id === id) ?? (isAlone ? theOnly(alike) : undefined);
      const object = here.objects.get(id) ?? now.objects.get(id);
      return twin && object !== undefined && run.objects[object]?.form !== 'module' ? [[twin.id, object] as const] : [];
    }),
  );
}
