import { groupBy } from '../../../model/lists.js';
import type { Call } from '../../../model/run.js';
import {
  allMessages,
  allSteps,
  type Lifeline,
  type Message,
  type SequenceDiagram,
  type Step,
} from '../../../model/sequence-diagram.js';
import type { Value } from '../../../model/value.js';
import { UNKNOWN } from '../../claims/expression.js';
import type { Claim } from '../claims.js';
import { latestMatch, type Match, type Progress } from '../progress.js';
import type { Stop } from '../route.js';

/** A message that gives a name its value. */
interface Definition {
  readonly name: string;
  readonly message: Message;
  /** Which argument has the name. Absent for the result. */
  readonly argument?: number;
  /** Whether only a reply's label gives the name, which is enough for a guard but for nothing else. */
  readonly isFromReply?: boolean;
}

/** `amount`, `amount : int` and `int amount`. */
const NAME = /^(?:(?:[A-Z]\S*|int|double|float|boolean) )?(?<name>[\p{Ll}_][\p{L}\p{N}_$]*)(?: ?:.*)?$/su;
const VALUES: readonly string[] = ['true', 'false', 'null', 'undefined'];

export function nameIn(text: string): string | undefined {
  const name = NAME.exec(text)?.groups?.name;
  return name === undefined || VALUES.includes(name) ? undefined : name;
}

/** The names that one diagram gives: to its lifelines, to the arguments that come from outside, and to results. */
export class Names {
  private readonly definitions: ReadonlyMap<string, readonly Definition[]>;
  /** For each step and branch, the loops that it lies in. */
  private readonly loops = new Map<Stop, Step[]>();

  /** @param answered The call that each reply answers. */
  constructor(
    private readonly diagram: SequenceDiagram,
    claims: readonly Claim[],
    readonly answered: ReadonlyMap<Message, Message> = answeredCalls(diagram),
  ) {
    const results = claims.flatMap(({ message }) => (message.assigns ? { name: message.assigns, message } : []));
    const inputs = claims
      .filter(({ order, sender }) => order === 0 || sender.className === undefined)
      .flatMap(({ message }) =>
        (message.arguments ?? []).flatMap((text, argument) => {
          const name = nameIn(text);
          return name === undefined || this.lifeline(name) ? [] : { name, message, argument };
        }),
      );
    const replies = [...answered].flatMap(([reply, message]) => {
      const name = nameIn(reply.label.split('=')[0]?.trim() ?? '');
      return name === undefined || this.lifeline(name) ? [] : { name, message, isFromReply: true };
    });
    this.definitions = groupBy<Definition, string>([...results, ...inputs, ...replies], ({ name }) => name);
    for (const loop of allSteps(diagram.steps)) {
      if (loop.kind !== 'fragment' || loop.operator !== 'loop') continue;
      for (const step of allSteps([loop]).flatMap((each): Stop[] => [
        each,
        ...('branches' in each ? each.branches : []),
      ]))
        this.loops.set(step, [...(this.loops.get(step) ?? []), loop]);
    }
  }

  /**
   * The lifeline that a name means, and whether the picture shows that name or only the source has it. A name that a
   * message assigns is a variable: in `location = getSquare(location)`, the argument is not the later lifeline.
   */
  lifeline(name: string): { id: string; isShown: boolean } | undefined {
    if (allMessages(this.diagram.steps).some(({ assigns }) => assigns === name)) return undefined;
    const objects = this.diagram.lifelines.filter(({ isActor }) => !isActor);
    const shown = objects.find((each) => objectNameOf(each) === name);
    const found = shown ?? objects.find(({ id }) => id === name);
    return found && { id: found.id, isShown: found === shown };
  }

  isInLoop(at: Stop): boolean {
    return this.loops.has(at);
  }

  /** Whether this argument gives a name its value, and so claims nothing. */
  isDefinedBy(message: Message, argument: number, name: string): boolean {
    return this.definitions.get(name)?.some((each) => each.message === message && each.argument === argument) ?? false;
  }

  /** The messages that give values to any of these names. A message stands for itself. */
  definersOf(uses: readonly (string | Message)[]): Set<Message> {
    return new Set(
      uses.flatMap((use) =>
        typeof use === 'string' ? (this.definitions.get(use) ?? []).map(({ message }) => message) : use,
      ),
    );
  }

  /**
   * The match that last gave a name a value, and that value. A name that is given inside a loop has none after it,
   * since it may stand for the sum of all the passes.
   */
  lookUp(name: string, at: Stop, progress: Progress, isForGuard: boolean): { match: Match; value: Value } | undefined {
    const usable = (this.definitions.get(name) ?? []).filter(
      ({ message, argument, isFromReply }) =>
        (isForGuard || !isFromReply) && (message !== at || argument !== undefined),
    );
    const match = latestMatch(progress, ({ claim }) => usable.some(({ message }) => message === claim.message));
    const definition = usable.find(({ message }) => message === match?.claim.message);
    if (!match || !definition) return undefined;
    const isOutOfLoop = this.loops.get(definition.message)?.some((loop) => !this.loops.get(at)?.includes(loop));
    const { argument, message } = definition;
    const isMiscounted = argument !== undefined && (message.arguments?.length ?? 0) !== match.call.arguments.length;
    if (isOutOfLoop || isMiscounted) return { match, value: UNKNOWN };
    return { match, value: argument === undefined ? resultOf(match.call) : match.call.arguments[argument] };
  }
}

export function resultOf({ kind, receiver, outcome }: Call): Value {
  if (!outcome || outcome.isThrown) return UNKNOWN;
  return kind === 'constructor' && receiver !== undefined ? { object: receiver } : outcome.value;
}

/** `first`, in `first : Die`. A name of several words cannot stand in an expression. */
export function objectNameOf({ label }: Lifeline): string | undefined {
  return /(?:^|[>»])\s*([\p{L}\p{N}_$]+)\s*:(?!:)/mu.exec(label)?.[1];
}

/** A reply answers the latest call that went the other way. Replies in the branches of an `alt` share theirs. */
function answeredCalls({ steps }: SequenceDiagram): Map<Message, Message> {
  const answered = new Map<Message, Message>();
  const walk = (some: readonly Step[], waiting: Message[]): void => {
    for (const step of some) {
      if (step.kind === 'fragment') {
        const isAlternative = ['alt', 'opt', 'break'].includes(step.operator);
        for (const branch of step.branches) walk(branch.steps, isAlternative ? [...waiting] : waiting);
        continue;
      }
      const [message] = allMessages([step]);
      if (message?.kind !== 'reply') waiting.push(...(message ? [message] : []));
      else {
        const index = waiting.findLastIndex(({ from, to }) => from === message.to && to === message.from);
        const [call] = index < 0 ? [] : waiting.splice(index);
        if (call) answered.set(message, call);
      }
    }
  };
  walk(steps, []);
  return answered;
}
