// A sequence shows one scenario, so its claims about values must all be true of one call. Those in a branch must be true
// of one call that takes the branch. When no call will do, the fewest claims are blamed.
import type { ComparedDiagram } from '../../../model/comparison.js';
import {
  allMessages,
  isMessage,
  type LifelineEvent,
  type Message,
  type Step,
} from '../../../model/sequence-diagram.js';
import { type ClaimResult, HELD, NOT_REACHED, type Outcome, unchecked } from '../../claims/result.js';
import { observable } from '../claims.js';
import type { Option } from '../match-diagram.js';
import type { Matcher } from '../matcher.js';
import { matchesOf, type Progress, START } from '../progress.js';
import { certainMessages, isOptional } from '../route.js';
import { type Attempt, search } from '../search.js';
import { Guard, HELD_EARLIER } from './guards.js';
import { loopClaim } from './loops.js';
import { argumentClaims, replyClaims, saysThrow } from './messages.js';
import { referenceClaim } from './references.js';
import { outcomesOf, routeFor, type Trial } from './trial.js';
import { type Drawing, encloses, falseAt, type Moment, type ValueClaim } from './value-claim.js';

/** The most calls of a first message that are tried, to say how many of them match. */
const MOST_CALLS_COUNTED = 100;

export interface CheckedValues extends Pick<ComparedDiagram, 'calls'> {
  readonly results: readonly ClaimResult[];
  /** The values that an actor sends, and that no run has. */
  readonly unusedExamples: readonly ClaimResult[];
  /** A reading in which the claims outside every branch are true. */
  readonly reading: Attempt | undefined;
  readonly hasGivenUp: boolean;
}

export function checkValues(drawing: Drawing, matchers: readonly Matcher[]): CheckedValues {
  return new ValueCheck(drawing, matchers).run();
}

class ValueCheck {
  private readonly results: ClaimResult[] = [];
  private readonly unusedExamples: ClaimResult[] = [];
  private hasGivenUp = false;

  constructor(
    private readonly drawing: Drawing,
    private readonly matchers: readonly Matcher[],
  ) {}

  run(): CheckedValues {
    const { reading, held } = this.check(this.drawing.diagram.steps, undefined, []);
    const { results, unusedExamples, hasGivenUp } = this;
    return { results, unusedExamples, reading, hasGivenUp, calls: reading && this.countCalls(held) };
  }

  /** @param outer The claims around this branch that have held. */
  private check(
    steps: readonly Step[],
    option: Option | undefined,
    outer: readonly ValueClaim[],
  ): { reading: Attempt | undefined; held: ValueClaim[] } {
    const text = option?.branch.guard ?? '';
    const isLoop = option?.fragment.operator === 'loop';
    const guard =
      option && !isLoop && !/^(?:else|otherwise)?$/i.test(text)
        ? new Guard(option.branch, text, this.drawing)
        : undefined;
    const inside = observable(allMessages(steps), this.drawing.claims);
    const throwing = option && inside.length === 0 ? certainMessages(steps).find(saysThrow) : undefined;
    if (option && throwing && this.checkThrow(throwing, option, guard, outer)) return { reading: undefined, held: [] };

    const heading = option && isLoop && text ? loopClaim(option.branch, this.drawing) : guard?.whenTaken();
    const claims = [...(heading ? [heading] : []), ...certainSteps(steps).flatMap((step) => this.claimsOf(step))];
    const base = { through: option?.path ?? [], entering: option && inside };
    const best = claims.length > 0 || !option ? this.bestReading(claims, base) : undefined;
    const reading = best && heading ? this.proving(heading, best, base) : best;

    const outcomes = new Map(reading && outcomesOf(reading.progress));
    const first = reading && matchesOf(reading.progress).find(({ claim }) => inside.includes(claim))?.call;
    if (option && guard && heading && first && outcomes.get(heading)?.kind === 'held') {
      const against = guard.counterexamples(option, first).map(({ claim, isSkipped }) => {
        const way = isSkipped
          ? { through: option.path.slice(0, -1), around: option.fragment }
          : { through: option.path };
        const found = this.search({ ...way, required: outer, refuted: claim });
        return found && outcomesOf(found.progress).get(claim);
      });
      const isProved = outcomes.get(heading) !== HELD_EARLIER;
      const unrefuted = isProved ? HELD : unchecked('it is true only before a change that comes first');
      outcomes.set(heading, against.find(Boolean) ?? unrefuted);
    }
    this.record(claims, outcomes, inside.length > 0);

    const held = claims.filter((claim) => outcomes.get(claim)?.kind === 'held');
    for (const fragment of certainSteps(steps).filter((step) => step.kind === 'fragment')) {
      for (const branch of fragment.branches)
        this.check(branch.steps, { fragment, branch, path: [...base.through, branch] }, [...outer, ...held]);
    }
    return { reading, held };
  }

  /** A branch that only throws is taken where its call throws. False if it answers no call that a run shows. */
  private checkThrow(reply: Message, option: Option, guard: Guard | undefined, outer: readonly ValueClaim[]): boolean {
    const answered = this.drawing.names.answered.get(reply);
    const [thrown] = replyClaims(reply, this.drawing);
    if (!answered || !thrown || observable([answered], this.drawing.claims).length === 0) return false;

    const { taken, skipped } = guard?.whenThrown(option, answered) ?? {};
    const outcomeOf = (claim: ValueClaim, trial: Trial): Outcome | undefined => {
      const found = this.search(trial);
      return found && outcomesOf(found.progress).get(claim);
    };
    const way = { through: option.path, isThrowing: true };
    const isSeen = outcomeOf(thrown, { ...way, required: [thrown] });
    this.results.push({ ...thrown, outcome: isSeen ?? unchecked('no run throws that there') });
    if (!taken) return true;
    const against =
      skipped && outcomeOf(skipped, { through: [], around: option.fragment, required: outer, refuted: skipped });
    const found = this.search({ ...way, required: [thrown, taken] });
    const outcome = against ?? (found && outcomesOf(this.proving(taken, found, way).progress).get(taken));
    this.results.push({ ...taken, outcome: outcome ?? unchecked('no run throws there while it is true') });
    return true;
  }

