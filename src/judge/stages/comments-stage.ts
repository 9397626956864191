import { isGiven } from '../../course/submission.js';
import {
  type ClassDiagram,
  type Classifier,
  CONSTRUCTOR,
  type Member,
  supertypesOf,
} from '../../model/class-diagram.js';
import { membersOf } from '../../model/class-index.js';
import type { Finding } from '../../model/finding.js';
import { formOf } from '../../model/forms.js';
import { distinctBy, groupsOf } from '../../model/lists.js';
import type { Place } from '../../model/place.js';
import { type Stage, stage, startOf, toDo } from '../../model/stage.js';
import { shortened } from '../../model/words.js';
import type { Reading } from '../evidence.js';
import { classesBehindFacade } from './structure-stage.js';

interface Documentable extends Place {
  readonly subject: string;
  readonly note?: string;
  readonly isDocumented: boolean;
  readonly advice: string;
}

interface Commented {
  readonly name: string;
  readonly note?: string;
}

/** One comment above this many different names, and above most of them, was pasted. */
const FEWEST_PASTED = 4;
const LONGEST_QUOTE = 40;

const PLACEHOLDER = /^\W*(TODO|FIXME|TBD)\b.*/s;
const TAG = /@param\s+(\{[^}]*\}\s*)?\S+|@\w+/g;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const HUMP = /(?<=\p{Ll})(?=\p{Lu})/gu;
/** `x` or `xxx`. One sign of a script such as Chinese is a whole word. */
const ONE_LETTER = /^([\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}])\1*$/u;
const ENDING = /(?<=..)(ing|ed|es|e|s)$/;

/** English words that could stand above anything. A comment in another language has words that are not here. */
const FILLER = new Set(
  stemsOf(`a an the this that it is of for to get set return getter setter method function operation class interface
    enum object represents doc docs documentation comment description here todo fixme tbd`),
);

/** Does every class, and every public operation, say what it is for? */
export function commentsStage(reading: Reading): Stage {
  const classes = classesBehindFacade(reading);
  const pasted = pastedAmong(
    classes.filter(({ file }) => !isGiven(reading.submission, file)).flatMap((each) => [each, ...behaviourOf(each)]),
  );
  const hasComment = ({ name, note = '' }: Commented): boolean => note !== pasted && saysSomething(note, name);
  const all = classes.flatMap((each) => documentablesOf(each, reading.code.diagram, hasComment));
  if (all.length === 0) {
    const write = toDo(
      startOf(reading.submission.code),
      'comments',
      'There are no classes to describe yet.',
      'Write them first.',
    );
    return stage('comments', 'waits for your classes', [], [write]);
  }
  const missing = all.filter(({ isDocumented }) => !isDocumented);
  const counts = { right: all.length - missing.length, total: all.length };
  return {
    ...stage('comments', `${counts.right} of ${counts.total} doc comments written`, missing.map(findingOf)),
    counts,
  };
}

function documentablesOf(
  classifier: Classifier,
  { classes, relations }: ClassDiagram,
  hasComment: (each: Commented) => boolean,
): Documentable[] {
  const supertypes = supertypesOf(classifier.name, relations);
  // An overload shares its siblings' comment, and an override its supertype's.
  const above = classes.filter(({ name }) => supertypes.includes(name));
  const described = [...behaviourOf(classifier), ...above.flatMap(membersOf)].filter(hasComment);
  // A file has no one place for a comment, and nor has a member of a union that is written in place.
  const form = formOf(classifier);
  const hasHeading = form !== 'module' && (form !== 'type' || classifier.standsFor !== undefined);
  const members = behaviourOf(classifier).filter(
    ({ name }, index, all) => all.findIndex((each) => each.name === name) === index,
  );
  const heading = {
    ...classifier,
    subject: classifier.name,
    isDocumented: hasComment(classifier),
    advice: 'what it stands for, and what it is responsible for',
  };
  return [
    ...(hasHeading ? [heading] : []),
    ...members.map((member) => ({
      ...member,
      subject: `${classifier.name}.${member.name}`,
      isDocumented: described.some(({ name }) => name === member.name),
      advice: 'what a caller may count on, not how it is done',
    })),
  ];
}

function behaviourOf({ operations, attributes }: Classifier): Member[] {
  const members = [...operations, ...attributes.filter(({ accessor }) => accessor)];
  return members.filter(({ name, visibility }) => name !== CONSTRUCTOR && visibility === 'public');
}

function pastedAmong(all: readonly Commented[]): string | undefined {
  const commented = distinctBy(
    all.filter(({ note }) => note),
    ({ name, note }) => `${name} ${note}`,
  );
  const isMost = ({ length }: readonly Commented[]): boolean =>
    length >= FEWEST_PASTED && length > commented.length / 2;
  return groupsOf(commented, ({ note }) => note).find(isMost)?.[0].note;
}

function findingOf({ subject, advice, note, file, line }: Documentable): Finding {
  const fix = note ? `Make it say ${advice}.` : `Write a /** … */ comment above it that says ${advice}.`;
  const quoted = shortened(note?.replace(/\s+/g, ' ') ?? '', LONGEST_QUOTE);
  return {
    rule: 'missing-doc-comment',
    severity: 'error',
    subject,
    message: note
      ? `The doc comment of ${subject}, "${quoted}", tells a reader no more than its name does.`
      : `${subject} has no doc comment.`,
    fix,
    file,
    line,
  };
}

/**
 * Whether a comment has a word of its own: one that is not filler, and not a part of the name that it stands above.
 * No tool can tell whether it is true, so only the plainly empty are refused.
 */
export function saysSomething(comment: string, name: string): boolean {
  const text = comment.replace(PLACEHOLDER, '').replace(TAG, ' ');
  const known = new Set(stemsOf(name));
  return (
    /\p{L}/u.test(text) && stemsOf(text).some((word) => !FILLER.has(word) && !known.has(word) && !ONE_LETTER.test(word))
  );
}

/** `Rolls` and `rolling` are both `roll`, and `getCash` is `get` and `cash`. */
function stemsOf(text: string): string[] {
  const words = text.normalize().replace(HUMP, ' ').toLowerCase().match(WORD) ?? [];
  return words.map((word) => word.replace(ENDING, ''));
}
