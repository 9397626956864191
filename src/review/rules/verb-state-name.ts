import { ClassIndex } from '../../model/class-index.js';
import type { State, StateDiagram } from '../../model/state-diagram.js';
import { objection, type Rule } from '../rule.js';
import { isInEnglish } from '../words/lexicon.js';
import { lettersOf, phrasesOf, wordsOf } from '../words/split.js';
import { isCommand, isDeed, isVerbAndNoAdjective } from '../words/verbs.js';

export const verbStateName: Rule = {
  name: 'verb-state-name',
  severity: 'warning',
  why: 'A state is a situation that lasts, and what is done belongs on the arrows between states.',
  check: ({ classes, machines }) => {
    // "Fire" alone may be a thing or a deed. An operation of that name settles it.
    const operations = new Set(classes.classes.flatMap((box) => box.operations).map(({ name }) => lettersOf(name)));
    const isAction = (words: readonly string[]): boolean =>
      isCommand(words) || (operations.has(words.join('')) && isDeed(words[0] ?? ''));
    return machines
      .filter(({ states }) => isInEnglish(states.flatMap(({ name }) => wordsOf(name))))
      .flatMap((machine) =>
        machine.states.filter(
          (state) => !state.pseudo && (isAction(wordsOf(state.name)) || isOwnOperation(state, machine, classes)),
        ),
      )
      .map((state) => {
        const fix = 'Name how the object is, as "ready", "damaged" or "moving" do, and put the action on a transition.';
        return objection(state, state.name, `The state "${state.name}" is named for an action, not a situation.`, fix);
      });
  },
};

/** `hit` may be a situation, but not where the class has `hit()`. Beside `unread`, `read` is one all the same. */
function isOwnOperation({ name }: State, { title = '', states }: StateDiagram, classes: ClassIndex): boolean {
  const word = lettersOf(name);
  const hasOpposite = states.some((other) => [`un${word}`, `not${word}`].includes(lettersOf(other.name)));
  const named = phrasesOf(wordsOf(title))
    .flatMap((phrase) => classes.called(phrase))
    .flatMap((box) => classes.lineage(box.name));
  const isOperation = (named.length > 0 ? named : classes.classes).some(({ operations }) =>
    operations.some((operation) => lettersOf(operation.name) === word),
  );
  return isOperation && !hasOpposite && isVerbAndNoAdjective(word);
}
