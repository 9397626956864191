import type { CodeModel } from '../../code/extract/extract-classes.js';
import { Cache } from '../../files/cache.js';
import type { Design } from '../../model/design.js';
import { UNREADABLE } from '../../model/finding.js';
import type { Mutation, Trial } from '../../model/mutation.js';
import type { Run } from '../../model/run.js';
import type { TestResult } from '../../model/test-result.js';
import { recordRuns } from '../../run/record-runs.js';
import type { RecordOptions, RunLimits, RunOptions } from '../../run/run-options.js';
import { recordTests, runTests } from '../../run/run-tests.js';
import { Runtime } from '../../run/runtime.js';
import { mutationsIn, type TrialOptions, tryMutations } from '../../run/try-mutations.js';
import { diagramFilesAt, readDesign, readDesignIn } from './read-design.js';

/**
 * The one path from files to what is known of them. Each step is done again only when a file that it read has changed,
 * so saving a diagram runs no code, and saving one source file instruments no other.
 */
export class Pipeline {
  constructor(
    readonly limits: RunLimits = {},
    readonly runtime: Runtime = new Runtime(),
  ) {}

  /** One that stores its results in a folder, for later commands. */
  static storingIn(folder: string, limits: RunLimits): Pipeline {
    return new Pipeline(limits, new Runtime(new Cache(folder)));
  }

  get cache(): Cache {
    return this.runtime.cache;
  }

  /** The same pipeline, with other limits, such as a signal at which its runs are given up. */
  with(limits: RunLimits): Pipeline {
    return new Pipeline({ ...this.limits, ...limits }, this.runtime);
  }

  /**
   * The result is stored, so that a command after an edit of the code need not start PlantUML.
   * @param source Diagram files, or a folder, which may be empty or missing.
   */
  design(source: string | readonly string[]): Promise<Design> {
    const read = (): Promise<Design> => (typeof source === 'string' ? readDesignIn(source) : readDesign(source));
    const isStored = ({ findings }: Design): boolean => findings.every(({ rule }) => rule !== UNREADABLE);
    return this.cache.get(['design', source], read, { isStored });
  }

  /** @param path A diagram file, or a folder with one at least. */
  designAt(path: string): Promise<Design> {
    const files = diagramFilesAt(path);
    return this.design(files[0] === path ? files : path);
  }

  /** @param path An absolute path to a TypeScript file or folder. */
  code(path: string): Promise<CodeModel> {
    // The compiler is slow to load. Loading it late lets PlantUML and the child processes start first.
    return this.cache.get(['code', path], async () =>
      (await import('../../code/extract/extract-classes.js')).extractClasses(path),
    );
  }

  runs(scripts: readonly string[], options: RecordOptions): Promise<Run[]> {
    return this.cache.get(['runs', scripts, options], () =>
      recordRuns(scripts, { ...options, ...this.limits }, this.runtime),
    );
  }

  async tests(files: readonly string[], options: RunOptions): Promise<TestResult[]> {
    if (files.length === 0) return [];
    return this.cache.get(['tests', files, options], () =>
      runTests(files, { ...options, ...this.limits }, this.runtime),
    );
  }

  runsOfTests(files: readonly string[], options: RecordOptions): Promise<Run[]> {
    return this.cache.get(['runs of tests', files, options], () =>
      recordTests(files, { ...options, ...this.limits }, this.runtime),
    );
  }

  mutations(options: RunOptions): Promise<Mutation[]> {
    return mutationsIn(options, this.runtime);
  }

  trials(files: readonly string[], options: TrialOptions): Promise<Trial[]> {
    return this.cache.get(['trials', files, options], () =>
      tryMutations(files, { ...options, ...this.limits }, this.runtime),
    );
  }
}
