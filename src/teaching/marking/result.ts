import type { Counts, StageName, Status } from '../../model/stage.js';
import { listed } from '../../model/words.js';
import type { Marks } from './marks.js';
import type { Sender } from './sources/source.js';

export interface Flag {
  readonly flag: string;
  readonly detail: string;
}

/** Checksums of a design and of code, without their names and layout. One is absent where there is too little to tell. */
export interface Shapes {
  readonly design?: string;
  readonly code?: string;
}

/** What helps a lecturer to choose whose work to read. */
export interface Profile {
  /** Of what holds the program together, the share that the design states. */
  readonly stated?: number;
  /** Of the design's claims, the share that was checked. */
  readonly checked?: number;
  /** The tutor's first. */
  readonly remark?: string;
  readonly hasDecisions: boolean;
  /** What is wrong with it, each in words that are the same for everyone who has that finding. */
  readonly kinds: readonly { readonly kind: string; readonly example: string }[];
}

/** What gave a mark: the workbook's version, and a checksum of the chapter's files. */
export interface Version {
  readonly tool: string;
  readonly chapter: string;
}

/** What marking one piece of work comes to, whoever sent it. */
export interface Assessment {
  readonly marks: Marks;
  readonly stages: readonly {
    readonly name: StageName;
    readonly status: Status;
    readonly summary: string;
    readonly counts?: Counts;
    /** The first few things to fix, as text. */
    readonly advice: readonly string[];
  }[];
  readonly flags: readonly Flag[];
  readonly shapes: Shapes;
  readonly profile?: Profile;
  /** Why it could not be judged, or what stopped its code. */
  readonly problem?: string;
  /** Whether marking the same files again would give the same. */
  readonly isSettled: boolean;
}

export interface Result extends Sender, Assessment {
  /** The group's names, as the hand-in gives them. */
  readonly names: readonly string[];
  /** Where the work lay among the hand-ins. */
  readonly source?: string;
  /** Its page, from the folder of marks. */
  readonly feedback: string;
  /** Absent for a mark that version 0.1 gave. */
  readonly version?: Version;
}

/** What the lecturer has written of one hand-in. */
export interface Adjustment {
  /** It replaces the total. */
  readonly mark?: number;
  readonly comment: string;
  readonly rubric: Readonly<Record<string, number>>;
}

/** A result, after the lecturer's last word. */
export interface Signed extends Result {
  readonly adjustment: Adjustment;
  readonly total: Pick<Marks, 'mark' | 'outOf'>;
  /** The lines of the rubric that the total still lacks. */
  readonly unmarked: readonly string[];
}

/** Its viva sheet, from the folder of marks. */
export function vivaOf({ feedback }: Pick<Result, 'feedback'>): string {
  return feedback.replace('feedback/', 'viva/');
}

const MOST_NAMED = 5;

/** Adds the flags that can be told only beside the reference and the rest of the class. */
export function withLikenesses(results: readonly Result[], known: { reference: Shapes; start: Shapes }): Result[] {
  return results.map((result) => {
    const flags = (['design', 'code'] as const).flatMap((part): Flag[] => {
      const shape = result.shapes[part];
      if (shape === undefined || shape === known.start[part]) return [];
      const detail = (whose: string): string => `But for names and layout, its ${part} is the same as that of ${whose}`;
      if (shape === known.reference[part])
        return [{ flag: `same-${part}-as-reference`, detail: detail('the reference') }];
      const alike = results
        .filter((other) => other !== result && other.shapes[part] === shape)
        .map(({ student }) => student);
      const named =
        alike.length > MOST_NAMED ? [...alike.slice(0, MOST_NAMED), `${alike.length - MOST_NAMED} more`] : alike;
      return alike.length > 0 ? [{ flag: `same-${part}-as-another`, detail: detail(listed(named)) }] : [];
    });
    return { ...result, flags: [...result.flags, ...flags] };
  });
}
