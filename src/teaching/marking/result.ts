import type { Counts, StageName, Status } from '../../model/stage.js';
import { listed } from '../../model/words.js';
import type { Sender } from './class-list.js';
import type { Marks } from './marks.js';

export interface Flag {
  readonly flag: string;
  readonly detail: string;
}

/** Checksums of a design and of code, without their names and layout. One is absent where there is too little to tell. */
export interface Shapes {
  readonly design?: string;
  readonly code?: string;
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
