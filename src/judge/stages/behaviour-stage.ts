import { partOf } from '../../course/chapter.js';
import type { Finding } from '../../model/finding.js';
import { asError, type Stage, stage, startOf } from '../../model/stage.js';
import { counted } from '../../model/words.js';
import type { Evidence } from '../evidence.js';
import { stubFindings } from './stub-findings.js';
import { testFindings, testSummary } from './test-findings.js';

/** Does the code pass the chapter's own acceptance tests, with no stub left in it? */
export function behaviourStage({ submission, code, acceptance: results }: Evidence): Stage {
  if (results.length === 0)
    return stage('behaviour', 'no acceptance test ran', [noTests(partOf(submission.chapter, 'acceptanceTests'))]);
  const reached = stubFindings(
    results.flatMap(({ stubs }) => stubs),
    code.diagram,
  );
  const others = stubFindings(code.stubs, code.diagram).filter(
    (stub) => !reached.some(({ subject }) => subject === stub.subject),
  );
  const left = code.stubs.length > 0 ? `; ${counted(code.stubs.length, 'stub')} left` : '';
  return stage('behaviour', testSummary(results) + left, testFindings(results).map(asError), [...reached, ...others]);
}

function noTests(folder: string): Finding {
  const message = 'The chapter has no acceptance tests, so behaviour cannot be judged.';
  return {
    ...startOf(folder),
    rule: 'test-not-run',
    severity: 'error',
    subject: 'behaviour',
    message,
    fix: 'Add a .test.ts file here.',
  };
}
