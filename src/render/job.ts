/** What the worker is asked to do with a diagram: draw it, or only parse it. */
export interface Job {
  readonly task: 'draw' | 'check';
  readonly lines: readonly string[];
}

export type JobResult = { readonly kind: 'done'; readonly svg: string } | Failure;

export type Failure =
  /** The engine did not accept the diagram. Its line is counted from 1 among the job's lines. */
  | { readonly kind: 'rejected'; readonly reason: string; readonly line: number }
  | { readonly kind: 'crashed'; readonly reason: string }
  | { readonly kind: 'timed-out'; readonly seconds: number };
