import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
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

  editBody(code = 'code'): void {
    this.#edit(join(code, 'cup.ts'), /this\.state = 'rolled';.*/, `this.state = 'rolled'; void ${++this.#edits};`);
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
    return this.#inTurn([process.execPath, join(this.installed.course, 'node_modules/typescript/bin/tsc')], []);
  }

  /** The fastest way to do the same. */
  compileAndTestFastest(): Sample {
    return this.#inTurn(this.installed.nativeCompiler, ['--no-isolate']);
  }

  /** The command for Vitest on the chapter's tests, which run the chapter's own solution. */
  vitest(...args: readonly string[]): string[] {
    const { course } = this.installed;
    const config = join(course, 'baseline.config.mjs');
    if (!existsSync(config))
      writeFileSync(config, `export default { test: { include: ['iterations/${this.chapter}/tests/**/*.test.ts'] } };`);
    return [process.execPath, join(course, 'node_modules/vitest/vitest.mjs'), ...args, '--config', config];
  }

  /** The same edit as `editBody`, in the code that Vitest runs. */
  editSolution(): void {
    this.editBody(join(this.installed.course, 'iterations', this.chapter, 'solution'));
  }

  #inTurn(compiler: readonly string[], flags: readonly string[]): Sample {
    const commands = [[...compiler, '--noEmit', '-p', this.folder], this.vitest('run', ...flags)];
    return { seconds: commands.reduce((sum, command) => sum + timed(command, this.installed.course).seconds, 0) };
  }

  #edit(name: string, from: RegExp, to: string): void {
    const file = resolve(this.folder, name);
    const text = readFileSync(file, 'utf8');
    if (!from.test(text)) throw new Error(`${name} has no ${from}.`);
    writeFileSync(file, text.replace(from, to));
  }
}
