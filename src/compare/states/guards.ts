// What a transition's label says beyond its event. A guard speaks of the object before the event. Many people write what
// is true after it, so a guard that fits only that reading is left unchecked, and not called false.
import { remembered } from '../../model/lists.js';
import type { Call, Run } from '../../model/run.js';
import type { Transition } from '../../model/state-diagram.js';
import { splitOutsideBrackets } from '../../model/type-names.js';
import type { Value } from '../../model/value.js';
import type { Behaviour } from '../behaviour.js';
import {
  constantScope,
  evaluate,
  type Expression,
  namesIn,
  parseExpression,
  truthOf,
  UNKNOWN,
} from '../claims/expression.js';
import { Lifetimes } from '../claims/lifetimes.js';
import { type ClaimResult, HELD, NOT_REACHED, type Outcome, placeholder, unchecked } from '../claims/result.js';
import { StepScope } from '../claims/scope.js';
import { isEvent, type Machine, type Path, pathsFor, transitionText } from './machine.js';
import type { Pairing } from './pair-transitions.js';
import type { ObservedTransition, Subject } from './subject.js';

/** One event that one object received, with the drawn paths that fit what it did. */
interface Occurrence {
  readonly run: Run;
  readonly call: Call;
  readonly step: ObservedTransition;
  readonly paths: readonly Path[];
}

type Time = 'start' | 'end';

export function checkTransitions(
  arrows: readonly Transition[],
  machine: Machine,
  subject: Subject,
  pairing: Pairing,
  behaviour: Behaviour,
): ClaimResult[] {
  const check = new GuardCheck(machine, pairing, behaviour);
  return arrows.flatMap((arrow): ClaimResult[] => {
    const about = `${subject.name}${arrow.event && `.${arrow.event}`}`;
    const statement = {
      element: arrow,
      kind: 'guard',
      subject: about,
      name: `The guard of ${transitionText(arrow)}`,
    } as const;
    const hasGuard = arrow.guard !== undefined && !/^else$/i.test(arrow.guard);
    const values = argumentsOf(arrow).filter((text) => !check.isName(text));
    const text = [values.length > 0 && `(${arrow.arguments})`, hasGuard && `[${arrow.guard}]`]
      .filter(Boolean)
      .join(' ');
    const doubts = [
      ...(check.hasStrangeName(arrow)
        ? [{ text: `(${arrow.arguments})`, outcome: placeholder(arrow.arguments ?? '') }]
        : []),
      ...(arrow.action ? [{ text: `/ ${arrow.action}`, outcome: unchecked('it is an action') }] : []),
    ];
    return [...(text ? [{ text, outcome: check.judge(arrow) }] : []), ...doubts].map((each) => ({
      ...statement,
      ...each,
    }));
  });
}

