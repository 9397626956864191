import {
  type ClassDiagram,
  type Classifier,
  CONSTRUCTOR,
  type Member,
  supertypesOf,
} from '../../model/class-diagram.js';
import type { Finding } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import type { Reading } from '../examine.js';
import { type Stage, stage, startOf, toDo } from './stage.js';
import { classesBehindFacade } from './structure-stage.js';

interface Documentable extends Place {
  readonly subject: string;
  readonly isDocumented: boolean;
  readonly advice: string;
}

const PLACEHOLDER = /\b(todo|fixme|tbd)\b/gi;

/** Does every class, and every public operation, say what it is for? */
export function commentsStage(reading: Reading): Stage {
  const all = classesBehindFacade(reading).flatMap((each) => documentablesOf(each, reading.code.diagram));
  if (all.length === 0) {
    const write = toDo(
      startOf(reading.answer.code),
      'comments',
      'There are no classes to describe yet.',
      'Write them first.',
    );
    return stage('comments', 'waits for your classes', [], [write]);
  }
  const missing = all.filter(({ isDocumented }) => !isDocumented);
  return stage(
    'comments',
    `${all.length - missing.length} of ${all.length} doc comments written`,
    missing.map(findingOf),
  );
}

function documentablesOf(classifier: Classifier, { classes, relations }: ClassDiagram): Documentable[] {
  const supertypes = supertypesOf(classifier.name, relations);
  // An overload shares its siblings' comment, and an override its supertype's.
  const described = [classifier, ...classes.filter(({ name }) => supertypes.includes(name))]
    .flatMap(behaviourOf)
    .filter(hasComment);
  const members = behaviourOf(classifier).filter(
    ({ name }, index, all) => all.findIndex((each) => each.name === name) === index,
  );
  return [
    {
      ...classifier,
      subject: classifier.name,
      isDocumented: hasComment(classifier),
      advice: 'what it stands for, and what it is responsible for',
    },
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

function hasComment({ note = '' }: { readonly note?: string }): boolean {
  return /\p{L}/u.test(note.replace(PLACEHOLDER, ''));
}

function findingOf({ subject, advice, file, line }: Documentable): Finding {
  const fix = `Write a /** … */ comment above it that says ${advice}.`;
  return {
    rule: 'missing-doc-comment',
    severity: 'error',
    subject,
    message: `${subject} has no doc comment.`,
    fix,
    file,
    line,
  };
}
