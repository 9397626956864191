import type { Classifier } from '../model/class-diagram.js';
import type { ClassIndex } from '../model/class-index.js';
import type { EvidenceLine } from '../model/finding.js';
import type { Place } from '../model/place.js';
import type { Call, Run } from '../model/run.js';

export type Kind =
  | 'next-message'
  | 'whose-code'
  | 'who-creates'
  | 'who-holds'
  | 'how-many'
  | 'next-state'
  | 'what-breaks'
  | 'what-a-change-reaches';

/** Its place is the line that shows the answer. */
export interface Question extends Place {
  readonly kind: Kind;
  readonly question: string;
  readonly options: readonly string[];
  /** An index into `options`. */
  readonly answer: number;
  readonly why: string;
  readonly step?: EvidenceLine['step'];
}

/** A question before its wrong options have been chosen. */
export interface Draft extends Omit<Question, 'options' | 'answer'> {
  readonly right: string;
  /** Each is certainly wrong. The most tempting come first. */
  readonly wrong: readonly string[];
}

/** A call, and the run that it was made in. */
export interface Sent {
  readonly run: Run;
  readonly call: Call;
  readonly caller?: Call;
}

/** What questions are made from. */
export interface Material {
  /** The runs that came to their end. */
  readonly runs: readonly Run[];
  readonly calls: readonly Sent[];
  readonly code: ClassIndex;
  /** The student's own classes, and the literals that their design draws. */
  readonly own: readonly Classifier[];
  /** The text that declares a class. */
  readonly textOf: (box: Classifier) => string;
}

export function stepOf({ run, call }: Sent): Question['step'] {
  return { run: run.name, call: call.id };
}

export function classOf({ run, call }: Sent): string {
  return run.objects[call.receiver ?? -1]?.className ?? '';
}

export function isOwn(name: string | undefined, { own }: Material): boolean {
  return own.some((box) => box.name === name);
}

/** Whether it is a message that does something, and not a getter. */
export function doesWork({ kind, operation, arguments: values }: Call): boolean {
  return kind === 'method' && !(/^(get|is|has)\p{Lu}/u.test(operation) && values.length === 0);
}

/** A literal has the name of the function that makes it. */
export function objectName(name: string): string {
  return /^(create|make|new|build)\p{Lu}/u.test(name) ? `object from ${name}()` : name;
}

/** `a Die`, `an Order`. */
export function one(name: string): string {
  const text = objectName(name);
  return `${/^(?!Uti|Uni|Use)[aeiou]/i.test(text) ? 'an' : 'a'} ${text}`;
}