class GuardCheck {
  private readonly conditions = new Map<Transition, Expression | undefined>();
  private readonly names = new Map<string, boolean>();
  private readonly byPath = new Map<string, readonly Path[]>();
  private known: readonly Occurrence[][][] | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly pairing: Pairing,
    private readonly behaviour: Behaviour,
  ) {}

  judge(arrow: Transition): Outcome {
    const condition = this.conditionOf(arrow);
    if (!condition) return unchecked('it is prose');
    const taking = this.occurrences().filter(({ paths }) => paths.some((path) => isOn(arrow, path)));
    const [first] = taking;
    if (!first) return NOT_REACHED;
    const before = this.counterexample(arrow, 'start');
    if (before && this.counterexample(arrow, 'end')) return before;
    if (before)
      return unchecked(
        taking.some((each) => this.truthOf(arrow, each, 'end') === true)
          ? 'it is true only after the event'
          : 'it does not fit before the event, and no run shows that it does afterwards',
      );
    if (taking.some((each) => this.truthOf(arrow, each, 'start') === true)) return HELD;
    if (this.truthOf(arrow, first, 'start') === UNKNOWN)
      return this.scopeOf(arrow, first, 'start').doubtAbout(condition);
    return unchecked('another arrow fits each time that it might be taken');
  }

  /** Whether its brackets hold a name that is no parameter's and that its guard does not use, as `press(up)` may. */
  hasStrangeName(arrow: Transition): boolean {
    const guard = parseExpression(arrow.guard ?? '');
    const names = argumentsOf(arrow).filter(
      (text) => this.isName(text) && !(guard && namesIn(guard).includes(nameOf(text))),
    );
    const call = names.length > 0 && this.occurrences().find(({ step }) => isEvent(arrow.event, step.event))?.call;
    return names.some((text) => !(call && call.parameters?.includes(nameOf(text))));
  }

  /** Whether an argument is a name or prose, and not a value such as `10` or `Key.Up`. */
  isName(argument: string): boolean {
    return remembered(this.names, argument, () => {
      const expression = parseExpression(argument);
      return !expression || evaluate(expression, constantScope(this.behaviour.code)) === UNKNOWN;
    });
  }

  private counterexample(arrow: Transition, time: Time): Outcome | undefined {
    const own = this.machine.paths.filter((path) => isOn(arrow, path));
    const isSure = !this.hasStrangeName(arrow);
    const truthsAt = (each: Occurrence, path: Path): unknown[] =>
      path.triggers.map((trigger) => this.truthOf(trigger.arrow, each, time));
    const isUnexplained = (each: Occurrence): boolean =>
      each.paths.every((path) => truthsAt(each, path).includes(false));
    const isWrong = (each: Occurrence, _index: number, reading: readonly Occurrence[]): boolean => {
      const { call, step, paths } = each;
      const isTaken = paths.some((path) => own.includes(path));
      const twins = step.part === undefined ? [each] : reading.filter((other) => other.step.part === step.part);
      // An arrow from a state inside a composite one goes before the composite's own.
      const isDue = (path: Path): boolean =>
        path.event !== '' &&
        isEvent(path.event, step.event) &&
        (this.machine.stateNamed(step.from)?.name === path.from ||
          (paths.length === 0 && this.machine.isIn(step.from, path.from))) &&
        truthsAt(each, path).every((truth) => truth === true);
      return isTaken
        ? this.truthOf(arrow, each, time) === false && twins.every(isUnexplained)
        : isSure && !call.outcome?.isThrown && own.some(isDue);
    };
    for (const readings of this.episodes()) {
      const each = readings[0]?.find(isWrong);
      if (!each || !readings.every((reading) => reading.some(isWrong))) continue;
      const { run, call, step } = each;
      const values = this.scopeOf(arrow, each, time)
        .valuesIn(this.conditionOf(arrow) as Expression)
        .replace(/\bargument(\d+)/g, (text, place: string) => call.parameters?.[Number(place) - 1] ?? text);
      const move = step.from === step.to ? `stays in "${step.to}"` : `goes to "${step.to}"`;
      return { kind: 'false', found: `${values}, and it ${move}`, run, call, when: 'before' };
    }
    return undefined;
  }

  private truthOf(arrow: Transition, occurrence: Occurrence, time: Time): boolean | typeof UNKNOWN {
    if (arrow.guard === undefined && argumentsOf(arrow).every((text) => this.isName(text))) return true;
    const condition = this.conditionOf(arrow);
    return condition ? truthOf(evaluate(condition, this.scopeOf(arrow, occurrence, time))) : UNKNOWN;
  }

  /** `roll(10) [isOpen]` is taken when its first argument is 10 and it is open. */
  private conditionOf(arrow: Transition): Expression | undefined {
    return remembered(this.conditions, arrow, () => {
      const values = argumentsOf(arrow).flatMap((text, index) =>
        this.isName(text) ? [] : `argument${index + 1} == ${text}`,
      );
      const parts = [...values, ...(arrow.guard ? [arrow.guard] : [])];
      const isRead = parts.every((part) => namesIn(parseExpression(part) ?? { type: 'Compound', body: [] }).length > 0);
      return isRead ? parseExpression(parts.map((part) => `(${part})`).join(' and ')) : undefined;
    });
  }

  private scopeOf(arrow: Transition, { run, call, step }: Occurrence, time: Time): StepScope {
    const named = (name: string): Value => {
      const lists = [
        call.parameters ?? [],
        argumentsOf(arrow).map((text) => (this.isName(text) ? nameOf(text) : '')),
        argumentsOf(arrow).map((_, index) => `argument${index + 1}`),
      ];
      const index = lists.map((names) => names.indexOf(name)).find((each) => each >= 0);
      return index === undefined ? UNKNOWN : call.arguments[index];
    };
    const [at, self] =
      time === 'start' ? [step.since ?? call.start, step.object] : [call.end, step.successor ?? step.object];
    return new StepScope(run, this.behaviour.code, at, { named, frame: call, self });
  }

  private occurrences(): readonly Occurrence[] {
    return this.episodes().flat(2);
  }

  /** For each outermost operation, its readings. */
  private episodes(): readonly Occurrence[][][] {
    return (this.known ??= this.pairing.episodes.map(({ run, readings }) =>
      readings.map((steps) =>
        steps.flatMap((step) => {
          const call = Lifetimes.of(run).calls[step.call];
          const paths = remembered(this.byPath, transitionText(step), () =>
            pathsFor(step, this.machine, this.pairing.steps),
          );
          // A change of state that nothing drawn accounts for is reported as that.
          return call && (paths.length > 0 || step.from === step.to) ? { run, call, step, paths } : [];
        }),
      ),
    ));
  }
}

function isOn(arrow: Transition, { triggers }: Path): boolean {
  return triggers.some((trigger) => trigger.arrow === arrow);
}

function argumentsOf({ arguments: text }: Transition): string[] {
  return text === undefined ? [] : splitOutsideBrackets(text, ',');
}

function nameOf(argument: string): string {
  return argument.split(':')[0]?.trim() ?? '';
}