  private claimsOf(step: Step): ValueClaim[] {
    const { drawing } = this;
    if (step.kind === 'destroy') return [destroyClaim(step, drawing)];
    if (step.kind === 'ref') return [referenceClaim(step, drawing)];
    if (step.kind === 'reply') return replyClaims(step, drawing);
    const claim = isMessage(step) ? drawing.claims.get(step) : undefined;
    if (!claim || claim.unobservable) return [];
    const { message, order } = claim;
    // Any other guard has become a fragment.
    const branch = message.guard &&
      (order === 0 || message.guard.startsWith('*')) && {
        ...message,
        guard: message.guard,
        steps: [message],
        drawn: message,
      };
    return [
      ...(branch ? [new Guard(branch, branch.guard, drawing).whenTaken(message)] : []),
      ...argumentClaims(claim, drawing),
    ];
  }

  /** Blames one claim if that is enough, the lower the likelier, and otherwise each that the ones above it rule out. */
  private bestReading(claims: readonly ValueClaim[], base: Omit<Trial, 'required'>): Attempt | undefined {
    const without = (blamed: readonly ValueClaim[]): Attempt | undefined =>
      this.search({ ...base, required: claims.filter((claim) => !blamed.includes(claim)), watched: blamed });
    const whole = without([]);
    let best = whole ?? without(claims);
    if (whole || !best) return best;
    for (const claim of claims.toReversed()) {
      const reading = without([claim]);
      if (reading) return reading;
    }
    const blamed: ValueClaim[] = [];
    for (const [index, claim] of claims.entries()) {
      const reading = without([...blamed, ...claims.slice(index + 1)]);
      if (reading) best = reading;
      else blamed.push(claim);
    }
    return best;
  }

  /** Code need not ask a query on every way to a branch. This looks for a reading, as good as the given one, in which it does. */
  private proving(guard: ValueClaim, given: Attempt, base: Omit<Trial, 'required'>): Attempt {
    const outcomes = outcomesOf(given.progress);
    const doubt = outcomes.get(guard);
    if (doubt?.kind !== 'unchecked' || !doubt.isUnasked) return given;
    const required = [...outcomes].flatMap(([claim, { kind }]) => (kind === 'false' ? [] : claim));
    const trial = {
      ...base,
      required,
      watched: [...outcomes.keys()].filter((claim) => !required.includes(claim)),
      proved: guard,
    };
    const result = search(routeFor(trial, this.drawing), this.matchers);
    return result.kind === 'found' ? result.reading : given;
  }

  /** A claim is false only where it is sure that a run would have shown it. */
  private record(claims: readonly ValueClaim[], outcomes: ReadonlyMap<ValueClaim, Outcome>, isShown: boolean): void {
    const { cutShort, allowsExamples } = this.drawing.behaviour;
    const isFalse = (claim: ValueClaim): boolean => outcomes.get(claim)?.kind === 'false';
    const example = claims.find((claim) => claim.literal === 'example' && isFalse(claim));
    const doubtOf = (claim: ValueClaim): string | undefined => {
      if (cutShort) return 'a run stopped early';
      if (!isShown) return 'no run is seen to take its branch';
      const isUnused = example ?? this.unusedExamples[0];
      return isUnused && (claim !== example || allowsExamples)
        ? 'no run has the values that the actor sends'
        : undefined;
    };
    for (const claim of claims) {
      const outcome = outcomes.get(claim) ?? NOT_REACHED;
      const doubt = isFalse(claim) ? doubtOf(claim) : undefined;
      this.results.push({ ...claim, outcome: doubt ? unchecked(doubt) : outcome });
      if (claim === example && isShown && !cutShort) this.unusedExamples.push({ ...claim, outcome });
    }
  }

  private countCalls(required: readonly ValueClaim[]): CheckedValues['calls'] {
    const { diagram, claims } = this.drawing;
    const [first] = observable(allMessages(diagram.steps), claims);
    if (!first || !certainMessages(diagram.steps).includes(first.message)) return undefined;
    const route = routeFor({ through: [], required }, this.drawing);
    const calls = { tried: 0, matched: 0 };
    for (const matcher of this.matchers) {
      for (const { position } of reached(matcher.attempts(first, START, -1))) {
        if (calls.tried === MOST_CALLS_COUNTED) return calls;
        calls.tried++;
        if (search(route, [matcher], { ...START, position: position - 1, firstBy: position }).kind === 'found')
          calls.matched++;
      }
    }
    return calls;
  }

  private search(trial: Trial): Attempt | undefined {
    const outcome = search(routeFor(trial, this.drawing), this.matchers);
    this.hasGivenUp ||= outcome.kind === 'gave-up';
    return outcome.kind === 'found' ? outcome.reading : undefined;
  }
}

/** The steps that happen whenever these do. A fragment whose branches may not happen is one step. */
function certainSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) =>
    step.kind === 'fragment' && !isOptional(step) ? step.branches.flatMap((each) => certainSteps(each.steps)) : step,
  );
}

function* reached(attempts: Iterable<Progress | undefined>): Generator<Progress> {
  for (const progress of attempts) if (progress) yield progress;
}

/** That nothing is sent to an object after its X, once the calls that it is in the middle of have ended. */
function destroyClaim(event: LifelineEvent, { diagram }: Drawing): ValueClaim {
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
