import type { DiagramBase, Element } from './element.js';

export interface Lifeline extends Element {
  /** What messages call it. Unique in its diagram. */
  readonly id: string;
  /** The text in its box, such as `o : Order`. */
  readonly label: string;
  /** The class that the label names, without icons, markup or type arguments. */
  readonly className: string;
  readonly isActor?: boolean;
}

/** The `from` of a message that comes in from the diagram's edge, and the `to` of one that goes out. */
export const EDGE = '[*]';

/** Any arrow. `kind` is `reply` for a dashed arrow that creates nothing, and for `return`. */
export interface Message extends Element {
  readonly kind: 'call' | 'reply' | 'create';
  readonly from: string;
  readonly to: string;
  /** The text on the arrow, such as `book = findBook(shelf, 7)`. */
  readonly label: string;
  /** The operation that the label names, such as `findBook`. Absent when the label is empty or is prose. */
  readonly operation?: string;
  /** What stands in the label's parentheses, parted at its commas. Absent when nothing does. */
  readonly arguments?: readonly string[];
  /** The name that the label gives to the result, such as `book`. */
  readonly assigns?: string;
  /** What stands in square brackets before the operation. */
  readonly guard?: string;
  readonly isAsync?: boolean;
  readonly isSlanted?: boolean;
  /** Whether a reply is a thrown error. */
  readonly isThrow?: boolean;
  /** In a diagram drawn from a run: the id of the call that it shows or answers. */
  readonly call?: number;
}

export interface Branch extends Element {
  readonly guard: string;
  readonly steps: readonly Step[];
}

export interface Fragment extends Element {
  readonly kind: 'fragment';
  readonly operator: 'loop' | 'opt' | 'alt' | 'par' | 'break' | 'critical' | 'group';
  readonly branches: readonly Branch[];
}

/** The start or end of an activation bar, or the X that ends a lifeline. */
export interface LifelineEvent extends Element {
  readonly kind: 'activate' | 'deactivate' | 'destroy';
  readonly lifeline: string;
}

/** Text over some lifelines: a note, or a `ref` to another diagram. */
export interface Remark extends Element {
  readonly kind: 'note' | 'ref';
  readonly over: readonly string[];
  readonly text: string;
}

export type Step = Message | Fragment | LifelineEvent | Remark;

export interface SequenceDiagram extends DiagramBase {
  readonly kind: 'sequence';
  readonly lifelines: readonly Lifeline[];
  readonly steps: readonly Step[];
}

export function isMessage(step: Step): step is Message {
  return step.kind === 'call' || step.kind === 'reply' || step.kind === 'create';
}

/** Every step from top to bottom, each fragment followed by what is inside it. */
export function allSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) =>
    step.kind === 'fragment' ? [step, ...step.branches.flatMap((branch) => allSteps(branch.steps))] : [step],
  );
}

/** Every arrow from top to bottom, however deeply nested. */
export function allMessages(steps: readonly Step[]): Message[] {
  return allSteps(steps).filter(isMessage);
}
