import type { Goal } from '../../course/manifest.js';
import { type ClassDiagram, type Classifier, CONSTRUCTOR, simpleName } from '../../model/class-diagram.js';
import { ClassIndex } from '../../model/class-index.js';
import type { Finding } from '../../model/finding.js';
import { formOf } from '../../model/forms.js';
import { remembered } from '../../model/lists.js';
import { isNoticed, type Mutation, type Trial } from '../../model/mutation.js';
import { looseName } from '../../model/names.js';
import { unmet } from '../../model/stage.js';
import { listed } from '../../model/words.js';

/** Some goals, made ready to be held against one guess after another at what matters. It gives those that are unmet. */
export type GoalCheck = (matters: Matters) => Finding[];

const MOST_NAMED = 3;

/**
 * Which parts of some code matter. An operation matters when emptying it makes one of the chapter's tests fail, and a
 * class matters when one of its operations does. What could not be emptied is taken to matter.
 */
export class Matters {
  /**
   * @param operations Each operation, as the mutation that empties it.
   * @param idle Those of them that are not known to matter.
   */
  private constructor(
    private readonly code: ClassIndex,
    readonly operations: readonly Mutation[],
    readonly idle: readonly Mutation[],
    private readonly candidates = new Map<string, Mutation[]>(),
  ) {}

  /** Until some are found idle, everything matters. A constructor stands for its class only where nothing else can. */
  static in(code: ClassDiagram, mutations: readonly Mutation[] = []): Matters {
    const emptied = mutations.filter(({ kind }) => kind === 'emptied');
    const busy = new Set(emptied.filter((each) => nameOf(each) !== CONSTRUCTOR && !each.isInner).map(ownerOf));
    const operations = emptied.filter((each) => nameOf(each) !== CONSTRUCTOR || !busy.has(ownerOf(each)));
    return new Matters(new ClassIndex(code), operations, []);
  }

  /** The same code, where just these operations matter. */
  only(mattering: readonly Mutation[]): Matters {
    const subjects = new Set(mattering.map(({ subject }) => subject));
    const idle = this.operations.filter(({ subject }) => !subjects.has(subject));
    return new Matters(this.code, this.operations, idle, this.candidates);
  }

  /** The same code, where just the operations that these trials noticed matter. */
  after(trials: readonly Trial[]): Matters {
    return this.only(trials.filter(isNoticed).map(({ mutation }) => mutation));
  }

  /** @param subject Such as `Order.total`. */
  operation(subject: string): boolean {
    return !this.idle.some((each) => each.subject === subject);
  }

  /** The operations that an object of this type may run, if none of them matters. With a name, only those of that name. */
  idleIn(type: string, operation?: string): Mutation[] {
    const candidates = remembered(this.candidates, JSON.stringify([type, operation]), () =>
      this.runBy(type, operation),
    );
    return candidates.every((each) => this.idle.includes(each)) ? candidates : [];
  }

  private runBy(type: string, operation?: string): Mutation[] {
    const family = this.code.meantBy(type).flatMap((each) => {
      const fitting = this.code.classes.filter((other) => this.code.fits(other, each));
      return [each, ...fitting].flatMap(({ name }) => this.code.family(name));
    });
    const isOwner = (box: Classifier, each: Mutation): boolean =>
      formOf(box) === 'module'
        ? box.file === each.file && !each.subject.includes('.')
        : simpleName(box.name) === ownerOf(each);
    return this.operations
      .filter((each) => family.length === 0 || family.some((box) => isOwner(box, each)))
      .filter((each) => operation === undefined || looseName(nameOf(each)) === looseName(operation));
  }
}

export function ownerOf({ subject }: Pick<Mutation, 'subject'>): string {
  return subject.split('.')[0] ?? '';
}

function nameOf({ subject }: Mutation): string {
  return subject.split('.').at(-1) ?? '';
}

/** A goal that is missed because these operations do not matter. With none to blame, it is missed at `place`. */
export function unmetFor(
  goal: Goal,
  place: Pick<Finding, 'file' | 'line'>,
  shortfall: string,
  idle: readonly Mutation[],
  question = '',
): Finding {
  const subjects = [...new Set(idle.map(({ subject }) => subject))];
  if (!idle[0]) return unmet(goal, place, shortfall);
  const more = subjects.length > MOST_NAMED ? [`${subjects.length - MOST_NAMED} more`] : [];
  const names = listed([...subjects.slice(0, MOST_NAMED), ...more], 'or');
  const cause = `Emptying ${names} changes nothing: the chapter's tests still pass.`;
  return unmet(goal, idle[0], [cause, shortfall, question].filter(Boolean).join(' '));
}
