import type { Element } from '../../model/element.js';
import { placeOf } from '../../model/place.js';
import { allMessages, isMessage, type Branch, type Message, type Step } from '../../model/sequence-diagram.js';
import type { Claim } from './claims.js';

/** A branch as it is matched. */
export interface GuardedBranch extends Branch {
  /** What stands for it in the drawing: a branch, or a message with a guard. */
  readonly drawn?: Element;
}

/** `[full] empty()` means the same as an `opt` around the message and all that it leads to. The first message stays. */
export function withGuardsAsFragments(steps: readonly Step[], claims: ReadonlyMap<Message, Claim>): Step[] {
  const rewritten: Step[] = [];
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index] as Step;
    if (step.kind === 'fragment') {
      const branches = step.branches.map((each) => ({
        ...each,
        drawn: each,
        steps: withGuardsAsFragments(each.steps, claims),
      }));
      rewritten.push({ ...step, branches });
    } else if (isMessage(step) && step.guard && !step.guard.startsWith('*') && claims.get(step)?.order) {
      const effects = effectsOf(step, steps.slice(index + 1), claims);
      const inside = [step, ...withGuardsAsFragments(effects, claims)];
      const branch: GuardedBranch = { guard: step.guard, steps: inside, drawn: step, ...placeOf(step) };
      rewritten.push({ kind: 'fragment', operator: 'opt', branches: [branch], ...placeOf(step) });
      index += effects.length;
    } else {
      rewritten.push(step);
    }
  }
  return rewritten;
}

/** The steps that follow a message, up to the first one that it does not lead to. */
function effectsOf(cause: Message, following: readonly Step[], claims: ReadonlyMap<Message, Claim>): readonly Step[] {
  const woken = new Set(cause.from === cause.to ? [] : [cause.to]);
  const isEffect = (message: Message): boolean => {
    const isIt = woken.has(message.from) || claims.get(message)?.within === cause;
    if (isIt && message.kind !== 'reply' && message.to !== cause.from) woken.add(message.to);
    return isIt;
  };
  const end = following.findIndex((step) =>
    step.kind === 'destroy' ? !woken.has(step.lifeline) : step.kind === 'ref' || !allMessages([step]).every(isEffect),
  );
  return end < 0 ? following : following.slice(0, end);
}
