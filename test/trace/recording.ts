import { join } from 'node:path';
import { allCalls, type Call, type Run } from '../../src/model/run.js';
import { recordRuns } from '../../src/trace/record-runs.js';
import { type Files, folderWith } from '../support/folder.js';

/** Records `script.ts` among these files. All of them are the code under study. */
export async function record(files: Files, options: { fields?: boolean; seconds?: number } = {}) {
  const folder = folderWith(files);
  return recordRuns([join(folder, 'script.ts')], { code: folder, ...options });
}

export async function runOf(script: string, options: { fields?: boolean } = {}) {
  const [run] = await record({ 'script.ts': script }, options);
  if (run.fault) throw new Error(`line ${run.fault.line}: ${run.fault.message}`);
  return run;
}

/** The tree of calls, a line each: `Owner.operation(arguments) = result`. */
export function outline(calls: readonly Call[], indent = ''): string[] {
  return calls.flatMap((call) => {
    const name = [call.isSuper && 'super', call.owner, call.operation].filter(Boolean).join('.');
    const ending = call.threw ? ` throws ${call.threw}` : call.result ? ` = ${call.result}` : '';
    return [`${indent}${name}(${call.arguments.join(', ')})${ending}`, ...outline(call.calls, `${indent}  `)];
  });
}

export function callsTo(run: Run, operation: string) {
  return allCalls(run.calls).filter((call) => call.operation === operation);
}
