import pluralize from 'pluralize';
import { SITUATION_NOUNS, SITUATION_VERBS } from './conventions.js';
import { sensesOf, usesOf } from './lexicon.js';

const TANGIBLE = /artifact|communication|person|animal|food|object/;

/** Whether lower-case words read as something to do (`move`, `check password`) and not as a way to be. */
export function isCommand(words: readonly string[]): boolean {
  const [written, second] = words;
  if (written === undefined) return false;
  const first = baseFormOf(written);
  if (second === undefined) return isPlainlyVerb(first) && !SITUATION_VERBS.has(written);
  const [next] = usesOf(second);
  const last = words.at(-1) ?? '';
  if (next === 'determiner') return isVerb(first) && !first.endsWith('ing');
  if (SITUATION_NOUNS.has(last) || isOutcome(second)) return false;
  if (isPlainlyVerb(first)) return true;
  return next !== 'preposition' && next !== 'other' && takesAsObject(first, last);
}

/** Whether a word can be a verb, and cannot describe an object as `open`, `empty` and `hit` can. */
export function isDeed(word: string): boolean {
  return isVerb(word) && !canDescribe(word);
}

/** Whether a word can be a verb, and is no adjective. So `hit` is one, though it is its own participle, and `shut` is not. */
export function isVerbAndNoAdjective(word: string): boolean {
  return isVerb(word) && sensesOf(word, 'adj').length === 0 && !word.endsWith('ing');
}

/** `drop` for `drops`. A verb such as `needs` or `has` tells how things stand, and is left as it is. */
function baseFormOf(word: string): string {
  if (!usesOf(word).includes('verb with -s')) return word;
  const base = pluralize.singular(word);
  const senses = sensesOf(base, 'verb');
  const isStative = senses.length === 0 || (senses.includes('verb.stative') && !senses.includes('verb.motion'));
  return isStative ? word : base;
}

function isVerb(word: string): boolean {
  const uses = usesOf(word);
  if (uses.length === 0) return sensesOf(word, 'verb').length > 0;
  return uses[0] === 'verb' || (uses.includes('verb') && sensesOf(word, 'verb').length > 0);
}

function canDescribe(word: string): boolean {
  const uses = usesOf(word);
  // "Run" is a participle too, but only verbs such as "hit" and "set", whose past is the same word, are read so.
  const isOwnParticiple = uses.includes('participle') && (uses[0] !== 'verb' || /[td]$/.test(word));
  const isAdjective = sensesOf(word, 'adj').length > 0 && (uses.length === 0 || uses.includes('adjective'));
  return isOwnParticiple || isAdjective || word.endsWith('ing');
}

/** A word that is first of all a verb, or that as a noun only means the doing of it: `move`, but not `storm`. */
function isPlainlyVerb(word: string): boolean {
  const isOnlyAnAct = (): boolean => sensesOf(word, 'noun').every((sense) => sense === 'noun.act');
  return isDeed(word) && (usesOf(word)[0] === 'verb' || isOnlyAnAct());
}

/** Whether two words that may both be nouns read as verb and object (`drop anchor`), or as one noun (`crash cost`). */
function takesAsObject(verb: string, object: string): boolean {
  if (usesOf(verb)[0] === 'verb') return true;
  if (!isDeed(verb)) return false;
  const nounSenses = sensesOf(verb, 'noun');
  if (nounSenses.length > sensesOf(verb, 'verb').length) return false;
  const isTangible = sensesOf(pluralize.singular(object), 'noun').some((sense) => TANGIBLE.test(sense));
  return isTangible || !nounSenses.includes('noun.event');
}

/** The second word of `check failed`, `download complete` or `turn over`, which makes the first a noun. */
function isOutcome(word: string): boolean {
  const [usual] = usesOf(word);
  if (usual === undefined) return /(?:ed|ing)$/.test(word);
  return word === 'over' || ['participle', 'past', 'adjective'].includes(usual);
}
