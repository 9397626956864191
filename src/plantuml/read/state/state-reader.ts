import type { DiagramBase } from '../../../model/element.js';
import { placeOf, type Place } from '../../../model/place.js';
import { TERMINAL, type State, type Transition } from '../../../model/state-diagram.js';
import { checkNesting } from '../../source/allowance.js';
import { plainLine, plainText, withoutPictographs } from '../markup.js';
import { noteHeadOf } from '../notes.js';
import type { Reader, Reading } from '../reader.js';
import { Scanner, token } from '../scanner.js';
import { isSetting } from '../settings.js';
import type { Statement } from '../statements.js';
import { LETTERS, QUOTED, takeDecorations, takeLabel, takeNaming, unquoted } from '../syntax.js';
import { uniqueNames } from '../unique-names.js';
import { transitionOf, type TypedTransition } from './transition.js';

/** A state, filled in as the lines that mention it are read. */
interface Draft {
  readonly id: string;
  place: Place;
  display?: string;
  parent?: Draft;
  /** `terminal` is a state that `<<start>>` or `<<end>>` draws as a `[*]`. */
  pseudo?: State['pseudo'] | 'terminal';
  readonly description: string[];
}

/** An end that is undefined is a `[*]`. */
interface Step {
  readonly typed: TypedTransition;
  readonly from?: Draft;
  readonly to?: Draft;
  readonly within?: Draft;
  readonly place: Place;
}

const KEYWORD = token('(?:state|frame)(?= )');
const NAME = token(`${QUOTED}|[${LETTERS}.]+`);
const OPENING = token(String.raw`(?:\{|begin)$`);
const EMPTY_BRACES = token(String.raw`\{ ?\}$`);
const CLOSING = /^(?:\}|end ?state)$/i;
const REGION_DIVIDER = /^(?:-{2,}|\|{2,})$/;
const PSEUDO: ReadonlyMap<string, Draft['pseudo']> = new Map([
  ...(['choice', 'fork', 'join', 'history'] as const).map((name) => [name, name] as const),
  ['history*', 'history'],
  ['junction', 'choice'],
  ['entrypoint', 'entry'],
  ['exitpoint', 'exit'],
  ['start', 'terminal'],
  ['end', 'terminal'],
]);

export class StateReader implements Reader {
  readonly advice = 'Write a transition as "A --> B : event [guard] / action", and a remark after an apostrophe.';
  private readonly drafts = new Map<string, Draft>();
  private readonly noteIds = new Set<string>();
  private readonly open: Draft[] = [];
  private readonly steps: Step[] = [];

  read(statement: Statement): boolean {
    const { code } = statement;
    if (CLOSING.test(code)) return this.open.pop() !== undefined;
    const note = noteHeadOf(code);
    if (note?.id) this.noteIds.add(note.id);
    if (note || REGION_DIVIDER.test(code)) return true;
    return this.readTransition(statement) || this.readDeclaration(statement) || this.readDescription(statement);
  }

  finish(base: DiagramBase): Reading {
    const drafts = [...this.drafts.values()].filter(({ pseudo }) => pseudo !== 'terminal');
    const names = uniqueNames(drafts, (draft) => [shownName(draft), draft.id]);
    const nameOf = (draft: Draft | undefined): string | undefined => draft && names.get(draft);
    const states = drafts.map((draft) => ({
      name: nameOf(draft) ?? draft.id,
      parent: nameOf(lineageOf(draft)[1]),
      description: draft.description.join('\n') || undefined,
      pseudo: draft.pseudo as State['pseudo'],
      ...draft.place,
    }));
    const transitionAt = (step: Step): Transition => {
      const [from = TERMINAL, to = TERMINAL] = [nameOf(step.from), nameOf(step.to)];
      const within = from === TERMINAL || to === TERMINAL ? nameOf(step.within) : undefined;
      return { from, to, ...step.typed.label, within, ...step.place };
    };
    const transitions = this.steps.filter(({ typed }) => !typed.isHidden).map(transitionAt);
    const hiddenLinks = this.steps.filter(({ typed }) => typed.isHidden).map(transitionAt);
    const hidden = hiddenLinks.length > 0 && { hiddenLinks };
    return { diagram: { kind: 'state', ...base, states, transitions, ...hidden }, findings: [] };
  }

