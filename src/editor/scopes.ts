// What the names in a guard or an argument stand for, as far as the classes alone can tell.
import { isOperation } from '../model/class-index.js';
import { bareName } from '../model/names.js';
import { allMessages, type SequenceDiagram } from '../model/sequence-diagram.js';
import type { Transition } from '../model/state-diagram.js';
import { type Vocabulary, WORD } from './vocabulary.js';

export interface Scope {
  /** The class whose members need no object before them. */
  readonly self?: string;
  /** Objects, parameters and results, each with its class if that is known. */
  readonly locals: ReadonlyMap<string, string | undefined>;
}

const PATH = new RegExp(String.raw`${WORD.source}(?:(?:\(\)|\[[^\[\]]*\])?\??\.#?${WORD.source})*`, 'gu');

/** @param sender The id of the lifeline whose code is running. */
export function scopeOfSequence({ lifelines, steps }: SequenceDiagram, vocabulary: Vocabulary, sender?: string): Scope {
  const classOf = (id?: string): string | undefined =>
    vocabulary.classCalled(lifelines.find((each) => each.id === id)?.className ?? '');
  const self = classOf(sender);
  const locals = allMessages(steps).flatMap(({ to, operation, assigns }): [string, string | undefined][] => {
    const className = classOf(to) ?? '';
    const parameters = to === sender ? parametersOf(className, operation, vocabulary) : [];
    return assigns ? [...parameters, [assigns, vocabulary.typeOf({ className, member: operation })]] : parameters;
  });
  const objects = lifelines.map(({ id, label }): [string, string | undefined] => [
    /^([^:]+):/.exec(label)?.[1]?.trim() || id,
    classOf(id),
  ]);
  return { self, locals: new Map([...locals, ...objects]) };
}

export function scopeOfEvent(self: string, { event }: Pick<Transition, 'event'>, vocabulary: Vocabulary): Scope {
  return { self, locals: new Map(parametersOf(self, event, vocabulary)) };
}

/** The members that some text leads through, as `player.cash < price` does through two. */
export function namesOfPaths(
  text: string,
  scope: Scope,
  vocabulary: Vocabulary,
): { index: number; className: string; member: string }[] {
  return [...text.matchAll(PATH)].flatMap((path) =>
    followPath(path[0], scope, vocabulary).members.map((each) => ({ ...each, index: each.index + path.index })),
  );
}

/** The members on a path, and the class that it ends at. */
export function followPath(
  path: string,
  { self, locals }: Scope,
  vocabulary: Vocabulary,
): { members: { index: number; className: string; member: string }[]; end?: string } {
  const members = [];
  let className = self;
  const words = [...path.replace(/\[.*?\]/g, (inside) => ' '.repeat(inside.length)).matchAll(WORD)];
  for (const [at, { 0: word, index }] of words.entries()) {
    if (at === 0 && word === 'this') continue;
    if (at === 0 && (locals.has(word) || vocabulary.classNames.has(word))) {
      className = locals.has(word) ? locals.get(word) : word;
      continue;
    }
    const member = bareName(word);
    const owner =
      className && vocabulary.kindsOf(className).find((each) => vocabulary.find({ className: each, member }));
    if (owner) members.push({ index: index + word.length - member.length, className: owner, member });
    className = owner && vocabulary.typeOf({ className: owner, member });
  }
  return { members, end: className };
}

function parametersOf(
  className: string,
  operation: string | undefined,
  vocabulary: Vocabulary,
): [string, string | undefined][] {
  const member = vocabulary.find({ className, member: operation })?.member;
  return member && isOperation(member)
    ? member.parameters.map(({ name, type }) => [name, vocabulary.classIn(type)])
    : [];
}
