import {
  EDGE,
  type Fragment,
  type Lifeline,
  type Message,
  type Remark,
  type SequenceDiagram,
  type Step,
} from '../../model/sequence-diagram.js';
import { aliasesFor, type AliasOf, declared } from './aliases.js';
import { codePoint, literal } from './escape.js';
import { indented, labelled, paragraphs, words } from './layout.js';

const SLANT = '(10)';

/** `alt -1` would be an arrow from a lifeline named alt, and `alt [x]` would lose its brackets. */
const MISLEADING_GUARD = /^(?:[-/[]|<(?!U\+)|[ox](?=[-</]))/i;

/** The body of a sequence diagram: its lifelines, then its steps. */
export function sequenceLines({ lifelines, steps }: SequenceDiagram): string[] {
  const aliasOf = aliasesFor(lifelines.map(({ id }) => id));
  return paragraphs([
    lifelines.map((lifeline) => lifelineLine(lifeline, aliasOf)),
    steps.flatMap((step) => stepLines(step, aliasOf)),
  ]);
}

function lifelineLine({ id, label, isActor }: Lifeline, aliasOf: AliasOf): string {
  return words(isActor ? 'actor' : 'participant', declared(literal(label), aliasOf(id)));
}

function stepLines(step: Step, aliasOf: AliasOf): string[] {
  switch (step.kind) {
    case 'call':
    case 'reply':
      return [messageLine(step, aliasOf)];
    case 'create':
      return [...(step.to === EDGE ? [] : [`create ${aliasOf(step.to)}`]), messageLine(step, aliasOf)];
    case 'fragment':
      return fragmentLines(step, aliasOf);
    case 'note':
    case 'ref':
      return [remarkLine(step, aliasOf)];
    default:
      return [`${step.kind} ${aliasOf(step.lifeline)}`];
  }
}

function messageLine(message: Message, aliasOf: AliasOf): string {
  return labelled(arrow(message, aliasOf), literal(message.label));
}

/** Calls come in from the left edge and go out by the right, and each reply goes back the way that its call came. */
function arrow({ kind, from, to, isAsync, isThrow, isSlanted }: Message, aliasOf: AliasOf): string {
  const shaft = kind === 'call' ? '-' : '--';
  const isOpen = isAsync || kind === 'create';
  const rightwards = `${shaft}${isOpen ? '>>' : '>'}${isThrow ? 'x' : ''}`;
  const leftwards = `${isThrow ? 'x' : ''}${isOpen ? '<<' : '<'}${shaft}`;
  if (from === EDGE) return kind === 'reply' ? `${aliasOf(to)} ${leftwards}]` : `[${rightwards} ${aliasOf(to)}`;
  if (to === EDGE) return kind === 'reply' ? `[${leftwards} ${aliasOf(from)}` : `${aliasOf(from)} ${rightwards}]`;
  // PlantUML cannot slant an arrow that ends in a cross.
  return `${aliasOf(from)} ${rightwards}${isSlanted && !isThrow ? SLANT : ''} ${aliasOf(to)}`;
}

function fragmentLines({ operator, branches }: Fragment, aliasOf: AliasOf): string[] {
  const lines = branches.flatMap((branch, index) => {
    const guard = guardText(branch.guard, operator);
    const heading = [index === 0 ? operator : 'else', guard];
    return [words(...heading), ...indented(branch.steps.flatMap((step) => stepLines(step, aliasOf)))];
  });
  return lines.length === 0 ? [] : [...lines, 'end'];
}

function guardText(guard: string, operator: Fragment['operator']): string {
  const text = literal(guard).replace(MISLEADING_GUARD, codePoint);
  // Square brackets in a group's title would be taken for a second label.
  return operator === 'group' ? text.replaceAll('[', codePoint) : text;
}

function remarkLine({ kind, over, text }: Remark, aliasOf: AliasOf): string {
  // A note is placed by its two ends alone.
  const named = kind === 'note' && over.length > 2 ? [...over.slice(0, 1), ...over.slice(-1)] : over;
  const position = named.length === 0 ? 'note across' : `${kind} over ${named.map(aliasOf).join(', ')}`;
  return `${position} : ${literal(text) || codePoint(' ')}`;
}
