import { LIMITS } from './limits.js';
import type { Place } from './place.js';
import { counted, listed } from './words.js';

/** A mistake that lies behind a switch in the running code, to find out whether a test would notice it. */
export interface Mutation extends Place {
  /** Names its switch. */
  readonly id: number;
  /**
   * An `emptied` operation does nothing and returns nothing. An `emptied` constructor makes an object with no fields.
   * The other kinds are slips within one line.
   */
  readonly kind: 'emptied' | 'condition' | 'arithmetic' | 'statement' | 'constant';
  /** What it lies in: `Order.total`, `Order.constructor`, or a function's name. */
  readonly subject: string;
  /** For an emptied closure, which lies inside another operation. */
  readonly isInner?: boolean;
  /** For an emptied operation: how many pieces of syntax its body has. */
  readonly size?: number;
  /** For a slip: its line as it is, and as the mutation would have it. A dropped statement may leave nothing. */
  readonly before?: string;
  readonly after?: string;
}

/**
 * What became of a mutation. It is `caught` by an assertion. A test that throws or never ends has `crashed`. It is `missed`
 * when tests run its code and pass, and `unreached` when no test would go differently for it. It is `inconclusive` when
 * the tests did not come to their end even without it.
 */
export type TrialOutcome = 'caught' | 'crashed' | 'missed' | 'unreached' | 'inconclusive';

export interface TestName {
  /** Tells it from another of the same name. */
  readonly id: string;
  readonly file: string;
  readonly name: string;
}

export interface Trial {
  readonly mutation: Mutation;
  readonly outcome: TrialOutcome;
  /** The test that caught it or crashed. */
  readonly test?: TestName;
}

export function isNoticed({ outcome }: Pick<Trial, 'outcome'>): boolean {
  return outcome === 'caught' || outcome === 'crashed';
}

/** The mutations by which tests are judged. Past the limit, they are taken at even spaces through the code. */
export function slipsAmong(mutations: readonly Mutation[]): Mutation[] {
  const slips = mutations.filter(({ kind }) => kind !== 'emptied');
  const spacing = Math.ceil(slips.length / LIMITS.mutations);
  return slips.filter((_, index) => index % spacing === 0);
}

export function diffOf({ before, after }: Mutation): [removed: string, added: string] {
  return [`- ${before}`, `+ ${after || '// left out'}`];
}

/** How a submission's own tests fared against the mutations that were planted in its code. */
export interface TestStrength {
  readonly planted: number;
  readonly caught: number;
  readonly crashed: number;
  /** Those with which every test still passes. */
  readonly missed: readonly Mutation[];
  /** A few of them, each shown by the chapter's tests to be a real mistake. */
  readonly telling: readonly Mutation[];
  readonly unreachedClasses: readonly string[];
}

export function strengthSentences({ planted, caught, crashed, missed, unreachedClasses }: TestStrength): string[] {
  const others = [
    ...(crashed > 0 ? [`${crashed} more only made a test crash`] : []),
    ...(missed.length > 0 ? [`${missed.length} went unnoticed`] : []),
  ];
  return [
    `They caught ${caught} of ${counted(planted, 'fault')} planted in your code.${others.length > 0 ? ` ${others.join(', and ')}.` : ''}`,
    ...(unreachedClasses.length > 0 ? [`No test reaches ${listed(unreachedClasses, 'or')}.`] : []),
  ];
}
