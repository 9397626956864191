// A guard is true when its branch is taken, and false when it is skipped. A run does not show the instant at which the
// code tested it, so it is worked out at every change in the span in which that may have been.
import type { Call } from '../../../model/run.js';
import { allMessages, allSteps, type Branch, type Fragment, type Message } from '../../../model/sequence-diagram.js';
import type { Value } from '../../../model/value.js';
import { evaluate, type Expression, namesIn, parseExpression, truthOf, UNKNOWN } from '../../claims/expression.js';
import { HELD, NOT_REACHED, type Outcome, type Statement, unchecked } from '../../claims/result.js';
import { StepScope } from '../../claims/scope.js';
import { type Claim, isCallOf, observable, subjectOf } from '../claims.js';
import type { GuardedBranch } from '../guarded-messages.js';
import type { Option } from '../match-diagram.js';
import { latestMatch, matchesOf } from '../progress.js';
import { certainMessages, type Stop } from '../route.js';
import { siteOf } from '../run-index.js';
import { valueOfName } from './drawn-value.js';
import {
  alwaysUnchecked,
  type Drawing,
  encloses,
  falseAt,
  type Moment,
  nextMatch,
  type ValueClaim,
} from './value-claim.js';

/** The longest span of the log in which a guard is worked out. */
const MOST_STEPS = 5000;

/** True early in the span, and not at its end. That is worth trying to refute, but is no proof: so is its opposite. */
export const HELD_EARLIER: Outcome = { ...HELD };

/** Some steps of a run, and the call whose receiver and parameters a guard may name in them. */
interface Span {
  readonly from: number;
  readonly to: number;
  readonly frame: Call | undefined;
}

export class Guard {
  private readonly statement: Statement;
  private readonly expression: Expression | undefined;
  private readonly inside: readonly Claim[];

  constructor(
    private readonly branch: GuardedBranch,
    text: string,
    private readonly drawing: Drawing,
  ) {
    this.inside = observable(allMessages(branch.steps), drawing.claims);
    const subject = this.inside[0] ? subjectOf(this.inside[0]) : text;
    const name = `The guard of ${subject}`;
    this.statement = { element: branch.drawn ?? branch, kind: 'guard', subject, text: `[${branch.guard}]`, name };
    const expression = parseExpression(text);
    // `alt true` speaks of the reply above it, and says nothing by itself.
    this.expression = expression && namesIn(expression).length > 0 ? expression : undefined;
  }

  /** That it is true in some call that takes the branch. */
  whenTaken(at: Stop = this.branch): ValueClaim {
    const { expression, statement } = this;
    if (!expression) return alwaysUnchecked(statement, at, 'it is prose');
    if (this.inside.length === 0) return alwaysUnchecked(statement, at, 'a run does not show when its branch is taken');
    const judge = (moment: Moment): Outcome | undefined => {
      const first = at === this.branch ? nextMatch(moment) : moment.here.latest;
      if (!first) return moment.isEnd ? NOT_REACHED : undefined;
      const origin = moment.matcher.index.originOf(first.call);
      const from = Math.min(first.call.start, Math.max(first.previous?.call.start ?? 0, origin?.start ?? 0));
      const span = {
        from: origin || first.previous ? from : first.call.start,
        to: first.call.start,
        frame: origin,
      };
      return this.judgeTaken(span, first.call, moment);
    };
    return { ...statement, at, judge, uses: namesIn(expression) };
  }

  /**
   * Two claims that are false where a matching call goes against the guard, and held everywhere else: one for a call
   * that skips the branch, and one for a call that takes it. There are none where a run could not tell for sure.
   * @param seen The call with which the branch began when the guard was true.
   */
  counterexamples(option: Option, seen: Call): { claim: ValueClaim; isSkipped: boolean }[] {
    const { expression, statement, drawing } = this;
    const { fragment, path } = option;
    const certain = (branch: Branch): Claim | undefined => observable(certainMessages(branch.steps), drawing.claims)[0];
    const first = certain(this.branch);
    if (!expression || !first || first !== this.inside[0] || drawing.names.isInLoop(this.branch)) return [];
    const common = { ...statement, uses: namesIn(expression) };
    const earlier = fragment.branches.slice(0, fragment.branches.indexOf(this.branch) + 1).map(certain);
    const isSureToBeTested = path.every(certain) && earlier.every(Boolean) && !this.followsAnExit(fragment);
    const isDrawnOnce = [...drawing.claims.values()].every(
      (other) => other === first || other.codeName !== first.codeName,
    );

    const skipped = (moment: Moment): Outcome => {
      const frame = this.frameOf(first, moment);
      if (!frame || frame.isAsync || frame.outcome?.isThrown !== false || !this.hasSureNames(moment)) return HELD;
      const sent = moment.matcher.index.sentDuring(frame);
      if (sent.some((call) => earlier.some((claim) => claim && isCallOf(claim, call)))) return HELD;
      const span = { from: moment.here.latest?.call.start ?? frame.start, to: frame.end, frame };
      const scopes = this.scopesIn(span, moment);
      if (!scopes?.every((scope) => truthOf(evaluate(expression, scope)) === true)) return HELD;
      return falseAt(frame, moment, `${scopes[0]?.valuesIn(expression)}, but ${first.operation} is not sent`, 'in');
    };
    const taken = (moment: Moment): Outcome | undefined => {
      const call = nextMatch(moment)?.call;
      const origin = call && moment.matcher.index.originOf(call);
      if (!call) return moment.isEnd ? HELD : undefined;
      if (!origin || siteOf(call) !== siteOf(seen) || !this.hasSureNames(moment)) return HELD;
      const outcome = this.judgeTaken({ from: origin.start, to: call.start, frame: origin }, call, moment);
      return outcome.kind === 'false' ? outcome : HELD;
    };
    return [
      ...(isSureToBeTested ? [{ claim: { ...common, at: fragment, judge: skipped }, isSkipped: true }] : []),
      ...(isDrawnOnce ? [{ claim: { ...common, at: this.branch, judge: taken }, isSkipped: false }] : []),
    ];
  }

