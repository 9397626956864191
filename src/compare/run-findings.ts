import type { Finding } from '../model/finding.js';
import type { Failure, Run, StubEntry } from '../model/run.js';
import { counted } from '../model/words.js';
import { finding, inCode } from './findings.js';

const FAILURE_FIXES: Readonly<Record<Failure['kind'], string>> = {
  'does-not-load': 'Fix this line, or the import that leads to it.',
  threw: 'Find out why this line throws, starting from the values that reach it.',
  'timed-out': 'Look for a loop that never ends. If the run is only slow, allow it more with --timeout.',
  'out-of-memory': 'Look for a collection that grows without end.',
  exited: 'Return, or throw an error, where the code now ends the process.',
  'too-long': 'Look for a loop or a recursion that never ends, or make the scenario shorter.',
  'too-much-output': 'Look for a loop that prints without end.',
};

/** What kept a run from its end: an error for its failure, and a note for the first stub that it reached. */
export function runFindings(run: Run): Finding[] {
  const [stub] = run.stubs;
  return [
    ...(run.failure ? [failureFinding(run.failure, run.name)] : []),
    ...(stub ? [stubFinding(stub, run.name)] : []),
  ];
}

export function skippedFindings(runs: readonly Run[]): Finding[] {
  const skipped = runs.filter(({ isSkipped }) => isSkipped);
  return skipped.slice(0, 1).map((run) =>
    finding('not-checked', 'note', {
      subject: run.name,
      message: `${counted(skipped.length, 'scenario')} did not run, because an earlier one went past a limit`,
      evidence: [inCode(run, skipped.map(({ name }) => name).join('; '))],
    }),
  );
}

/** `subject` is what was running: a scenario, a test or a program. */
export function failureFinding({ kind, message, file, line }: Failure, subject: string): Finding {
  return {
    rule: kind,
    severity: 'error',
    subject,
    message: `"${subject}" stopped early: ${message}`,
    file,
    line,
    fix: FAILURE_FIXES[kind],
  };
}

function stubFinding(stub: StubEntry, runName: string): Finding {
  return finding('not-started', 'note', {
    subject: stub.subject,
    message: `"${runName}" stopped at ${stub.subject}, which is still a stub`,
    evidence: [inCode(stub, `${stub.subject} is a stub`)],
    fix: `Write the body of ${stub.subject}.`,
  });
}
