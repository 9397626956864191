import { asInputError } from '../../files/system-error.js';
import { type Finding, isError } from '../../model/finding.js';
import type { Chapter } from '../chapter/chapter.js';
import { type Hint, hintFor, hintsOf } from '../hints.js';
import { NOT_STARTED, type Stage, type StageName } from './stage.js';

interface Candidate {
  readonly stage: StageName;
  readonly finding: Finding;
}

/**
 * The one thing to see to next: the first finding of the first stage that has not passed. Where that belongs to one
 * of the lesson's tasks, and an earlier task is unfinished, the earlier one comes first.
 */
export function nextIn(chapter: Chapter, stages: readonly Stage[]): Finding | undefined {
  const open = stages
    .filter(({ status }) => status !== 'passed')
    .flatMap(({ name, findings }) => findings.map((finding) => ({ stage: name, finding })));
  const [first] = open;
  if (!first) return undefined;
  const hints = readableHintsOf(chapter);
  const tasks = hints.filter(({ task }) => task).sort((a, b) => (a.task ?? 0) - (b.task ?? 0));
  const placeInLesson = ({ stage, finding }: Candidate): number => tasks.indexOf(hintFor(hints, stage, finding));
  if (placeInLesson(first) < 0) return first.finding;
  const [earliest = first] = open
    .filter((each) => (chapter.start === 'carry' ? isWorkToDo(each) : isAlike(each, first)))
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

/** A mistake in the hints is for `hint` and `verify` to report. It must not keep a student from their verdict. */
function readableHintsOf(chapter: Chapter): Hint[] {
  try {
    return hintsOf(chapter);
  } catch (error) {
    if (asInputError(error)) return [];
    throw error;
  }
}