  /**
   * For a branch that only throws, which no call shows. Its `taken` claim is true of a call that throws while the guard
   * is true. Its `skipped` claim is false where the guard is true all through a call that does not throw.
   * @param answered The call that throws.
   */
  whenThrown({ fragment, path }: Option, answered: Message): { taken: ValueClaim; skipped?: ValueClaim } {
    const { expression, statement, branch } = this;
    const claimOn = (at: Stop, judge: (call: Call, scopes: StepScope[], moment: Moment) => Outcome): ValueClaim => ({
      ...statement,
      at,
      uses: [...(expression ? namesIn(expression) : []), answered],
      judge: (moment) => {
        const call = latestMatch(moment.here, ({ claim }) => claim.message === answered)?.call;
        const from = Math.max(call?.start ?? 0, moment.here.latest?.call.start ?? 0);
        const scopes = call && this.scopesIn({ from, to: call.end, frame: call }, moment);
        return call && scopes ? judge(call, scopes, moment) : unchecked('too much happens before it');
      },
    });
    if (!expression) return { taken: alwaysUnchecked(statement, branch, 'it is prose') };
    const truthsIn = (scopes: StepScope[]): unknown[] => scopes.map((scope) => truthOf(evaluate(expression, scope)));
    const taken = claimOn(branch, (call, scopes, moment) => {
      const truths = call.outcome?.isThrown ? truthsIn(scopes) : [];
      if (truths.includes(true)) return HELD;
      return truths.includes(UNKNOWN) ? (scopes.at(-1) as StepScope).doubtAbout(expression) : falseAt(call, moment, '');
    });
    const skipped = claimOn(fragment, (call, scopes, moment) =>
      call.outcome?.isThrown === false && this.hasSureNames(moment) && truthsIn(scopes).every((truth) => truth === true)
        ? falseAt(call, moment, `${scopes[0]?.valuesIn(expression)}, but it does not throw`, 'in')
        : HELD,
    );
    const isSureToBeTested =
      path.length === 1 &&
      fragment.branches[0] === branch &&
      !this.followsAnExit(fragment) &&
      !this.drawing.names.isInLoop(branch);
    return { taken, skipped: isSureToBeTested ? skipped : undefined };
  }

  private judgeTaken(span: Span, call: Call, moment: Moment): Outcome {
    const expression = this.expression as Expression;
    const scopes = this.scopesIn(span, moment);
    const last = scopes?.at(-1);
    if (!scopes || !last) return unchecked('too much happens before it');
    const truths = new Set(scopes.map((scope) => truthOf(evaluate(expression, scope))));
    if (truthOf(evaluate(expression, last)) === true) return HELD;
    if (truths.has(true)) return HELD_EARLIER;
    if (truths.has(UNKNOWN)) return last.doubtAbout(expression);
    return falseAt(call, moment, `${last.valuesIn(expression)}, but the call is made`);
  }

  /** One for the start of the span, and one for each change in it. */
  private scopesIn({ from, to, frame }: Span, moment: Moment): StepScope[] | undefined {
    if (to - from > MOST_STEPS) return undefined;
    const { run } = moment;
    const steps = [from];
    const named = (name: string): Value => valueOfName(name, this.branch, moment, this.drawing, true);
    for (let step = from + 1; step <= to; step++) if ('object' in (run.log[step] ?? {})) steps.push(step);
    return steps.map(
      (step) => new StepScope(run, this.drawing.behaviour.code, step, { named, frame, self: frame?.receiver }),
    );
  }

  /** The outermost call of a message's sender that the reading is in. */
  private frameOf({ sender }: Claim, { here, matcher }: Moment): Call | undefined {
    const latest = here.latest?.call;
    const received = matchesOf(here).find(
      ({ claim, call }) => claim.receiver === sender && latest && encloses(call, latest),
    );
    const sent = latestMatch(here, ({ claim }) => claim.sender === sender)?.call;
    const origin = sent && matcher.index.originOf(sent);
    if (sender.className === undefined) return undefined;
    return origin && latest && encloses(origin, latest) ? origin : received?.call;
  }

  /** Whether each named result can come from one call only, so that it is surely the one that the code tested. */
  private hasSureNames({ here, matcher }: Moment): boolean {
    return namesIn(this.expression as Expression).every((name) => {
      const match = this.drawing.names.lookUp(name, this.branch, here, true)?.match;
      const origin = match && matcher.index.originOf(match.call);
      if (!match || !match.previous) return true;
      const alike = matcher.index.sentDuring(origin).filter((call) => isCallOf(match.claim, call));
      return alike.filter(({ receiver }) => receiver === match.call.receiver).length === 1;
    });
  }

  /** Whether a fragment above may end the call, so that the code never gets to test this guard. */
  private followsAnExit(fragment: Fragment): boolean {
    const steps = allSteps(this.drawing.diagram.steps);
    return steps.slice(0, steps.indexOf(fragment)).some((step) => {
      if (step.kind !== 'fragment' || allSteps([step]).includes(fragment)) return false;
      const inner = allMessages([step]);
      const leaves = inner.some(
        (each) => each.kind === 'reply' && !inner.some((call) => call === this.drawing.names.answered.get(each)),
      );
      return step.operator === 'break' || leaves || inner.length === 0;
    });
  }
}
