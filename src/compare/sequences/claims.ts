import { CONSTRUCTOR, simpleName } from '../../model/class-diagram.js';
import { membersOf } from '../../model/class-index.js';
import { formOf, isDescription } from '../../model/forms.js';
import { distinctBy } from '../../model/lists.js';
import { reads, writes } from '../../model/names.js';
import { type Call, isA, type Run, type RunObject } from '../../model/run.js';
import {
  allMessages,
  EDGE,
  type Lifeline,
  type Message,
  type SequenceDiagram,
  type Step,
} from '../../model/sequence-diagram.js';
import { typeScriptType } from '../../model/type-names.js';
import type { Behaviour } from '../behaviour.js';

const WORDS_FOR_CREATION: readonly string[] = ['create', 'new', CONSTRUCTOR];
const LIBRARY_CLASSES: readonly string[] =
  'Array Map Set WeakMap WeakSet Record Date Math JSON Promise RegExp console Console'.split(' ');
/** `Square[]` and `Square[40]`, but not `squares[i] : Square`, which is one of them. */
const ARRAY_TYPE = /(?:\[\]|(?<=:.*)\[[\d*.]+\])$/s;

/** One end of a message. */
export interface Party {
  readonly id: string;
  /** The class as it is drawn, or an actor's name. */
  readonly name: string;
  /** The class as the code names it. Absent for an actor, for the edge of the diagram and for what no run shows. */
  readonly className?: string;
  /** Set for a type that no class implements, and no object literal of the code under study has in any run. */
  readonly literalOf?: string;
  /** Set for a collection or an object of a library's class, whose calls a run does not show either. */
  readonly isLibrary?: boolean;
}

/** What one arrow says of the code: that this object calls this operation on that one. */
export interface Claim {
  readonly message: Message;
  /** Its place among the diagram's claims, from the top. */
  readonly order: number;
  readonly sender: Party;
  readonly receiver: Party;
  /** As it is drawn. It is `constructor` for a creation. */
  readonly operation: string;
  /** The code's name for the operation, which differs when the classes have shown it to be renamed. */
  readonly codeName: string;
  /** Why no run can show it. */
  readonly unobservable?: 'prose' | 'plain field' | 'leaves the code' | 'no class' | 'outside function' | 'library';
  /** The self-call whose activation bar it is drawn on. */
  readonly within?: Message;
}

/** The claims of a diagram's calls and creations. What a reply says is a claim about values. */
export function claimsOf(diagram: SequenceDiagram, behaviour: Behaviour): Map<Message, Claim> {
  const parties = new Map(diagram.lifelines.map((lifeline) => [lifeline.id, partyOf(lifeline, behaviour)]));
  const party = (id: string): Party => parties.get(id) ?? { id: EDGE, name: 'A caller' };
  const bars = selfCallBars(diagram.steps, (call) => !meaningOf(call, party(call.to), behaviour).unobservable);
  const messages = allMessages(diagram.steps).filter(({ kind }) => kind !== 'reply');
  return new Map(
    messages.map((message, order) => {
      const [sender, receiver] = [party(message.from), receiverOf(message, party(message.to), behaviour)];
      return [
        message,
        { message, order, sender, receiver, within: bars.get(message), ...meaningOf(message, receiver, behaviour) },
      ];
    }),
  );
}

/** The claims of those messages that a run can show. */
export function observable(messages: readonly Message[], claims: ReadonlyMap<Message, Claim>): Claim[] {
  return messages.flatMap((message) => claims.get(message) ?? []).filter((claim) => !claim.unobservable);
}

/** Whether a call is of the operation that a claim names, whoever receives it. Accessors are calls. */
export function isCallOf({ codeName }: Claim, { kind, operation }: Call): boolean {
  if (kind === 'constructor' || codeName === CONSTRUCTOR) return kind === codeName;
  if (kind === 'getter') return reads(codeName, operation);
  if (kind === 'setter') return writes(codeName, operation) || codeName === operation;
  return kind === 'method' && operation === codeName;
}

export function subjectOf({ receiver, operation }: Claim): string {
  return `${receiver.name}.${operation}`;
}

export function arrowText({ from, to, label }: Message): string {
  const arrow = `${from === EDGE ? '[' : `${from} `}->${to === EDGE ? ']' : ` ${to}`}`;
  return label ? `${arrow} : ${label}` : arrow;
}

function partyOf(lifeline: Lifeline, behaviour: Behaviour): Party {
  const [{ id, label, className, isActor }, { code, drift }] = [lifeline, behaviour];
  if (isActor) return { id, name: className || label };
  if (isFromLibrary(lifeline, behaviour)) return { id, name: className, isLibrary: true };
  const type = drift.renamedClasses.get(className) ?? className;
  const isUnseen =
    code.meantBy(type).every(isDescription) && code.isClassless(type) && literalsOf(type, behaviour).length === 0;
  return { id, name: className || label, ...(isUnseen ? { literalOf: type } : { className: type }) };
}

