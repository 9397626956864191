import type * as TS from 'typescript';
import { isInScope } from '../edit/imports.js';
import { importsOf, namesUsedIn } from '../syntax/declarations.js';
import { isBoxNode } from '../syntax/nodes.js';
import { counterpart, declarationsIn, type Declaration, type Versions } from './versions.js';

/** Works out which of the reference's new declarations the student's code can take, and where each goes. */
export class Arrivals {
  /** New in the reference, and not in the student's code. */
  readonly #fresh: readonly Declaration[];
  /** Those that cannot come, each with the names that it needs and would not find. */
  readonly turnedAway = new Map<Declaration, string[]>();

  constructor(
    files: readonly string[],
    private readonly versions: Versions,
  ) {
    const { own, previous, next } = versions;
    this.#fresh = files
      .flatMap((file) => declarationsIn(next, file))
      .filter((each) => !counterpart(each, previous) && !counterpart({ ...each, file: this.hostOf(each.file) }, own));
    this.#turnAwayStranded();
  }

  get welcome(): Declaration[] {
    return this.#fresh.filter(
      (each) => !this.turnedAway.has(each) && !this.versions.own.isBroken(this.hostOf(each.file)),
    );
  }

  /** The student's file that stands for one of the reference's: where they keep its class, or else its namesake. */
  hostOf(file: string): string {
    const { own, next } = this.versions;
    const homes = declarationsIn(next, file).flatMap((each) => (isBoxNode(each.node) && counterpart(each, own)) || []);
    return homes[0]?.file ?? own.spellingOf(file);
  }

  /** The names that code from a file of the reference needs, and could not reach from a file of the student's. */
  lackedBy(node: TS.Node, from: string, host: string): string[] {
    const { own, next } = this.versions;
    const offered = [
      ...importsOf(next.source(from)).filter((each) => each.from.startsWith('.')),
      ...declarationsIn(next, from),
    ];
    const used = namesUsedIn(node);
    const arriving = this.welcome.filter((each) => each.exportedAs ?? this.hostOf(each.file) === host);
    const isInReach = (name: string): boolean =>
      isInScope(own, host, name) ||
      own.homeOf(name)?.exportedAs !== undefined ||
      arriving.some((each) => each.name === name);
    return offered.map(({ name }) => name).filter((name) => used.has(name) && !isInReach(name));
  }

  #turnAwayStranded(): void {
    const countBefore = this.turnedAway.size;
    for (const each of this.welcome) {
      const lacking = this.lackedBy(each.node, each.file, this.hostOf(each.file));
      if (lacking.length > 0) this.turnedAway.set(each, lacking);
    }
    // To turn one away may strand another that needs it.
    if (this.turnedAway.size > countBefore) this.#turnAwayStranded();
  }
}
