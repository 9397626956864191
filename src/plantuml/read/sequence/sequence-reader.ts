import type { DiagramBase } from '../../../model/element.js';
import { placeOf, type Place } from '../../../model/place.js';
import { EDGE, type Lifeline, type LifelineEvent, type Message } from '../../../model/sequence-diagram.js';
import { plainText } from '../markup.js';
import { noteHeadOf } from '../notes.js';
import type { Reader, Reading } from '../reader.js';
import { Scanner, token } from '../scanner.js';
import { isSetting } from '../settings.js';
import { textOf, type Statement } from '../statements.js';
import { ARROW_START, takeDecorations, takeLabel, takeNames } from '../syntax.js';
import { arrowOf, LIFELINE_NAME, type Arrow } from './arrow.js';
import { Fragments } from './fragments.js';
import { lifelineOf, participantOf, type Participant } from './lifeline.js';
import { readLabel } from './operation.js';

const EVENT = token('(?:activate|deactivate|destroy)(?= |$)');
const EVENT_SHORTHAND = token(String.raw`\+\+|--`);
const REF = token(String.raw`ref(?: ?#\w+)? over(?= )`);
const RETURN = /^(?:& ?)?return(?: ?#\w+)?(?<label>.*)$/is;
const AUTOACTIVATE = /^autoactivate(?: (?<setting>on|off))?$/i;
const THROW = /^(?:throws?\b|<<(?:throws?|exception)>>)/i;
const SAYS_CREATE = /(?:<<|«) ?(?:creates?|new) ?(?:>>|»)/i;
const NEW_CLASS = /(?:^|= ?)new (?<name>[^ (<]+)/;
const DIVIDER = '==.*==$';
const DELAY = String.raw`(?:\.{3}|…)(?:.*(?:\.{3}|…))?$`;
const GAP = String.raw`\|\|\d*\|+$`;
const BOX = `box(?:$| ?["#]| (?!${ARROW_START}))|end ?box$`;
const DURATION = String.raw`\{\w+\} ?<-> ?\{\w+\}`;
const OPTION = String.raw`autonumber\b|autonewpage |url `;
const PICTURE_ONLY = new RegExp(`^(?:${[DIVIDER, DELAY, GAP, BOX, DURATION, OPTION].join('|')})`, 'is');

export class SequenceReader implements Reader {
  readonly advice = 'Write a message as "a -> b : label", a reply as "b --> a", and a remark after an apostrophe.';
  private readonly lifelines = new Map<string, Lifeline>();
  private readonly fragments = new Fragments();
  /** Lifelines that a `create` line has announced, and that the next message to them creates. */
  private readonly announced = new Set<string>();
  /** The messages that began the activations which are still open: `return` answers the last of them. */
  private readonly activating: Message[] = [];
  private readonly senders = new Set<string>();
  private latest: Message | undefined;
  private autoactivates = false;

  read(statement: Statement): boolean {
    if (isSetting(statement)) return false;
    return (
      this.readRemark(statement) ||
      this.readArrow(statement) ||
      this.readParticipant(statement) ||
      this.readEvent(statement) ||
      this.readReturn(statement) ||
      this.readOption(statement) ||
      this.fragments.read(statement)
    );
  }

  finish(base: DiagramBase): Reading {
    const { steps } = this.fragments;
    const diagram = { kind: 'sequence', ...base, lifelines: [...this.lifelines.values()], steps } as const;
    return { diagram, findings: this.fragments.unclosed() };
  }

  private readParticipant(statement: Statement): boolean {
    const participant = participantOf(statement.code);
    if (!participant) return false;
    const heading = statement.body?.[0]?.code.replace(/^=+/, '');
    this.mention({ ...participant, display: participant.display ?? heading }, statement);
    if (participant.isCreated) this.announced.add(participant.id);
    return true;
  }

  private readArrow(statement: Statement): boolean {
    const arrow = arrowOf(statement.code);
    if (!arrow) return false;
    for (const naming of arrow.named) this.mention(naming, statement);
    if (arrow.isHidden) return true;
    for (const to of [arrow.to ?? EDGE, ...arrow.alsoTo]) this.send(this.messageOf(arrow, to, statement));
    const automatic = this.autoactivates && !arrow.isCrossed ? (arrow.isDashed ? '--' : '++') : '';
    const shorthand = arrow.shorthand || automatic;
    if (shorthand.includes('--')) this.happen('deactivate', arrow.from ?? arrow.to, statement);
    if (shorthand.includes('++')) this.happen('activate', arrow.to ?? arrow.from, statement);
    if (shorthand.includes('!!')) this.happen('destroy', arrow.to ?? arrow.from, statement);
    return true;
  }

  private messageOf(arrow: Arrow, to: string, at: Place): Message {
    const label = plainText(arrow.label);
    const creates = this.announced.delete(to) || arrow.shorthand.includes('**');
    const className = this.lifelines.get(to)?.className;
    // UML draws creation with a dashed arrow, so one that says `<<create>>`, or `new` and its receiver, answers nothing.
    const saysNew = !this.senders.has(to) && NEW_CLASS.exec(label)?.groups?.name === className;
    const isReply = arrow.isDashed && !SAYS_CREATE.test(label) && !(saysNew && className !== undefined);
    const kind = creates ? 'create' : isReply ? 'reply' : 'call';
    return {
      kind,
      from: arrow.from ?? EDGE,
      to,
      label,
      ...(kind !== 'reply' && readLabel(label, className, creates)),
      isAsync: (kind === 'call' && arrow.isAsync) || undefined,
      isSlanted: arrow.isSlanted || undefined,
      isThrow: (kind === 'reply' && (arrow.isCrossed || THROW.test(label))) || undefined,
      ...placeOf(at),
    };
  }

  private readReturn(statement: Statement): boolean {
    const label = RETURN.exec(statement.code)?.groups?.label;
    const activating = this.activating.at(-1);
    const call = activating ?? this.latest;
    if (label === undefined || !call) return false;
    this.send({ kind: 'reply', from: call.to, to: call.from, label: plainText(label), ...placeOf(statement) });
    if (activating) this.happen('deactivate', call.to, statement);
    return true;
  }

  private readEvent(statement: Statement): boolean {
    const scanner = new Scanner(statement.code);
    const keyword = scanner.take(EVENT)?.text?.toLowerCase() as LifelineEvent['kind'] | undefined;
    const [id] = takeNames(scanner, LIFELINE_NAME);
    const shorthand = scanner.take(EVENT_SHORTHAND)?.text;
    const kind = keyword ?? (shorthand && id && (shorthand === '++' ? 'activate' : 'deactivate'));
    takeDecorations(scanner);
    if (!kind || !scanner.isDone) return false;
    if (id) this.mention({ id }, statement);
    this.happen(kind, id ?? this.activating.at(-1)?.to, statement);
    return true;
  }

  private readRemark(statement: Statement): boolean {
    const note = noteHeadOf(statement.code);
    const head = note ?? refOf(statement.code);
    if (!head || note?.id || note?.isOnLink) return false;
    for (const id of head.targets) this.mention({ id }, statement);
    const beside = this.latest && !note?.isAcross ? [...new Set([this.latest.from, this.latest.to])] : [];
    const over = head.targets.length > 0 ? head.targets : beside.filter((id) => id !== EDGE);
    this.fragments.add({
      kind: note ? 'note' : 'ref',
      over,
      text: textOf(statement, head.text),
      ...placeOf(statement),
    });
    return true;
  }

  private readOption({ code }: Statement): boolean {
    const autoactivate = AUTOACTIVATE.exec(code)?.groups;
    if (autoactivate) this.autoactivates = autoactivate.setting?.toLowerCase() === 'on';
    return autoactivate !== undefined || PICTURE_ONLY.test(code);
  }

  private mention(participant: Participant, at: Place): void {
    if (!this.lifelines.has(participant.id)) this.lifelines.set(participant.id, lifelineOf(participant, at));
  }

  private send(message: Message): void {
    this.fragments.add(message);
    this.senders.add(message.from);
    this.latest = message;
  }

  private happen(kind: LifelineEvent['kind'], lifeline: string | undefined, at: Place): void {
    if (kind === 'activate' && this.latest) this.activating.push(this.latest);
    if (kind === 'deactivate') this.activating.pop();
    if (lifeline !== undefined && lifeline !== EDGE) this.fragments.add({ kind, lifeline, ...placeOf(at) });
  }
}

function refOf(code: string): { targets: string[]; text: string } | undefined {
  const scanner = new Scanner(code);
  if (!scanner.take(REF)) return undefined;
  const targets = takeNames(scanner, LIFELINE_NAME);
  takeDecorations(scanner);
  const text = takeLabel(scanner);
  return text === undefined ? undefined : { targets, text };
}
