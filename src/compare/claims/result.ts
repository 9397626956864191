// What becomes of a claim that only the values of a run can settle: a multiplicity, an argument, a guard.
import type { Annotation, Element } from '../../model/element.js';
import type { EvidenceLine, Finding } from '../../model/finding.js';
import { groupBy } from '../../model/lists.js';
import type { Place } from '../../model/place.js';
import type { Call, Run } from '../../model/run.js';
import { CHANGE_ONE, finding, inCode, inDesign } from '../findings.js';

export type Outcome =
  | { readonly kind: 'held' }
  /** With `isUnasked`, another call may settle it, in which the code does ask a query. */
  | { readonly kind: 'unchecked'; readonly why: string; readonly isUnasked?: boolean }
  /** `found` is what the run has in its place, at that call: `ann holds 3 loans`. */
  | { readonly kind: 'false'; readonly found: string; readonly run: Run; readonly call: Call; readonly when?: string }
  /** The source itself says otherwise. */
  | { readonly kind: 'false'; readonly found: string; readonly declaration: Place };

export const HELD: Outcome = { kind: 'held' };

export const NO_RUN_GETS_THERE = 'no run gets this far';

/** For a claim that was never put to a run. The cause has a finding of its own, so the claim is not listed again. */
export const NOT_REACHED: Outcome = { kind: 'unchecked', why: NO_RUN_GETS_THERE };
export const NOT_RUN: Outcome = { kind: 'unchecked', why: 'needs a run' };

export function unchecked(why: string): Outcome {
  return { kind: 'unchecked', why };
}

export function placeholder(name: string): Outcome {
  return unchecked(`nothing says what "${name}" stands for`);
}

/** One thing that an element of a design states. */
export interface Statement {
  readonly element: Element;
  readonly kind:
    'multiplicity' | 'qualifier' | 'diamond' | 'property' | 'constant' | 'value' | 'guard' | 'loop' | 'destroy' | 'ref';
  /** What it is about, such as `Shelf.books`. */
  readonly subject: string;
  /** As it is drawn: `0..2`, `[cash > 0]`. */
  readonly text: string;
  /** The statement in words that can start a sentence: `The multiplicity of Shelf.books`. */
  readonly name: string;
}

export interface ClaimResult extends Statement {
  readonly outcome: Outcome;
}

const FIXES: Readonly<Record<Statement['kind'], string>> = {
  multiplicity: 'Draw the numbers that the code keeps to, or make the code keep to these.',
  qualifier: 'A qualifier says that a map finds them by that key. Use a Map, or draw a plain multiplicity.',
  diamond: 'A filled diamond gives a part one whole at a time. If the part is shared, draw a plain arrow.',
  property: 'Take it out of the design, or change the code so that it holds.',
  constant: CHANGE_ONE,
  value:
    'Change whichever of the two is wrong. If what you drew happens only sometimes, add a scenario in which it does.',
  guard: 'Write the condition that the code tests, or make the code test this one.',
  loop: 'Change whichever of the two is wrong. If the number varies, give its bounds, as in "loop 1, 8".',
  destroy: 'An X says that nothing is sent to the object again. Take it away, or stop using the object.',
  ref: 'Name the diagram that does happen here, or change the code.',
};

/** The error for a claim that is false. */
export function falseClaim({ element, kind, subject, text, name, outcome }: ClaimResult): Finding[] {
  if (outcome.kind !== 'false') return [];
  const { found } = outcome;
  const [moment, seen] =
    'run' in outcome
      ? [
          `in ${outcome.run.isOfTest ? 'the test ' : ''}"${outcome.run.name}", ${outcome.when ?? 'at'} ${callText(outcome.call, outcome.run)}`,
          atCall(outcome.call, outcome.run, `${found}, at call ${outcome.call.id + 1} of the run`),
        ]
      : ['in the code', inCode(outcome.declaration, found)];
  const message = `${name} is false: ${moment}, ${found}; drawn: ${text}`;
  return [
    finding('false-claim', 'error', { subject, message, evidence: [inDesign(element, text), seen], fix: FIXES[kind] }),
  ];
}

export function callText({ kind, operation, receiver = -1, arguments: values }: Call, { objects }: Run): string {
  const className = objects[receiver]?.className;
  const called = kind === 'constructor' ? `new ${className}` : [className, operation].filter(Boolean).join('.');
  return `${called}(${values.length > 0 ? '…' : ''})`;
}

export function atCall(call: Call, run: Run, text: string): EvidenceLine {
  const place: Place = call.site ?? call;
  return { ...inCode(place, text), ...(!run.isOfTest && { step: { run: run.name, call: call.id } }) };
}

/** A tick is left only where every claim held. */
function withClaims(mark: Annotation | undefined, results: readonly ClaimResult[]): Annotation {
  if (mark && mark.verdict !== 'both') return mark;
  const found = results.flatMap(({ outcome }) => (outcome.kind === 'false' ? outcome.found : []));
  if (found.length > 0) return { verdict: 'different', detail: `code: ${found.join('; ')}` };
  const reasons = results.flatMap(({ outcome }) => (outcome.kind === 'unchecked' ? outcome.why : []));
  if (reasons.length === 0) return { verdict: 'both' };
  return { verdict: mark ? 'both' : 'unchecked', detail: [...new Set(reasons)].join('; ') };
}

/** Gives each element the annotation that its claims leave it with. */
export function annotateClaims(annotations: Map<Element, Annotation>, results: readonly ClaimResult[]): void {
  for (const [element, own] of groupBy(results, (result) => result.element))
    annotations.set(element, withClaims(annotations.get(element), own));
}

/** One note that lists just what was not checked. */
export function uncheckedNote(results: readonly ClaimResult[]): Finding[] {
  const [first, ...rest] = results.flatMap(({ element, text, outcome }) =>
    outcome.kind === 'unchecked' && outcome !== NOT_REACHED ? inDesign(element, `${text}: ${outcome.why}`) : [],
  );
  if (!first) return [];
  return [
    finding('not-checked', 'note', {
      subject: UNCHECKED_CLAIMS,
      message: rest.length === 0 ? 'This claim is not checked' : `These ${rest.length + 1} claims are not checked`,
      evidence: [first, ...rest],
    }),
  ];
}

export const UNCHECKED_CLAIMS = 'arguments and guards';
