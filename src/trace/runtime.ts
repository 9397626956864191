import { Cache } from '../files/cache.js';
import type { PlantedFault, TestName, Trial } from '../model/planted-fault.js';
import { Child, type ChildKind } from './child-process.js';
import type { Confinement } from './confinement.js';
import { Catalogue } from './instrument/catalogue.js';

/** What one run leaves ready for the next: instrumented code, and child processes that have not been used. */
export class Runtime {
  readonly catalogue = new Catalogue();
  private readonly noticers = new Map<string, TestName>();
  private readonly spares: { readonly kind: ChildKind; readonly child: Child }[] = [];

  /** @param confinement For code that is not the user's own. */
  constructor(
    readonly cache: Cache = new Cache(),
    readonly confinement?: Confinement,
  ) {}

  /** The test that last noticed a fault in the same operation. It is the likeliest to notice this one. */
  noticerOf({ file, subject }: PlantedFault): TestName | undefined {
    return this.noticers.get(`${file} ${subject}`);
  }

  remember({ fault: { file, subject }, test }: Trial): void {
    if (test) this.noticers.set(`${file} ${subject}`, test);
    else this.noticers.delete(`${file} ${subject}`);
  }

  /** Sees that such processes are waiting. One that is never used ends by itself when the tool does. */
  warmUp(...kinds: readonly ChildKind[]): void {
    const waiting = this.spares.map(({ kind }) => kind);
    for (const kind of kinds) {
      if (waiting.includes(kind)) waiting.splice(waiting.indexOf(kind), 1);
      else this.spares.push({ kind, child: new Child(kind, this.confinement).warmUp() });
    }
  }

  /** Ends the processes that are still waiting. */
  async discardSpares(): Promise<void> {
    await Promise.all(this.spares.splice(0).map(({ child }) => child.discard()));
  }

  /** Does some work with a child process, which starts up while the work is getting its job ready. */
  async withChild<Result>(kind: ChildKind, work: (child: Child) => Promise<Result>): Promise<Result> {
    const index = this.spares.findIndex((spare) => spare.kind === kind);
    const child = (index >= 0 && this.spares.splice(index, 1)[0]?.child) || new Child(kind, this.confinement).warmUp();
    try {
      return await work(child);
    } finally {
      await child.discard();
    }
  }
}
