// What may be typed next in a diagram. It goes by the text of the line, which is seldom whole yet.
import { type Feature, isOperation } from '../model/class-index.js';
import type { Diagram } from '../model/diagram.js';
import { distinctBy } from '../model/lists.js';
import { looseName } from '../model/names.js';
import { memberText } from '../model/notation.js';
import { allMessages, type SequenceDiagram } from '../model/sequence-diagram.js';
import type { StateDiagram } from '../model/state-diagram.js';
import { subjectOf } from './mentions.js';
import { followPath, type Scope, scopeOfEvent, scopeOfSequence } from './scopes.js';
import { type Vocabulary, WORD } from './vocabulary.js';

export interface Suggestion {
  readonly name: string;
  readonly kind: 'class' | 'operation' | 'attribute' | 'object' | 'state';
  readonly detail?: string;
  readonly note?: string;
}

const END = String.raw`"[^"]*"|[^\s":<>-]+`;
const MESSAGE = new RegExp(
  String.raw`^\s*(?<left>${END})?\s*(?<arrow>[<ox]*-+(?:\[[^\]]*\])?-*[>ox]*)\s*(?<right>${END})[\s+*!-]*:(?<label>.*)$`,
);
const GUARDED = /^\s*(?:alt|else|opt|loop|break)\s/;
const OPEN_BRACKET = /\[[^\]]*$|\([^)]*$/;
const BEFORE_A_DOT = /([\p{L}\p{N}_$.()]+)\.[\p{L}\p{N}_$]*$/u;

/** @param typed The line, up to the cursor. */
export function suggestionsFor(
  typed: string,
  line: number,
  diagram: Diagram | undefined,
  vocabulary: Vocabulary,
): Suggestion[] {
  const classes = [...vocabulary.classNames].map((name): Suggestion => ({
    name,
    kind: 'class',
    note: vocabulary.code.meantBy(name)[0]?.note,
  }));
  if (diagram?.kind === 'state') return /^\s*title\b/.test(typed) ? classes : inStates(typed, diagram, vocabulary);
  const message = MESSAGE.exec(typed)?.groups;
  if (diagram?.kind !== 'sequence') return classes;
  if (!message && !GUARDED.test(typed))
    return [
      ...diagram.lifelines.map(({ id, label }): Suggestion => ({ name: id, kind: 'object', detail: label })),
      ...classes,
    ];

  const { left = '', arrow = '', right = '', label = '' } = message ?? {};
  const [from, to] = (arrow.startsWith('<') ? [right, left] : [left, right]).map((end) => end.replaceAll('"', ''));
  if (message && !OPEN_BRACKET.test(label))
    return operationsOf(classOf(to, diagram, vocabulary), vocabulary, from === to);
  const messages = allMessages(diagram.steps);
  const sender = message ? from : (messages.find((each) => each.line > line)?.from ?? messages.at(-1)?.to);
  return inGuard(typed, scopeOfSequence(diagram, vocabulary, sender), vocabulary);
}

function classOf(id: string = '', { lifelines }: SequenceDiagram, vocabulary: Vocabulary): string | undefined {
  return vocabulary.classCalled(
    lifelines.find((each) => each.id === id)?.className ?? id.split(':').at(-1)?.trim() ?? '',
  );
}

function inStates(typed: string, diagram: StateDiagram, vocabulary: Vocabulary): Suggestion[] {
  const subject = subjectOf(diagram, vocabulary);
  const [, label] = /->[^:]*:(.*)$/.exec(typed) ?? [];
  if (label === undefined) {
    const type = vocabulary.find({ className: subject ?? '', member: 'state' })?.member;
    const written = type && !isOperation(type) ? (type.type ?? '') : '';
    const values = vocabulary.code
      .meantBy(vocabulary.classIn(written) ?? '')
      .flatMap(({ literals }) => literals.map(({ name }) => name));
    const names = [
      ...diagram.states.map(({ name }) => name),
      ...values,
      ...[...written.matchAll(/['"](.+?)['"]/g)].map((match) => match[1] ?? ''),
    ];
    return distinctBy(names, looseName).map((name) => ({ name, kind: 'state' }));
  }
  if (!subject || !OPEN_BRACKET.test(label)) return operationsOf(subject, vocabulary, true);
  return inGuard(typed, scopeOfEvent(subject, { event: label.match(WORD)?.[0] ?? '' }, vocabulary), vocabulary);
}

function operationsOf(className: string | undefined, vocabulary: Vocabulary, isOwnCall: boolean): Suggestion[] {
  const offered = vocabulary.offeredBy(className ?? '').filter(isOperation);
  return offered.filter(({ visibility = 'public' }) => isOwnCall || visibility === 'public').map(suggestionOf);
}

function inGuard(typed: string, scope: Scope, vocabulary: Vocabulary): Suggestion[] {
  const [, path] = BEFORE_A_DOT.exec(typed) ?? [];
  const className = path ? followPath(path.replace(/^.*\((?!\))/, ''), scope, vocabulary).end : scope.self;
  const isQuery = (member: Feature): boolean =>
    !isOperation(member) || (member.returns !== undefined && member.returns !== 'void');
  const members = vocabulary
    .offeredBy(className ?? '')
    .filter(isQuery)
    .map(suggestionOf);
  const locals = [...scope.locals].map(([name, detail]): Suggestion => ({ name, kind: 'object', detail }));
  const withConstants = vocabulary.code.classes.filter(
    ({ name, constants = {} }) => vocabulary.classNames.has(name) && Object.keys(constants)[0],
  );
  return path
    ? members
    : distinctBy(
        [...locals, ...members, ...withConstants.map(({ name }): Suggestion => ({ name, kind: 'class' }))],
        ({ name }) => name,
      );
}

function suggestionOf(member: Feature): Suggestion {
  return {
    name: member.name,
    kind: isOperation(member) ? 'operation' : 'attribute',
    detail: memberText(member),
    note: member.note,
  };
}
