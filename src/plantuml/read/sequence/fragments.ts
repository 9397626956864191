import type { Finding } from '../../../model/finding.js';
import { placeOf } from '../../../model/place.js';
import type { Branch, Fragment, Step } from '../../../model/sequence-diagram.js';
import { checkNesting } from '../../source/allowance.js';
import { notUnderstood } from '../../source/not-understood.js';
import { plainText } from '../markup.js';
import type { Statement } from '../statements.js';

interface OpenFragment {
  readonly opening: Statement;
  readonly branches: Branch[];
  /** Those of its latest branch. */
  steps: Step[];
}

const KEYWORD = 'loop|opt|alt|par2?|break|critical|group|partition|else|also|end';
const COLOURS = String.raw`(?:#\w+)?(?: #\w+)?`;
const GROUPING = new RegExp(`^(?:& ?)?(?<keyword>${KEYWORD})${COLOURS}(?: (?<guard>.*))?$`, 'is');
const IN_BRACKETS = /^\[([^[\]]*)\]$/;
const SYNONYMS: Readonly<Record<string, Fragment['operator']>> = { par2: 'par', partition: 'group' };

/** The steps of a sequence, each put inside the fragments that are open when it comes. */
export class Fragments {
  readonly steps: Step[] = [];
  private readonly open: OpenFragment[] = [];

  add(step: Step): void {
    (this.open.at(-1)?.steps ?? this.steps).push(step);
  }

  /** Says whether the statement opens, divides or closes a fragment. */
  read(statement: Statement): boolean {
    const groups = GROUPING.exec(statement.code)?.groups;
    const keyword = groups?.keyword?.toLowerCase();
    if (!keyword) return false;
    if (keyword === 'end') return this.open.pop() !== undefined;
    if (keyword !== 'else' && keyword !== 'also') this.begin(keyword, statement);
    const fragment = this.open.at(-1);
    if (!fragment) return false;
    fragment.steps = [];
    const guard = plainText((groups?.guard ?? '').replace(IN_BRACKETS, '$1'));
    fragment.branches.push({ guard, steps: fragment.steps, ...placeOf(statement) });
    return true;
  }

  /** A warning for each fragment that is still open. */
  unclosed(): Finding[] {
    const problem = 'is never closed, so it is taken to run to the end of the diagram';
    return this.open.map(({ opening }) => notUnderstood(opening, problem, 'Put a line "end" after its last message.'));
  }

  private begin(keyword: string, opening: Statement): void {
    const operator = SYNONYMS[keyword] ?? (keyword as Fragment['operator']);
    const branches: Branch[] = [];
    this.add({ kind: 'fragment', operator, branches, ...placeOf(opening) });
    checkNesting(this.open.push({ opening, branches, steps: [] }), opening);
  }
}
