import type { DiagramBase, Element } from './element.js';

/** One line in an object's box: `cash = 1500`. */
export interface Slot extends Element {
  readonly name: string;
  /** As it is drawn. Absent when the line gives no value. */
  readonly value?: string;
}

/** A box in an object diagram. */
export interface Instance extends Element {
  /** Unique in its diagram. */
  readonly name: string;
  /** What the box shows before the colon: `ann`, in `ann : Player`. */
  readonly label: string;
  /** Absent when the box has no colon. Its label may then be the name of a class. */
  readonly className?: string;
  /** Whether the box stands for several objects, as `37 more : Square` and a PlantUML `map` do. */
  readonly isSeveral?: boolean;
  readonly slots: readonly Slot[];
}

/** Runs from the object that holds to the object that is held. */
export interface ObjectLink extends Element {
  readonly from: string;
  readonly to: string;
  /** It may name the field, and the place in it: `squares[0]`. */
  readonly label?: string;
  /** Absent for the usual arrow from `from` to `to`. `none` is a line with no arrowhead. */
  readonly arrowheads?: 'none' | 'both';
  /** Whether it is a dashed line or a triangle, which says nothing of what an object holds. */
  readonly isOtherKind?: boolean;
}

/** The objects of one moment, with their values and their links. */
export interface ObjectDiagram extends DiagramBase {
  readonly kind: 'object';
  readonly objects: readonly Instance[];
  readonly links: readonly ObjectLink[];
}
