/** The sizes past which input is refused. Each is far above real use; docs/limits.md lists them. */
export const LIMITS = {
  /** Bytes in one diagram file, and in one diagram once its includes and macros are put in. */
  diagramBytes: 1_000_000,
  /** Characters in one line of a diagram. */
  lineLength: 10_000,
  /** Packages, fragments or composite states inside one another. */
  nesting: 50,
  includeDepth: 10,
  /** Bytes in one TypeScript file. */
  sourceBytes: 5_000_000,
  /** Calls recorded in one run. */
  traceCalls: 200_000,
  /** How much of an acceptance test is recorded, to hold the design's claims against. */
  testCalls: 500,
  /** Changes to fields and items that are recorded in one run. After them, only calls are recorded. */
  traceChanges: 300_000,
  /** Items or fields in one object whose contents are recorded. */
  traceItems: 1000,
  /** Calls tried in one run, in the search for one way through a sequence diagram. */
  matchingSteps: 1_000_000,
  /** Mutations that one folder's tests are tried against. */
  mutations: 1000,
  /** Seconds that one scenario or one test may wait, or be stuck in one step, unless `--timeout` says more. */
  runSeconds: 5,
  /** The same on Gradescope, whose usual container has half a processor. */
  autograderSeconds: 10,
  /** Steps that it may take for each of those seconds. A statement is one step; run/child/probe.ts weighs the rest. */
  stepsASecond: 40_000_000,
  /** Passes of one loop, so that an endless one soon shows. It does not hold with `--timeout`, or for marks. */
  loopPasses: 2_000_000,
  runMegabytes: 512,
  /** Bytes that one run may print. */
  outputBytes: 5_000_000,
  /** Seconds for laying out one picture. */
  renderSeconds: 120,
  /** Files in one handed-in piece of work, and their bytes, without its pictures and packages. */
  workFiles: 1000,
  workBytes: 20_000_000,
  /** Bytes of all the zips in one hand-in, those inside others too. */
  zipBytes: 250_000_000,
  zipEntries: 100_000,
  /** Zips inside one another, in one hand-in. */
  zipDepth: 4,
  /** Seconds for marking one hand-in. It grows in step with `--timeout`. */
  handInSeconds: 300,
} as const;
