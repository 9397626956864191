// What the class page says of one hand-in, beside its marks.
import { hasDecisions } from '../../course/work/decisions.js';
import { statedShare } from '../../judge/stages/stated.js';
import type { Observation } from '../../model/critique.js';
import { type Finding, isError } from '../../model/finding.js';
import { distinctBy } from '../../model/lists.js';
import { NOT_STARTED } from '../../model/stage.js';
import type { Judged } from './assess.js';
import type { Profile } from './result.js';

export function profileOf({ examination, stages }: Judged, remarks: readonly Observation[]): Profile {
  const { submission, comparison } = examination;
  const claims = (key: 'checked' | 'total'): number =>
    comparison.diagrams.reduce((sum, each) => sum + each.claims[key], 0);
  const kinds = [
    ...stages.flatMap(({ name, findings }) =>
      findings.filter((each) => isError(each) || each.rule === NOT_STARTED).map((each) => kindOf(name, each)),
    ),
    ...remarks.map((each) => kindOf('tutor', each)),
  ];
  return {
    stated: statedShare(examination),
    checked: claims('total') > 0 ? claims('checked') / claims('total') : undefined,
    remark: remarks[0]?.message,
    hasDecisions: hasDecisions(submission.folder),
    kinds: distinctBy(kinds, ({ kind }) => kind),
  };
}

/** Students name their own classes and tests, so only a goal or one of the chapter's tests is told by its subject. */
function kindOf(stage: string, { rule, subject, message }: Finding): Profile['kinds'][number] {
  const isShared = rule === 'unmet-goal' || (stage === 'behaviour' && rule === 'test-failed');
  return { kind: `${stage}: ${rule}${isShared ? `, ${subject.split(' › ')[0]}` : ''}`, example: message };
}
