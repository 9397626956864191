import { Worker } from 'node:worker_threads';
import { builtFile } from '../files/package.js';
import type { Failure, Job, JobResult } from './job.js';

/** How long one diagram may take. */
export interface TimeLimit {
  readonly seconds: number;
}

interface Request extends TimeLimit {
  readonly job: Job;
  readonly resolve: (outcome: JobResult) => void;
}

/** The engine makes many short-lived objects, and is quicker with room for them. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 96 };

/** The worker that the engine runs in, with its queue. A diagram that hangs or kills the worker fails alone. */
export class EngineThread {
  private readonly queue: Request[] = [];
  private worker?: Worker;
  /** Runs for the first request in the queue. It, and not the worker, is what keeps the process alive. */
  private deadline?: NodeJS.Timeout;

  warmUp(): void {
    this.worker ??= this.start({ warmsUp: true });
  }

  async rest(): Promise<void> {
    if (this.queue.length > 0) return;
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  run(job: Job, { seconds }: TimeLimit): Promise<JobResult> {
    return new Promise((resolve) => {
      this.queue.push({ job, seconds, resolve });
      this.send(job);
      if (this.queue.length === 1) this.watchFirst();
    });
  }

  private send(job: Job): void {
    this.worker ??= this.start({ warmsUp: false });
    this.worker.postMessage(job);
  }

  private start(workerData: { warmsUp: boolean }): Worker {
    const options = { workerData, execArgv: [], resourceLimits: RESOURCE_LIMITS };
    const worker = new Worker(builtFile('render/engine/worker.js'), options);
    worker.on('message', (outcome: JobResult) => {
      if (worker === this.worker) this.answerFirst(outcome);
    });
    worker.on('error', (error: unknown) => {
      if (worker === this.worker) this.abandon({ kind: 'crashed', reason: String(error) });
    });
    worker.unref();
    return worker;
  }

  private answerFirst(outcome: JobResult): void {
    clearTimeout(this.deadline);
    this.queue.shift()?.resolve(outcome);
    this.watchFirst();
  }

  private watchFirst(): void {
    const seconds = this.queue[0]?.seconds;
    if (seconds === undefined) return;
    this.deadline = setTimeout(() => this.abandon({ kind: 'timed-out', seconds }), seconds * 1000);
  }

  /** Fails the request in hand, and gives the others to a new worker. */
  private abandon(failure: Failure): void {
    void this.worker?.terminate();
    this.worker = undefined;
    this.answerFirst(failure);
    for (const { job } of this.queue) this.send(job);
  }
}
