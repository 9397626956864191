/** A drawn member that the code lacks, or has under another name or in another class. */
interface LostMember {
  /** The code's name for the class that it is drawn in. */
  readonly className: string;
  readonly name: string;
  readonly renamedTo?: string;
}

/** What the comparison of classes has reported, so that sequences and states need not report it again. */
export interface Drift {
  /** From the design's name to the code's. */
  readonly renamedClasses: ReadonlyMap<string, string>;
  readonly missingClasses: ReadonlySet<string>;
  readonly lostMembers: readonly LostMember[];
  /** The code's names for the classes at either end of a drawn inheritance that the code does not have. */
  readonly estrangedClasses: ReadonlySet<string>;
}

export const NO_DRIFT: Drift = {
  renamedClasses: new Map(),
  missingClasses: new Set(),
  lostMembers: [],
  estrangedClasses: new Set(),
};