/** One of each kind. */
function literalsOf(type: string, { code, runs }: Behaviour): RunObject[] {
  const all = runs.flatMap(({ objects }) => objects.filter(({ form }) => form));
  return distinctBy(all, ({ className, operations }) => `${className} ${operations}`).filter((each) =>
    code.isInstance(each, type),
  );
}

function isFromLibrary({ label, className }: Lifeline, { code, drift, runs }: Behaviour): boolean {
  if (ARRAY_TYPE.test(label)) return true;
  if (
    code.meantBy(className).some((box) => !formOf(box) || simpleName(box.name) === className) ||
    drift.renamedClasses.has(className)
  )
    return false;
  const isNamed = (name: string): boolean =>
    typeScriptType(`${name}<T>`) !== `${name}<T>` || LIBRARY_CLASSES.includes(name);
  const isSeen = ({ objects }: Run): boolean => objects.some((each) => each.kind === 'library' && isA(each, className));
  return !drift.missingClasses.has(className) && (isNamed(className) || runs.some(isSeen));
}

/** A message that a literal's interface does not offer is a mistake all the same, and is judged as one to a class. */
function receiverOf({ operation }: Message, party: Party, { code }: Behaviour): Party {
  const { id, name, literalOf } = party;
  if (literalOf === undefined || operation === undefined) return party;
  const members = code.meantBy(literalOf).flatMap((type) => code.family(type.name).flatMap(membersOf));
  const isOffered = members.some(
    (member) => member.name === operation || reads(operation, member.name) || writes(operation, member.name),
  );
  return isOffered || WORDS_FOR_CREATION.includes(operation) ? party : { id, name, className: literalOf };
}

function meaningOf(
  message: Message,
  receiver: Party,
  behaviour: Behaviour,
): Pick<Claim, 'operation' | 'codeName' | 'unobservable'> {
  const { code, drift } = behaviour;
  const { operation = message.label } = message;
  if (receiver.isLibrary) return { operation, codeName: operation, unobservable: 'library' };
  if (receiver.literalOf !== undefined) return { operation, codeName: operation, unobservable: 'no class' };
  if (receiver.className === undefined) return { operation, codeName: operation, unobservable: 'leaves the code' };
  const family = code.meantBy(receiver.className).flatMap(({ name }) => code.family(name));
  const isDeclared = family.flatMap(membersOf).some(({ name }) => name === operation);
  const namesCreation = [...WORDS_FOR_CREATION, simpleName(receiver.name)].includes(operation) && !isDeclared;
  if (message.kind === 'create' || namesCreation) return { operation: CONSTRUCTOR, codeName: CONSTRUCTOR };
  if (message.operation === undefined) return { operation, codeName: operation, unobservable: 'prose' };

  const renamed = drift.lostMembers.find(
    ({ className, name }) => name === operation && family.some((each) => each.name === className),
  );
  const codeName = (isDeclared ? undefined : renamed?.renamedTo) ?? operation;
  const properties = family
    .flatMap(({ attributes }) => attributes)
    .filter(({ name }) => reads(codeName, name) || writes(codeName, name))
    .filter(({ visibility = 'public' }) => visibility === 'public' || message.from === message.to);
  const hasBody =
    family.some(({ operations }) => operations.some(({ name }) => name === codeName)) ||
    properties.some(({ accessor }) => accessor);
  const literals = hasBody && code.isClassless(receiver.className) ? literalsOf(receiver.className, behaviour) : [];
  if (
    literals[0] &&
    !literals.some(({ operations = [] }) => operations.some((name) => reads(codeName, name) || writes(codeName, name)))
  )
    return { operation, codeName, unobservable: 'outside function' };
  return properties.length > 0 && !hasBody && !renamed
    ? { operation, codeName, unobservable: 'plain field' }
    : { operation, codeName };
}

/**
 * For each message that is drawn on the bar of a self-call, that self-call. Without a bar that is both opened and
 * closed, a drawing does not say whether what follows a self-call is inside it or after it.
 */
function selfCallBars(steps: readonly Step[], isObservable: (call: Message) => boolean): Map<Message, Message> {
  const bars = new Map<Message, Message>();
  for (const [index, step] of steps.entries()) {
    if (step.kind === 'fragment') {
      for (const branch of step.branches)
        for (const [message, bar] of selfCallBars(branch.steps, isObservable)) bars.set(message, bar);
    } else if (step.kind === 'call' && step.from === step.to && isObservable(step)) {
      const inside = allMessages(onTheBar(step.to, steps.slice(index + 1)));
      for (const message of inside) if (message.from === step.to) bars.set(message, step);
    }
  }
  return bars;
}

function onTheBar(lifeline: string, following: readonly Step[]): readonly Step[] {
  let height = 0;
  for (const [index, step] of following.entries()) {
    if (step.kind === 'activate' && step.lifeline === lifeline) height++;
    if (step.kind === 'deactivate' && step.lifeline === lifeline) height--;
    if (height <= 0) return following.slice(0, index);
  }
  return [];
}
