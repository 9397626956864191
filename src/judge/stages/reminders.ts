// What a tutor would mention, and no stage asks for: the student's own reasons, and their own tests of a change.
import { join } from 'node:path';
import { simpleName } from '../../model/class-diagram.js';
import { diagramsOf } from '../../model/design.js';
import { ofKind } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { listed } from '../../model/words.js';
import type { Evidence } from '../evidence.js';

/** Candidates may well be classes that were never made. */
const NAMES_CLASSES = /^[-*]?\s*(?:Choice|I expect to edit)\W*:(.*)/i;
/** A word with a capital, unless that only starts a sentence, or it is one of two, as in "Information Expert". */
const LIKE_A_CLASS = /(?<!\p{Lu}\p{Ll}+[ -]|[\p{L}-]|["“])\p{Lu}\p{Ll}[\p{L}\d]*(?![\p{L}\d]|[ -]\p{Lu}|-)/gu;
const STARTS_A_SENTENCE = /(?:^|[.?!])\s*$/;
const AFTER_A_NAME = /^\s*(?:$|[,.;(`]|(?:and|because|since|which|as)\b)/;
const NO_CLASS =
  /^(?:None|Nobody|Nothing|Both|Neither|Yes|No|Creator|Controller|Polymorphism|Expert|Indirection|Map|Set|Array|Error|TypeScript)$/;
const MOST_NAMED = 4;

export function remindersOf(evidence: Evidence): Finding[] {
  return evidence.submission.side === 'work' ? [...ofDecisions(evidence), ...ofUntested(evidence)] : [];
}

function ofDecisions({ submission: { chapter, folder }, decisions, design, code, before, runs }: Evidence): Finding[] {
  const file = join(folder, 'decisions.md');
  if (decisions.length === 0) {
    const fix = 'Answer its questions, in a line or two each. They are the one place that has your own reasons.';
    return chapter.questions[0] ? [reminder('blank-decisions', { file, line: 1 }, 'decisions.md is blank.', fix)] : [];
  }
  const boxes = [
    ...code.diagram.classes,
    ...(before?.code.classes ?? []),
    ...ofKind(diagramsOf(design), 'class').flatMap(({ classes }) => classes),
  ];
  const known = new Set([
    ...boxes.flatMap(({ name }) => [simpleName(name), `${simpleName(name)}s`]),
    ...runs.flatMap(({ objects }) => objects.flatMap(({ name }) => name ?? [])),
    ...chapter.title.split(/\W+/),
  ]);
  return decisions.flatMap(({ text, line }) => {
    const [, said = ''] = NAMES_CLASSES.exec(text) ?? [];
    const strange = [...said.matchAll(LIKE_A_CLASS)]
      .filter(
        ({ 0: word, index }) =>
          !STARTS_A_SENTENCE.test(said.slice(0, index)) ||
          /\p{Ll}\p{Lu}/u.test(word) ||
          AFTER_A_NAME.test(said.slice(index + word.length)),
      )
      .map(([word]) => word)
      .filter((word) => !known.has(word) && !NO_CLASS.test(word));
    const message = `This decision names ${listed([...new Set(strange)])}, which neither your design nor your code has.`;
    return strange[0]
      ? reminder('unknown-class', { file, line }, message, 'If you changed your mind, say so, and say why.')
      : [];
  });
}

/** Until the chapter's tests pass, there is no telling what the new behaviour is. */
function ofUntested({ before, acceptance, bulks, ownBulks, code }: Evidence): Finding[] {
  if (!before || acceptance.some(({ status }) => status !== 'passed')) return [];
  const old = new Set(
    before.code.classes.flatMap(({ name, operations }) => operations.map((each) => `${name}.${each.name}`)),
  );
  const untested = code.diagram.classes.flatMap(({ name, operations }) =>
    operations
      .map((each) => ({ ...each, subject: `${name}.${each.name}` }))
      .filter(
        ({ subject }) =>
          !old.has(subject) &&
          bulks.some((each) => each.subject === subject) &&
          !ownBulks.some((each) => each.subject === subject),
      ),
  );
  const names = untested.map(({ subject }) => subject);
  const shown =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names;
  const message = `No test of your own runs what is new: ${listed(shown)}.`;
  return untested[0]
    ? [reminder('untested-change', untested[0], message, 'Write a test of the new rule, from its doc comment.')]
    : [];
}

function reminder(rule: string, { file, line }: Place, message: string, fix: string): Finding {
  return { rule, severity: 'note', subject: '', message, fix, file, line };
}
