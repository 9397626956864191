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
  /** Calls tried in one run, in the search for one way through a sequence diagram. */
  matchingSteps: 1_000_000,
  /** Seconds for one scenario or one test, unless `--timeout` says more. */
  runSeconds: 5,
  runMegabytes: 512,
  /** Bytes that one run may print. */
  outputBytes: 5_000_000,
  /** Seconds for laying out one picture. */
  renderSeconds: 120,
} as const;
