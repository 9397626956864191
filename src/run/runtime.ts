import { Cache } from '../files/cache.js';
import type { Mutation, TestName, Trial } from '../model/mutation.js';
import type { Confinement } from './confinement.js';
import { Catalogue } from './instrument/catalogue.js';

/** What one run leaves ready for the next: instrumented code, and which tests noticed which mutations. */
export class Runtime {
  readonly catalogue = new Catalogue();
  private readonly noticers = new Map<string, TestName>();

  /** @param confinement For code that is not the user's own. */
  constructor(
    readonly cache: Cache = new Cache(),
    readonly confinement?: Confinement,
  ) {}

  /** The test that last noticed a mutation in the same operation. It is the likeliest to notice this one. */
  noticerOf({ file, subject }: Mutation): TestName | undefined {
    return this.noticers.get(`${file} ${subject}`);
  }

  remember({ mutation: { file, subject }, test }: Trial): void {
    if (test) this.noticers.set(`${file} ${subject}`, test);
    else this.noticers.delete(`${file} ${subject}`);
  }
}
