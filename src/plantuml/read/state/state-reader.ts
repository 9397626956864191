import type { DiagramBase } from '../../../model/element.js';
import type { Finding } from '../../../model/finding.js';
import { placeOf, type Place } from '../../../model/place.js';
import { TERMINAL, type State, type Transition } from '../../../model/state-diagram.js';
import { notUnderstood } from '../../source/not-understood.js';
import { plainText } from '../markup.js';
import { noteHeadOf } from '../notes.js';
import type { Reader, Reading } from '../reader.js';
import { Scanner, token } from '../scanner.js';
import { isSetting } from '../settings.js';
import type { Statement } from '../statements.js';
import { LETTERS, QUOTED, takeDecorations, takeLabel, takeNaming, unquoted } from '../syntax.js';
import { uniqueNames } from '../unique-names.js';
import { Drafts, lineageOf, possibleNames, type Draft } from './drafts.js';
import { transitionOf, type TypedTransition } from './transition.js';

/** An end that is undefined is a `[*]`. */
interface ArrowEnds {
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
  private readonly drafts = new Drafts();
  private readonly noteIds = new Set<string>();
  private readonly steps: ArrowEnds[] = [];
  private readonly findings: Finding[] = [];

  read(statement: Statement): boolean {
    const { code } = statement;
    if (CLOSING.test(code)) return this.drafts.leave();
    const note = noteHeadOf(code);
    if (note?.id) this.noteIds.add(note.id);
    if (note || REGION_DIVIDER.test(code)) return true;
    return this.readTransition(statement) || this.readDeclaration(statement) || this.readDescription(statement);
  }

  finish(base: DiagramBase): Reading {
    const drafts = this.drafts.all.filter(({ pseudo }) => pseudo !== 'terminal');
    const names = uniqueNames(drafts, possibleNames);
    const nameOf = (draft: Draft | undefined): string | undefined => draft && names.get(draft);
    const states = drafts.map((draft) => ({
      name: nameOf(draft) ?? draft.id,
      parent: nameOf(lineageOf(draft)[1]),
      description: draft.description.join('\n') || undefined,
      pseudo: draft.pseudo as State['pseudo'],
      ...draft.place,
    }));
    const transitionAt = (step: ArrowEnds): Transition => {
      const [from = TERMINAL, to = TERMINAL] = [nameOf(step.from), nameOf(step.to)];
      const within = from === TERMINAL || to === TERMINAL ? nameOf(step.within) : undefined;
      return { from, to, ...step.typed.label, within, ...step.place };
    };
    const transitions = this.steps.filter(({ typed }) => !typed.isHidden).map(transitionAt);
    const hiddenLinks = this.steps.filter(({ typed }) => typed.isHidden).map(transitionAt);
    const hidden = hiddenLinks.length > 0 && { hiddenLinks };
    return { diagram: { kind: 'state', ...base, states, transitions, ...hidden }, findings: this.findings };
  }

  private readTransition(statement: Statement): boolean {
    const typed = transitionOf(statement.code);
    if (!typed) return false;
    if (this.noteIds.has(typed.from) || this.noteIds.has(typed.to)) return true;
    const [from, to] = [typed.from, typed.to].map((id) =>
      id === TERMINAL ? undefined : this.drafts.endAt(id, statement),
    );
    if (!from && to) this.claim(to, statement);
    this.steps.push({ typed, from, to, within: this.drafts.current, place: placeOf(statement) });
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
    const draft = this.drafts.mention(naming.id, statement);
    if (draft.display === undefined) draft.place = placeOf(statement);
    draft.display = naming.display ?? draft.display ?? draft.id;
    draft.pseudo ??= stereotypes.map((stereotype) => PSEUDO.get(stereotype.toLowerCase())).find(Boolean);
    if (!naming.id.includes('.')) this.claim(draft, statement);
    const around = this.drafts.current;
    if (around && !lineageOf(around).includes(draft)) draft.parent = around;
    if (description) draft.description.push(plainText(description));
    if (opens) this.drafts.enter(draft, statement);
    return true;
  }

  private readDescription(statement: Statement): boolean {
    const scanner = new Scanner(statement.code);
    const id = scanner.take(NAME)?.text;
    const description = scanner.isDone ? undefined : takeLabel(scanner);
    if (!id || description === undefined || isSetting(statement)) return false;
    this.drafts.mention(unquoted(id), statement).description.push(plainText(description));
    return true;
  }

  /** PlantUML draws one state for one id, even where two composite states each mean their own. */
  private claim(draft: Draft, statement: Statement): void {
    const [earlier, current] = [draft.claimedBy, this.drafts.current];
    draft.claimedBy = current ?? earlier;
    if (!earlier || !current || lineageOf(current).includes(earlier) || lineageOf(earlier).includes(current)) return;
    const problem = `means the ${draft.id} of ${earlier.id}, and gives ${current.id} none of its own`;
    const fix = `Give each its own id, as in: state "${draft.id}" as ${current.id}${draft.id}`;
    this.findings.push(notUnderstood(statement, problem, fix));
  }
}