  private readTransition(statement: Statement): boolean {
    const typed = transitionOf(statement.code);
    if (!typed) return false;
    if (this.noteIds.has(typed.from) || this.noteIds.has(typed.to)) return true;
    const [from, to] = [typed.from, typed.to].map((id) => (id === TERMINAL ? undefined : this.endAt(id, statement)));
    this.steps.push({ typed, from, to, within: this.open.at(-1), place: placeOf(statement) });
    return true;
  }

  private readDeclaration(statement: Statement): boolean {
    const scanner = new Scanner(statement.code);
    const naming = scanner.take(KEYWORD) && takeNaming(scanner, NAME);
    const stereotypes = takeDecorations(scanner);
    const opens = scanner.take(OPENING) !== undefined;
    scanner.take(EMPTY_BRACES);
    const description = takeLabel(scanner);
    if (!naming || description === undefined) return false;
    const draft = this.mention(naming.id, statement);
    if (draft.display === undefined) draft.place = placeOf(statement);
    draft.display = naming.display ?? draft.display ?? draft.id;
    draft.pseudo ??= stereotypes.map((stereotype) => PSEUDO.get(stereotype.toLowerCase())).find(Boolean);
    const around = this.open.at(-1);
    if (around && !lineageOf(around).includes(draft)) draft.parent = around;
    if (description) draft.description.push(plainText(description));
    if (opens) checkNesting(this.open.push(draft), statement);
    return true;
  }

  private readDescription(statement: Statement): boolean {
    const scanner = new Scanner(statement.code);
    const id = scanner.take(NAME)?.text;
    const description = scanner.isDone ? undefined : takeLabel(scanner);
    if (!id || description === undefined || isSetting(statement)) return false;
    this.mention(unquoted(id), statement).description.push(plainText(description));
    return true;
  }

  /** Besides a state, a transition may end at a history, `Outer[H]`, or at a bar, `==name==`. */
  private endAt(id: string, at: Place): Draft {
    if (id.startsWith('=')) return Object.assign(this.mention(id.replaceAll('=', ''), at), { pseudo: 'fork' });
    if (!id.endsWith(']')) return this.mention(id, at);
    const [ownerId = '', sign] = id.split('[');
    const parent = ownerId ? this.mention(ownerId, at) : this.open.at(-1);
    return Object.assign(this.draftOf(`${parent?.id ?? ''}[${sign}`, parent, at), { pseudo: 'history' });
  }

  /** `Outer.Inner` is the state `Inner` inside `Outer`. */
  private mention(id: string, at: Place): Draft {
    const path = id.includes(' ') ? [] : id.split('.').filter((part) => part !== '');
    checkNesting(path.length, at);
    const [first = id, ...inner] = path;
    return inner.reduce((parent, part) => this.draftOf(part, parent, at), this.draftOf(first, this.open.at(-1), at));
  }

  private draftOf(id: string, parent: Draft | undefined, at: Place): Draft {
    const draft = this.drafts.get(id) ?? { id, parent, place: placeOf(at), description: [] };
    this.drafts.set(id, draft);
    return draft;
  }
}

/** A state and those around it, innermost first. A state may be moved inside another long after it was opened. */
function lineageOf(draft: Draft | undefined): Draft[] {
  const lineage: Draft[] = [];
  for (let outer = draft; outer; outer = outer.parent) {
    checkNesting(lineage.length, outer.place);
    lineage.push(outer);
  }
  return lineage;
}

function shownName({ id, display = id }: Draft): string {
  return /^\w+$/.test(display) ? display : withoutPictographs(plainLine(display)) || id;
}
