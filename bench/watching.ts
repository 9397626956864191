import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Installation } from './installation.js';
import type { Sample } from './measure.js';

/** `workbook watch` on a finished chapter, and a student who saves. */
export class Watching {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #work: string;
  #output = '';
  #saves = 0;

  constructor(installation: Installation, chapter: string) {
    const { course, binary } = installation;
    installation.workbook('begin', chapter, '--stubs');
    this.#work = join(course, 'work', chapter);
    cpSync(join(course, 'iterations', chapter, 'solution'), join(this.#work, 'code'), { recursive: true });
    this.#child = spawn(process.execPath, [...binary.slice(1), 'watch'], { cwd: course });
    this.#child.stdout.on('data', (text) => (this.#output += text));
  }

  /** Waits until a save has been answered in full, so that nothing runs beside the next thing to be timed. */
  async settled(): Promise<void> {
    await this.#until('Watching');
    await setTimeout(1000);
  }

  /** The time from a save that changes the class diagram to the structure verdict and the new picture. */
  async save(): Promise<Sample> {
    const file = join(this.#work, 'code', 'cup.ts');
    const operation = `shake${++this.#saves}`;
    const edited = readFileSync(file, 'utf8').replace(/(shake\d+.*\n)?\}\s*$/, `${operation}(): void {}\n}\n`);
    this.#output = '';
    const start = performance.now();
    writeFileSync(file, edited);
    await this.#until('The class diagram is drawn');
    const seconds = (performance.now() - start) / 1000;
    const picture = readFileSync(join(this.#work, 'diagrams', 'code-class.svg'), 'utf8');
    if (!picture.includes(operation)) throw new Error('The class diagram does not show the save.');
    await this.settled();
    return { seconds, megabytes: this.#peakMegabytes() };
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
