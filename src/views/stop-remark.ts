import { basename } from 'node:path';
import type { Run } from '../model/run.js';

/** A sentence on why a run did not go to its end, for a caption. It names a file without its folder. */
export function stopRemark({ stubs: [stub], failure, isSkipped }: Run): string | undefined {
  if (isSkipped) return 'A run was skipped, because one before it went past a limit.';
  if (stub) return `The run reached ${stub.subject}, which is still a stub.`;
  return failure && `The run stopped at ${basename(failure.file)}:${failure.line}. ${failure.message.split('\n')[0]}`;
}
