// What the pages hand to their script. Both sides import this file, so the compiler keeps them in step.

export type Side = 'work' | 'reference';

/** The global that holds the {@link Facts}. A page opened from disk can load a script, but cannot fetch. */
export const FACTS = 'workbookFacts';

/** What can change without a page being written again. */
export interface Facts {
  readonly chapters: readonly ChapterFacts[];
  /** Set while `watch` serves the pages: the edition that this page belongs to, and where to hear of the next. */
  readonly live?: { readonly edition: string; readonly events: string };
}

export interface ChapterFacts {
  readonly name: string;
  /** The answers whose pages exist, the student's first. */
  readonly sides: readonly Side[];
  /** TypeDoc's pages, by their paths within the chapter's folder of them. */
  readonly api: readonly string[];
}

/** The files that a page points into: each one's name as it is shown, and its text. */
export type SourceFiles = readonly (readonly [name: string, text: string])[];

/** A line of one of the page's {@link SourceFiles}. */
export interface Spot {
  readonly file: string;
  readonly line: number;
}

/** A run, cut down to the calls that its diagram shows and the calls that those lie in. */
export interface Tour {
  readonly stops: readonly Stop[];
  readonly calls: Readonly<Record<number, TourCall>>;
}

/** One arrow. */
export interface Stop {
  /** Its position among the diagram's arrows. */
  readonly message: number;
  readonly call: number;
  readonly isReply: boolean;
  readonly from: string;
  readonly to: string;
}

export interface TourCall {
  readonly caller?: number;
  /** As it was sent: `deposit(20)`. */
  readonly message: string;
  /** The body that ran: `Account.deposit`. */
  readonly method: string;
  /** Absent for a free function. */
  readonly receiver?: string;
  /** The receiver's class, when the body that ran is a superclass's. */
  readonly inheritedBy?: string;
  readonly site?: Spot;
  readonly body?: Spot;
  readonly result?: string;
  readonly threw?: string;
  readonly isStub?: boolean;
  readonly fields: readonly Field[];
  /** The other bodies that the same line reached with the same message, anywhere in the run. */
  readonly rivals: readonly { readonly method: string; readonly body?: Spot }[];
}

/** A field of the receiver as the call begins and as it ends. It is absent at a time when the object lacks it. */
export interface Field {
  readonly name: string;
  readonly before?: string;
  readonly after?: string;
}
