import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Installation } from './installation.js';
import { type Sample, timed } from './measure.js';

/** A student's finished work on Monopoly 3, and the edits that they save. No edit is ever the same as an earlier one. */
export class FinishedWork {
  readonly folder: string;
  #edits = 0;

  constructor(
    private readonly installed: Installation,
    private readonly chapter: string,
  ) {
    installed.workbook('begin', chapter, '--stubs');
    this.folder = join(installed.course, 'work', chapter);
    cpSync(join(installed.course, 'iterations', chapter, 'solution'), join(this.folder, 'code'), { recursive: true });
  }

  editBody(): void {
    this.#edit('code/cup.ts', /this\.state = 'rolled';.*/, `this.state = 'rolled'; void ${++this.#edits};`);
  }

  editDiagram(): void {
    this.#edit('design/pay-rent.puml', /^title .*/m, `title Pay rent ${++this.#edits}`);
  }

  /** Gives the name of the new operation. */
  addOperation(): string {
    const name = `shake${++this.#edits}`;
    this.#edit('code/cup.ts', /(shake\d+.*\n)?\}\s*$/, `${name}(): void {}\n}\n`);
    return name;
  }

  /** What a student would run without the workbook: the compiler, and then Vitest on the unit and acceptance tests. */
  compileAndTest(): Sample {
    const { course } = this.installed;
    const tool = (path: string): string[] => [process.execPath, join(course, 'node_modules', path)];
    const config = join(course, 'baseline.config.mjs');
    writeFileSync(config, `export default { test: { include: ['iterations/${this.chapter}/tests/**/*.test.ts'] } };`);
    const samples = [
      timed([...tool('typescript/bin/tsc'), '--noEmit', '-p', this.folder], course),
      timed([...tool('vitest/vitest.mjs'), 'run', '--config', config], course),
    ];
    return { seconds: samples.reduce((sum, { seconds }) => sum + seconds, 0) };
  }

  #edit(name: string, from: RegExp, to: string): void {
    const file = join(this.folder, name);
    const text = readFileSync(file, 'utf8');
    if (!from.test(text)) throw new Error(`${name} has no ${from}.`);
    writeFileSync(file, text.replace(from, to));
  }
}
