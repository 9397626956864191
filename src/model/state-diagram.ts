import type { DiagramBase, Element } from './element.js';

/** As a transition's `from` it is the initial state, and as its `to` the final one. */
export const TERMINAL = '[*]';

export interface State extends Element {
  /** As it is shown, without icons or markup. Unique in its diagram. */
  readonly name: string;
  /** The composite state that it lies in. */
  readonly parent?: string;
  readonly description?: string;
  /** Set for a point that an object passes through and never rests in. */
  readonly pseudo?: 'choice' | 'fork' | 'join' | 'history' | 'entry' | 'exit';
}

export interface Transition extends Element {
  readonly from: string;
  readonly to: string;
  /** The trigger alone, without parentheses, guard or action. Empty when there is none. */
  readonly event: string;
  /** What stands in the trigger's parentheses, when anything does. It tells `press(up)` from `press(down)`. */
  readonly arguments?: string;
  readonly guard?: string;
  readonly action?: string;
  /** The composite state whose own `[*]` is meant. Absent for the diagram's. */
  readonly within?: string;
}

export interface StateDiagram extends DiagramBase {
  readonly kind: 'state';
  readonly states: readonly State[];
  readonly transitions: readonly Transition[];
  /** A design's `-[hidden]->` arrows. They only steer the layout, and claim nothing about the code. */
  readonly hiddenLinks?: readonly Transition[];
}
