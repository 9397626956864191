import type { LifelineEvent } from '../../../model/sequence-diagram.js';
import { HELD, unchecked, type Outcome } from '../../claims/result.js';
import { matchesOf } from '../progress.js';
import { encloses, falseAt, type Drawing, type Moment, type ValueClaim } from './value-claim.js';

/** That nothing is sent to an object after its X, once the calls that it is in the middle of have ended. */
export function destroyClaim(event: LifelineEvent, { diagram }: Drawing): ValueClaim {
  const { className = event.lifeline } = diagram.lifelines.find(({ id }) => id === event.lifeline) ?? {};
  const judge = (moment: Moment): Outcome => {
    const { here, matcher } = moment;
    const [object, latest] = [here.objects.get(event.lifeline), here.latest?.call];
    if (object === undefined || !latest) return unchecked('no call shows which object it is');
    const own = matchesOf(here).filter(({ call }) => call.receiver === object && encloses(call, latest));
    const end = Math.max(...[latest, ...own.map(({ call }) => call)].map((call) => matcher.index.endOf(call)));
    const later = matcher.index.receivedAfter(object, end);
    return later ? falseAt(later, moment, 'the object is used again') : HELD;
  };
  const [text, name] = [`destroy ${event.lifeline}`, `The X that ends ${className}`];
  return { element: event, kind: 'destroy', subject: className, text, name, at: event, judge };
}
