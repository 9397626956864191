import { placeOf, type Place } from '../../../model/place.js';
import type { State } from '../../../model/state-diagram.js';
import { checkNesting } from '../../source/allowance.js';
import { plainLine, withoutPictographs } from '../markup.js';

/** A state, filled in as the lines that mention it are read. */
export interface Draft {
  readonly id: string;
  place: Place;
  display?: string;
  parent?: Draft;
  /** The composite state that last declared it, or started in it. A transition alone may lead anywhere. */
  claimedBy?: Draft;
  /** `terminal` is a state that `<<start>>` or `<<end>>` draws as a `[*]`. */
  pseudo?: State['pseudo'] | 'terminal';
  readonly description: string[];
}

/** Finds the state that an id means, by PlantUML's own rules, and makes it when it is first mentioned. */
export class Drafts {
  private readonly byKey = new Map<string, Draft>();
  private readonly open: Draft[] = [];

  get all(): Draft[] {
    return [...this.byKey.values()];
  }

  /** The innermost composite state whose braces are open. */
  get current(): Draft | undefined {
    return this.open.at(-1);
  }

  enter(composite: Draft, at: Place): void {
    checkNesting(this.open.push(composite), at);
  }

  /** Says whether there was a composite state to leave. */
  leave(): boolean {
    return this.open.pop() !== undefined;
  }

  /** Besides a state, a transition may end at a history, `Outer[H]`, or at a bar, `==name==`. */
  endAt(id: string, at: Place): Draft {
    if (id.startsWith('=')) return Object.assign(this.mention(id.replaceAll('=', ''), at), { pseudo: 'fork' });
    if (!id.endsWith(']')) return this.mention(id, at);
    const [ownerId = '', sign] = id.split('[');
    const parent = ownerId ? this.mention(ownerId, at) : this.current;
    return Object.assign(this.draftOf(`${parent?.id ?? ''}[${sign}`, parent, at), { pseudo: 'history' });
  }

  /** `Outer.Inner` is the state `Inner` inside `Outer`. */
  mention(id: string, at: Place): Draft {
    const path = id.includes(' ') ? [] : id.split('.').filter((part) => part !== '');
    checkNesting(path.length, at);
    const [first = id, ...inner] = path;
    return inner.reduce((parent, part) => this.substateOf(part, parent, at), this.draftOf(first, this.current, at));
  }

  /** `On.Idle` and `Off.Idle` are two states, so the second is kept under its whole path. */
  private substateOf(id: string, parent: Draft, at: Place): Draft {
    const namesake = this.byKey.get(id);
    return this.draftOf(id, parent, at, namesake && namesake.parent !== parent ? pathOf(id, parent) : id);
  }

  private draftOf(id: string, parent: Draft | undefined, at: Place, key: string = id): Draft {
    const draft = this.byKey.get(key) ?? { id, parent, place: placeOf(at), description: [] };
    this.byKey.set(key, draft);
    return draft;
  }
}

/** What a state may be called, plainest first. */
export function possibleNames(draft: Draft): string[] {
  return [shownName(draft), draft.id, pathOf(draft.id, draft.parent)];
}

function pathOf(id: string, parent: Draft | undefined): string {
  return [
    ...lineageOf(parent)
      .map((outer) => outer.id)
      .reverse(),
    id,
  ].join('.');
}

/** A state and those around it, innermost first. A state may be moved inside another long after it was opened. */
export function lineageOf(draft: Draft | undefined): Draft[] {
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
