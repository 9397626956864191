import { objection, type Rule } from '../rule.js';
import { isInEnglish } from '../words/lexicon.js';
import { lettersOf, wordsOf } from '../words/split.js';
import { isDeed, isCommand } from '../words/verbs.js';

export const verbStateName: Rule = {
  name: 'verb-state-name',
  severity: 'warning',
  why: 'A state is a situation that lasts, and what is done belongs on the arrows between states.',
  check: ({ classes, machines }) => {
    // "Fire" alone may be a thing or a deed. An operation of that name settles it.
    const operations = new Set(classes.all.flatMap((box) => box.operations).map(({ name }) => lettersOf(name)));
    const isAction = (words: readonly string[]): boolean =>
      isCommand(words) || (operations.has(words.join('')) && isDeed(words[0] ?? ''));
    return machines
      .filter(({ states }) => isInEnglish(states.flatMap(({ name }) => wordsOf(name))))
      .flatMap(({ states }) => states.filter(({ name, pseudo }) => !pseudo && isAction(wordsOf(name))))
      .map((state) => {
        const fix = 'Name how the object is, as "ready", "damaged" or "moving" do, and put the action on a transition.';
        return objection(state, state.name, `The state "${state.name}" is named for an action, not a situation.`, fix);
      });
  },
};
