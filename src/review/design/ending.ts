import { isMessage, type Step } from '../../model/sequence-diagram.js';
import { TERMINAL } from '../../model/state-diagram.js';
import { ENDING_WORDS } from '../words/conventions.js';
import { lettersOf, phrasesOf, wordsOf } from '../words/split.js';
import type { Design } from './design.js';
import type { Timeline } from './timeline.js';

/** How far from "destroys" the name of its object may stand, as in "destroys the last copy". */
const REACH = 4;

/** Tells whether the diagrams give any reason to believe that the object on a lifeline ends. */
export function endingTest(timeline: Timeline, { machines }: Design): (id: string) => boolean {
  const texts = [timeline.diagram.title ?? '', ...timeline.moments.map(({ step }) => textOf(step))];
  const mortal = machines.filter(({ transitions }) => transitions.some(({ to, within }) => to === TERMINAL && !within));
  const saidToEnd = new Set([
    ...texts.flatMap(namesSaidToEnd),
    ...mortal.flatMap(({ title = '' }) => phrasesOf(wordsOf(title))),
  ]);
  return (id) =>
    [id, timeline.nameOf(id)].some((name) => saidToEnd.has(lettersOf(name))) ||
    timeline.historyOf(id).some(({ step }) => explainsEnd(step, id));
}

/** What follows each word of ending, as in `remove(copy)`, or else what comes before it: "the copy is gone". */
function namesSaidToEnd(text: string): string[] {
  const words = wordsOf(text);
  return words.flatMap((word, index) => {
    if (!isEnding(word)) return [];
    const after = words.slice(index + 1, index + 1 + REACH);
    const isSubjectMeant = after.length === 0 || after[0] === 'itself' || words[index - 1] === 'is';
    return phrasesOf(isSubjectMeant ? words.slice(Math.max(0, index - REACH), index) : after);
  });
}

function textOf(step: Step): string {
  if (isMessage(step)) return step.label;
  return 'text' in step ? step.text : '';
}

/** An object that a scenario makes may well be a temporary one. Any other needs a word that tells of its end. */
function explainsEnd(step: Step, id: string): boolean {
  const words = wordsOf(textOf(step));
  if (!isMessage(step)) return words.some(isEnding);
  if (step.kind === 'create') return step.to === id;
  const isAboutIt = step.kind === 'reply' ? step.from === id : step.to === id || words.includes('this');
  return isAboutIt && words.some(isEnding);
}

function isEnding(word: string): boolean {
  return ENDING_WORDS.has(word);
}
