// Questions on a student's own design. Every answer comes from the evidence, and none of it changes a stage or a mark.
import { join } from 'node:path';
import { declarationAt } from '../code/bulk.js';
import { isGiven } from '../course/submission.js';
import { drawnCode, type Evidence, type Examination } from '../judge/evidence.js';
import type { Pipeline } from '../judge/gather/pipeline.js';
import type { Classifier } from '../model/class-diagram.js';
import { ClassIndex } from '../model/class-index.js';
import { formOf } from '../model/forms.js';
import { distinctBy, groupsOf, remembered } from '../model/lists.js';
import { FACADE } from '../model/names.js';
import { allCalls } from '../model/run.js';
import { Chance } from './chance.js';
import { changes, holders } from './of-code.js';
import { creators, howMany, nextMessages, nextStates, whoseCode } from './of-runs.js';
import { breakages } from './of-tests.js';
import type { Draft, Material, Question } from './question.js';

export const TOO_LITTLE =
  'There is too little to ask about yet. Questions come once your objects send each other messages in the scenarios.';

const ASKERS = [nextMessages, whoseCode, creators, holders, howMany, nextStates, changes];
const WRONG_OPTIONS = { least: 2, most: 3 };
/** The wrong options are taken from among so many of the most tempting. */
const TEMPTING = 5;
/** Each question on what breaks costs two runs of tests. */
const BREAKAGES = { oneIn: 10, most: 3 };

/** Up to `count` questions, which need no further run. */
export function quizOn(examination: Examination, count: number, seed: number): Question[] {
  const material = materialOf(examination);
  return chosen(
    ASKERS.flatMap((ask) => ask(material)),
    count,
    new Chance(seed),
  );
}

/** The same, with some on what would break. */
export async function fullQuizOn(
  pipeline: Pipeline,
  evidence: Evidence,
  count: number,
  seed: number,
): Promise<Question[]> {
  const [material, chance] = [materialOf(evidence), new Chance(seed)];
  const wanted = Math.min(BREAKAGES.most, Math.ceil(count / BREAKAGES.oneIn));
  return chosen(
    [...ASKERS.flatMap((ask) => ask(material)), ...(await breakages(pipeline, evidence, material, chance, wanted))],
    count,
    chance,
  );
}

function materialOf(examination: Examination): Material {
  const { submission } = examination;
  const diagram = drawnCode(examination);
  const runs = examination.runs.filter(({ failure, stubs }) => !failure && stubs.length === 0);
  const calls = runs.flatMap((run) => {
    const all = allCalls(run.calls);
    const callers = new Map(all.flatMap((caller) => caller.calls.map((call) => [call, caller] as const)));
    return all.map((call) => ({ run, call, caller: callers.get(call) }));
  });
  const isTheirs = ({ file }: Classifier): boolean =>
    file !== join(submission.code, FACADE) && (submission.chapter.rules.code === 'given' || !isGiven(submission, file));
  const hasObjects = (box: Classifier): boolean =>
    ['class', 'abstract'].includes(box.kind) && (formOf(box) ?? 'literal') === 'literal';
  const texts = new Map<Classifier, string>();
  // Skeletons that have never run are nothing to understand yet.
  const own = calls[0] ? diagram.classes.filter((box) => isTheirs(box) && hasObjects(box)) : [];
  return {
    runs,
    calls,
    own,
    code: new ClassIndex(diagram),
    textOf: (box) => remembered(texts, box, () => declarationAt(box)),
  };
}

/** The kinds take turns. */
function chosen(drafts: readonly Draft[], count: number, chance: Chance): Question[] {
  const usable = distinctBy(drafts, ({ question }) => question)
    .map((draft) => ({ ...draft, wrong: [...new Set(draft.wrong)].filter((each) => each !== draft.right) }))
    .filter(({ wrong }) => wrong.length >= WRONG_OPTIONS.least);
  const kinds = chance.shuffled(groupsOf(chance.shuffled(usable), ({ kind }) => kind));
  const inTurn = kinds.flatMap((own) => own.map((draft, turn) => ({ draft, turn }))).sort((a, b) => a.turn - b.turn);
  return inTurn.slice(0, count).map(({ draft }) => withOptions(draft, chance));
}

/** As far as there is a choice, the right one is as likely to be the longest as the shortest, and may stand anywhere. */
function withOptions({ right, wrong, ...rest }: Draft, chance: Chance): Question {
  const tempting = wrong.slice(0, TEMPTING);
  const size = (text: string): number => (/^\d+$/.test(text) ? Number(text) : text.length);
  const [shorter, longer] = [
    tempting.filter((each) => size(each) < size(right)),
    tempting.filter((each) => size(each) >= size(right)),
  ];
  const below = chance.upTo(WRONG_OPTIONS.most);
  const picked = new Set([...shorter.slice(0, below), ...longer.slice(0, WRONG_OPTIONS.most - below), ...tempting]);
  const options = chance.shuffled([right, ...[...picked].slice(0, WRONG_OPTIONS.most)]);
  return { ...rest, options, answer: options.indexOf(right) };
}

export function letterOf(index: number): string {
  return String.fromCodePoint('A'.charCodeAt(0) + index);
}
