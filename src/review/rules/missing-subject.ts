import pluralize from 'pluralize';
import { simpleName } from '../../model/class-diagram.js';
import { objection, type Rule } from '../rule.js';
import { WHOLE_SUBJECTS } from '../words/conventions.js';
import { isEnglish, isNoun } from '../words/lexicon.js';
import { lettersOf, phrasesOf, wordsOf } from '../words/split.js';
import { tellingWordsOf } from '../words/titles.js';

export const missingSubject: Rule = {
  name: 'missing-subject',
  severity: 'warning',
  why: "States are always somebody's: one object's, a set's, the application's or the user's.",
  check: ({ classes, machines }) => {
    const names = classes.classes.map(({ name }) => simpleName(name));
    const subjects = new Set(names.flatMap((name) => [lettersOf(name), ...wordsOf(name).slice(-1)]));
    return machines.flatMap((machine) => {
      const { title = '', states } = machine;
      const hasSubject = subjects.size > 0 ? namesOneOf(subjects, title) : tellingWordsOf(title).some(mayBeSubject);
      if (states.length === 0 || hasSubject) return [];
      const message = title
        ? `The title "${title}" does not say whose states these are.`
        : 'This state diagram has no title to say whose states these are.';
      const fix =
        'Name a class of the design, the application or the user, in a line such as: title States of one Loan';
      return objection(machine, title || 'title', message, fix);
    });
  },
};

function namesOneOf(subjects: ReadonlySet<string>, title: string): boolean {
  const phrases = phrasesOf(wordsOf(title)).flatMap((phrase) => [phrase, pluralize.singular(phrase)]);
  return phrases.some((phrase) => subjects.has(phrase) || WHOLE_SUBJECTS.has(phrase));
}

/** With no classes to go by, any noun may be the subject, and so may any word that the dictionary lacks. */
function mayBeSubject(word: string): boolean {
  return isNoun(pluralize.singular(word)) || !isEnglish(word);
}
