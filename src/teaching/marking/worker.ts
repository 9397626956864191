import { type ChildProcess, fork } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { builtFile } from '../../files/package.js';
import type { FileSet } from '../../files/write.js';
import { InputError } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import type { Assessment, Shapes } from './result.js';

export interface WorkerSetting {
  /** The course's folder. */
  readonly root: string;
  readonly chapter: string;
  readonly isDesignOnly: boolean;
  /** The time for each test or scenario. */
  readonly seconds?: number;
}

export type Job =
  { readonly kind: 'mark'; readonly files: FileSet; readonly hasPage: boolean } | { readonly kind: 'known shapes' };

export interface MarkedWork {
  readonly assessment: Assessment;
  /** The findings and the pictures for its page, as HTML. */
  readonly details?: string;
  readonly viva?: string;
}

export type Answer = { readonly result: unknown } | { readonly problem: string };

/** V8 lets garbage pile up in proportion to this, so it also keeps a worker small over a long class. */
const HEAP_FLAG = `--max-old-space-size=${LIMITS.runMegabytes}`;

/** A process for marking. Work that hangs or crashes the compiler itself ends it, and the next job starts another. */
export class Worker {
  private child?: ChildProcess;

  /** @param scratch A temporary folder. */
  constructor(
    private readonly setting: WorkerSetting,
    private readonly scratch: string,
  ) {}

  mark(files: FileSet, hasPage: boolean): Promise<MarkedWork> {
    return this.ask({ kind: 'mark', files, hasPage });
  }

  knownShapes(): Promise<{ reference: Shapes; start: Shapes }> {
    return this.ask({ kind: 'known shapes' });
  }

  stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private async ask<Result>(job: Job): Promise<Result> {
    const child = (this.child ??= this.start());
    const seconds = LIMITS.handInSeconds * Math.max(1, (this.setting.seconds ?? 0) / LIMITS.runSeconds);
    const stop = (): void => this.stop();
    let deadline: NodeJS.Timeout | undefined;
    process.once('exit', stop);
    const answer = await new Promise<Answer>((resolve) => {
      const fail = (problem: string): void => {
        stop();
        resolve({ problem });
      };
      deadline = setTimeout(
        () => fail(`Judging it had not finished at the limit on time, ${seconds} s.`),
        seconds * 1000,
      );
      child.once('message', resolve);
      child.once('exit', () => fail('Judging it crashed, or ran out of memory.'));
      child.send(job);
    });
    clearTimeout(deadline);
    process.off('exit', stop);
    child.removeAllListeners('message').removeAllListeners('exit');
    if ('problem' in answer) throw new InputError(answer.problem, '');
    return answer.result as Result;
  }

  private start(): ChildProcess {
    const args = [JSON.stringify(this.setting), mkdtempSync(join(this.scratch, 'worker-'))];
    const child = fork(builtFile('teaching/marking/worker-main.js'), args, {
      execArgv: [HEAP_FLAG],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    // A message that cannot be sent means that the process has ended, which `ask` hears of anyway.
    return child.on('error', () => undefined).on('close', () => this.child === child && this.stop());
  }
}
