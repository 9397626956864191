import { join } from 'node:path';
import { allCalls, type Run } from '../../src/model/run.js';
import { ValueText } from '../../src/model/value-text.js';
import { recordRuns } from '../../src/run/record-runs.js';
import type { RecordOptions, RunLimits } from '../../src/run/run-options.js';
import { type Files, folderWith } from '../support/folder.js';

/** Records `script.ts` among these files. All of them are the code under study. */
export async function record(files: Files, options: Partial<RecordOptions & RunLimits> = {}) {
  const folder = folderWith(files);
  return recordRuns([join(folder, 'script.ts')], { code: folder, stateGetters: 'all', ...options });
}

export async function runOf(script: string, options: Partial<RecordOptions> = {}) {
  const [run] = await record({ 'script.ts': script }, options);
  if (run.failure) throw new Error(`line ${run.failure.line}: ${run.failure.message}`);
  return run;
}

/** The tree of calls, a line each: `Owner.operation(arguments) = result`. */
export function outline(run: Run, calls = run.calls, indent = ''): string[] {
  const text = new ValueText(run);
  return calls.flatMap((call) => {
    const name = [call.isSuper && 'super', call.owner, call.operation].filter(Boolean).join('.');
    const [thrown, result] = [text.ofThrown(call), text.ofResult(call)];
    const ending = thrown ? ` throws ${thrown}` : result ? ` = ${result}` : '';
    return [
      `${indent}${name}(${text.ofArguments(call).join(', ')})${ending}`,
      ...outline(run, call.calls, `${indent}  `),
    ];
  });
}

export function callsTo(run: Run, operation: string) {
  return allCalls(run.calls).filter((call) => call.operation === operation);
}
