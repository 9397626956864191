// What the pages hand to their script. Both sides import this file, so the compiler keeps them in step.

export type Side = 'work' | 'reference';

export const SIDES: readonly Side[] = ['work', 'reference'];

/** The globals that scripts of data set. A page opened from disk can load a script, but cannot fetch. */
export interface Globals {
  readonly workbookFacts?: Facts;
  readonly workbookWork?: readonly WorkFacts[];
  /** The markup of the home page's map, with the student's progress on it. */
  readonly workbookProgress?: string;
}

/** The scripts that tell of the student, from diagrams/. They lie outside it, so that they are not published with it. */
export const OWN_SCRIPTS = { work: '../.workbook/work.js', progress: '../.workbook/progress.js' } as const;

/** What can change without a page being written again. */
export interface Facts {
  readonly chapters: readonly ChapterFacts[];
  /** Set while `watch` serves the pages: the edition that this page belongs to, and where to hear of the next. */
  readonly live?: { readonly edition: string; readonly events: string };
}

/** What `watch` is doing: the chapter whose saves it follows, and whether it is checking one. */
export interface WatchState {
  readonly chapter?: string;
  readonly isRunning: boolean;
}

export interface ChapterFacts {
  readonly name: string;
  /** Whether the pages of its reference exist. */
  readonly isDrawn: boolean;
  /** TypeDoc's pages, by their paths within the chapter's folder of them. */
  readonly api: readonly string[];
}

/** Of a chapter that the student has begun. */
export interface WorkFacts {
  readonly name: string;
  readonly isDrawn: boolean;
  /** The version that `check`, `diagrams` or `watch` last saw. */
  readonly version: string;
}

/** The files that a page points into: each one's name as it is shown, and its text. */
export type SourceFiles = readonly (readonly [name: string, text: string])[];

/** A line of one of the page's {@link SourceFiles}. */
export interface SourceLink {
  readonly file: string;
  readonly line: number;
}

/** A run, cut down to the calls that its diagram shows and the calls that those lie in. */
export interface StepperData {
  readonly steps: readonly StepperStep[];
  readonly calls: Readonly<Record<number, StepperCall>>;
}

/** The objects of a run. Each box and link has one place, whichever steps show it. */
export interface ObjectsData {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly PlacedBox[];
  readonly links: readonly PlacedLink[];
  /** One for each step of the {@link StepperData}. */
  readonly scenes: readonly Scene[];
}

/** One arrow. */
export interface StepperStep {
  /** Its position among the diagram's arrows. */
  readonly message: number;
  readonly call: number;
  readonly isReply: boolean;
  readonly from: string;
  readonly to: string;
}

export interface PlacedBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Where its class is declared. */
  readonly source?: SourceLink;
}

export interface PlacedLink {
  /** As SVG path data. */
  readonly path: string;
  /** The middle of its label. */
  readonly x: number;
  readonly y: number;
}

/** What changed something: this step, the passes of a loop that are not drawn, or other code that ran between two arrows. */
export type Cause = 'step' | 'loop' | 'between';

/** The objects after one arrow. Each `place` is a position among the boxes or the links of the {@link ObjectsData}. */
export interface Scene {
  readonly boxes: readonly SceneBox[];
  readonly links: readonly (SceneText & { readonly place: number })[];
}

/** One object, or several that are folded into one box. */
export interface SceneBox {
  readonly place: number;
  readonly heading: SceneText;
  readonly fields: readonly SceneText[];
  readonly isSeveral?: boolean;
  readonly isReceiver?: boolean;
}

export interface SceneText {
  readonly text: string;
  readonly changedBy?: Cause;
}

/** The size of the text in a picture of objects. */
export const OBJECT_TEXT = { size: 12, line: 17, padding: 6 } as const;

export interface StepperCall {
  readonly caller?: number;
  /** As it was sent: `deposit(20)`. */
  readonly message: string;
  /** The body that ran: `Account.deposit`. */
  readonly method: string;
  /** Absent for a free function. */
  readonly receiver?: string;
  /** The receiver's class, when the body that ran is a superclass's. */
  readonly inheritedBy?: string;
  readonly site?: SourceLink;
  readonly body?: SourceLink;
  readonly result?: string;
  readonly threw?: string;
  readonly isStub?: boolean;
  readonly fields: readonly Field[];
  /** The other bodies that the same line reached with the same message, anywhere in the run. */
  readonly rivals: readonly { readonly method: string; readonly body?: SourceLink }[];
}

/** A field at two times, such as the start and the end of a call. It is absent at a time when the object lacks it. */
export interface Field {
  readonly name: string;
  readonly before?: string;
  readonly after?: string;
}
