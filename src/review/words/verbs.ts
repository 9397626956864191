import pluralize from 'pluralize';
import { SITUATION_NOUNS } from './conventions.js';
import { sensesOf, usesOf } from './lexicon.js';

/** Whether lower-case words read as something to do (`move`, `check password`) and not as a way to be. */
export function isCommand(words: readonly string[]): boolean {
  const [first, second] = words;
  if (first === undefined) return false;
  if (second === undefined) return isPlainlyVerb(first);
  const last = words.at(-1) ?? '';
  if (SITUATION_NOUNS.has(last)) return false;
  const [next] = usesOf(second);
  if (next === 'determiner') return canBeVerb(first);
  if (isOutcome(last) && next !== 'preposition') return false;
  return isPlainlyVerb(first) || (next !== 'preposition' && next !== 'other' && isMostlyVerb(first));
}

/** Whether a word can be a verb, and cannot describe an object as `open`, `empty` and `hit` can. */
export function canBeVerb(word: string): boolean {
  return sensesOf(word, 'verb').length > 0 && !canDescribe(word);
}

function canDescribe(word: string): boolean {
  const uses = usesOf(word);
  // "Run" is a participle too, but only verbs such as "hit" and "set", whose past is the same word, are read so.
  const isOwnParticiple = uses.includes('participle') && (uses[0] !== 'verb' || /[td]$/.test(word));
  const isAdjective = sensesOf(word, 'adj').length > 0 && (uses.length === 0 || uses.includes('adjective'));
  return isOwnParticiple || isAdjective || word.endsWith('ing');
}

/** A word that is first of all a verb, or that as a noun only means the doing of it: `move`, but not `strike`. */
function isPlainlyVerb(word: string): boolean {
  const [usual] = usesOf(word);
  if (usual === 'verb with -s') return canBeVerb(pluralize.singular(word));
  return canBeVerb(word) && (usual === 'verb' || sensesOf(word, 'noun').every((sense) => sense === 'noun.act'));
}

/** A word such as `drop`, which is read as a verb when an object follows it. */
function isMostlyVerb(word: string): boolean {
  const verb = usesOf(word).includes('verb with -s') ? pluralize.singular(word) : word;
  const hasVerbSenses = sensesOf(verb, 'verb').length >= sensesOf(verb, 'noun').length;
  return canBeVerb(verb) && usesOf(verb).includes('verb') && hasVerbSenses;
}

/** The end of `check failed` or `download complete`, which makes the first word a noun. */
function isOutcome(word: string): boolean {
  const [usual] = usesOf(word);
  return usual ? ['participle', 'past', 'adjective'].includes(usual) : /(?:ed|ing)$/.test(word);
}
