import { type Hint, hintFor } from '../../course/hints.js';
import type { Rules } from '../../course/rules.js';
import { type Finding, isError } from '../../model/finding.js';
import { NOT_STARTED, type Stage, type StageName } from '../../model/stage.js';

interface Candidate {
  readonly stage: StageName;
  readonly finding: Finding;
}

/**
 * The one thing to see to next: the first finding of the first stage that has not passed. Where that belongs to one
 * of the lesson's tasks, and an earlier task is unfinished, the earlier one comes first.
 */
export function nextIn(stages: readonly Stage[], rules: Rules, hints: readonly Hint[]): Finding | undefined {
  const open = stages
    .filter(({ status }) => status !== 'passed')
    .flatMap(({ name, findings }) => findings.map((finding) => ({ stage: name, finding })));
  const [first] = open;
  if (!first) return undefined;
  const tasks = hints.filter(({ task }) => task).sort((a, b) => (a.task ?? 0) - (b.task ?? 0));
  const placeInLesson = ({ stage, finding }: Candidate): number => tasks.indexOf(hintFor(hints, stage, finding));
  if (placeInLesson(first) < 0) return first.finding;
  const [earliest = first] = open
    .filter((each) => (rules.code === 'carried' ? isWorkToDo(each) : isAlike(each, first)))
    .map((each) => ({ ...each, place: placeInLesson(each) }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.place - b.place);
  return earliest.finding;
}

/**
 * Carried code differs from the new design and fails the new tests from the start, so those are tasks as stubs are.
 * A whole game or a run may fail for any unfinished task, and so points at none.
 */
function isWorkToDo({ stage, finding }: Candidate): boolean {
  return finding.rule === NOT_STARTED || (isError(finding) && (stage === 'structure' || stage === 'tests'));
}

function isAlike(one: Candidate, other: Candidate): boolean {
  return one.stage === other.stage && one.stage !== 'behaviour' && one.finding.severity === other.finding.severity;
}
