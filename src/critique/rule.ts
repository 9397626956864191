import type * as TS from 'typescript';
import { placeOfNode } from '../code/syntax/nodes.js';
import type { Principle } from '../model/critique.js';
import type { EvidenceLine } from '../model/finding.js';
import { distinctBy } from '../model/lists.js';
import { listed, shortened } from '../model/words.js';
import type { Class, Outline } from './outline.js';

export interface Rule {
  readonly name: string;
  readonly principle: Principle;
  /** How much it matters beside the other rules, from 1 to 10. */
  readonly weight: number;
  readonly check: (outline: Outline) => Sign[];
}

/** What a rule has seen. */
export interface Sign {
  /** The lines that show it. The first is where it is reported, and names its subject. */
  readonly at: readonly [TS.Node, ...TS.Node[]];
  readonly classes: readonly (Class | undefined)[];
  readonly message: string;
  readonly question: string;
  /** How strong it is, beside other signs of the same rule. */
  readonly size: number;
  /** What it comes from. Of two signs that share a cause, only the one that matters more is reported. */
  readonly causes?: readonly string[];
}

const MOST_LINES = 4;
const MOST_NAMES = 4;
const LONGEST_QUOTE = 80;

/** The cause that lies in how one class treats another or, with no other, in the class itself. */
export function cause(one: Class | undefined, other?: Class): string {
  return JSON.stringify([one, other].map((each) => each && [each.name, each.node.getSourceFile().fileName]));
}

/** `a, b and c`, or `a, b, c and 5 more`. */
export function some(names: readonly string[]): string {
  const all = [...new Set(names)];
  const shown = MOST_NAMES - 1;
  return listed(all.length > MOST_NAMES ? [...all.slice(0, shown), `${all.length - shown} more`] : all);
}

export function evidenceAt(nodes: readonly TS.Node[]): EvidenceLine[] {
  return distinctBy(nodes, (node) => JSON.stringify(placeOfNode(node)))
    .slice(0, MOST_LINES)
    .map((node) => {
      const place = placeOfNode(node);
      const source = node.getSourceFile();
      const start = source.getPositionOfLineAndCharacter(place.line - 1, 0);
      const text = shortened(source.text.slice(start, source.getLineEndOfPosition(start)).trim(), LONGEST_QUOTE);
      return { ...place, label: 'code', text };
    });
}
