import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { FinishedWork } from './finished-work.js';
import type { Installation } from './installation.js';
import type { Sample } from './measure.js';

/** `vitest --watch --no-isolate`, which checks no types and shares its globals among the files. */
export class VitestWatching {
  readonly #child: ChildProcessWithoutNullStreams;
  #output = '';

  constructor(
    { course }: Installation,
    private readonly work: FinishedWork,
  ) {
    const [program = '', ...args] = work.vitest('--watch', '--no-isolate');
    this.#child = spawn(program, args, { cwd: course });
    this.#child.stdout.on('data', (text) => (this.#output += text));
  }

  async settled(): Promise<void> {
    while (!this.#output.includes('Waiting for file changes'))
      await once(this.#child.stdout, 'data', { signal: AbortSignal.timeout(120_000) });
    this.#output = '';
  }

  async toVerdict(): Promise<Sample> {
    const start = performance.now();
    this.work.editSolution();
    await this.settled();
    const seconds = (performance.now() - start) / 1000;
    await setTimeout(2000);
    return { seconds };
  }

  stop(): void {
    this.#child.kill();
  }
}

/** `workbook watch` on a finished chapter, and a student who saves. */
export class Watching {
  readonly #child: ChildProcessWithoutNullStreams;
  #output = '';

  constructor(
    { course, binary }: Installation,
    private readonly work: FinishedWork,
  ) {
    this.#child = spawn(process.execPath, [...binary.slice(1), 'watch'], { cwd: course });
    this.#child.stdout.on('data', (text) => (this.#output += text));
  }

  /** Waits until a save has been answered in full, so that nothing runs beside the next thing to be timed. */
  async settled(): Promise<void> {
    await this.#until('Watching');
    await setTimeout(2000);
  }

  /** The time from a save that changes the class diagram to the structure verdict and the new picture. */
  async toClassDiagram(): Promise<Sample> {
    let operation = '';
    const sample = await this.#time(() => (operation = this.work.addOperation()), 'The class diagram is drawn');
    const picture = readFileSync(join(this.work.folder, 'diagrams', 'code-class.svg'), 'utf8');
    if (!picture.includes(operation)) throw new Error('The class diagram does not show the save.');
    await this.settled();
    return sample;
  }

  /** The time from a save to the verdict of all six stages. */
  async toVerdict(save: () => void): Promise<Sample> {
    const sample = await this.#time(save, 'Every stage passes');
    await this.settled();
    return sample;
  }

  async #time(save: () => void, words: string): Promise<Sample> {
    this.#output = '';
    const start = performance.now();
    save();
    await this.#until(words);
    return { seconds: (performance.now() - start) / 1000, megabytes: this.#peakMegabytes() };
  }

  async stop(): Promise<void> {
    this.#child.kill();
    await once(this.#child, 'close');
  }

  async #until(words: string): Promise<void> {
    while (!this.#output.includes(words))
      await once(this.#child.stdout, 'data', { signal: AbortSignal.timeout(120_000) });
  }

  #peakMegabytes(): number | undefined {
    const status = `/proc/${this.#child.pid}/status`;
    return existsSync(status) ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]) / 1024 : undefined;
  }
}
