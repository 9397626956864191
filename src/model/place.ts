/** Where something is written. */
export interface Place {
  /** An absolute path. It is shortened only when it is shown. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
}

/** The place alone, without the rest of the element that stands there. */
export function placeOf({ file, line }: Place): Place {
  return { file, line };
}
