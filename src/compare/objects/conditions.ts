// Turns an object diagram into conditions on the objects of a run, and sets aside what no run can show.
import { membersOf } from '../../model/class-index.js';
import type { Element } from '../../model/element.js';
import { formOf } from '../../model/forms.js';
import { Heap } from '../../model/heap.js';
import { bareName, reads } from '../../model/names.js';
import type { Instance, ObjectDiagram, ObjectLink, Slot } from '../../model/object-diagram.js';
import { instancesIn, type Run, type RunObject } from '../../model/run.js';
import type { Behaviour } from '../behaviour.js';
import { isDrawnValue } from './slot-value.js';

/** One thing that must be so of the objects that the boxes stand for. */
export type Condition = { readonly element: Element; readonly box: Instance; readonly text: string } & (
  | { readonly kind: 'object'; readonly className?: string }
  | { readonly kind: 'value'; readonly field: string; readonly value: string }
  /** `way` is a field, or a field with a place in it. With none, any field will do. */
  | { readonly kind: 'link'; readonly held: Instance; readonly way?: string; readonly isEitherWay?: boolean }
);

const COLLECTION = /^(?:Array|List|ArrayList|Set|HashSet|Map|HashMap|Record|Date|String)\b|\[\]$/;
/** `squares`, or `squares[3]`. In `squares[i]`, only the field is named. */
const WAY = /^(?<field>[\p{L}\p{N}_$#]+)(?:(?<place>(?:\[(?:\d+|".*")\]|\.\w+)+)|\[.*\])?$/u;

export class Conditions {
  /** In the order in which to try them: each box comes as soon as one that it is joined to has come. */
  readonly all: Condition[] = [];
  /** Why an element, or a part of it, is not checked. */
  readonly unchecked = new Map<Element, string>();
  /** The boxes whose class the code does not have. */
  readonly strangers: Instance[] = [];
  private readonly classNames = new Map<Instance, string | undefined>();

  constructor(
    private readonly design: ObjectDiagram,
    private readonly behaviour: Behaviour,
  ) {
    for (const box of design.objects) this.readHeading(box);
    const slots = design.objects.flatMap((box) => box.slots.flatMap((slot) => this.ofSlot(slot, box)));
    const waiting = new Set([...design.links.flatMap((link) => this.ofLink(link)), ...slots]);
    const [left, placed] = [new Set(this.classNames.keys()), new Set<Instance>()];
    const endsOf = (each: Condition): Instance[] => (each.kind === 'link' ? [each.box, each.held] : [each.box]);
    const readyWith = (box: Instance): Condition[] =>
      [...waiting].filter((each) => endsOf(each).every((end) => end === box || placed.has(end)));
    // The more that is said of a box, the fewer objects can be it, and the sooner a wrong choice shows.
    const weightOf = (box: Instance): number =>
      readyWith(box).reduce((sum, { kind }) => sum + (kind === 'link' ? 100 : 1), 0);
    while (left.size > 0) {
      const box = [...left].reduce((best, each) => (weightOf(each) > weightOf(best) ? each : best));
      const ready = readyWith(box);
      const className = this.classNames.get(box);
      this.all.push({ kind: 'object', element: box, box, className, text: headingOf(box) }, ...ready);
      for (const each of ready) waiting.delete(each);
      placed.add(box);
      left.delete(box);
    }
  }

  private readHeading(box: Instance): void {
    const { code, drift, runs } = this.behaviour;
    const drawn = (box.className ?? box.label).replace(/<.*/, '').replaceAll('::', '.');
    const className = drift.renamedClasses.get(drawn) ?? drawn;
    // With no colon, `board` is more likely an object's label than the file board.ts.
    const isKnown = code
      .meantBy(className)
      .some((each) => !formOf(each) || (box.className && formOf(each) !== 'module'));
    const isData =
      isKnown && code.isClassless(className) && !runs.some((run) => candidatesFor(className, run, this.behaviour)[0]);
    if (box.isSeveral) this.unchecked.set(box, 'it stands for several objects');
    else if (isData) this.unchecked.set(box, 'it is an object literal with no operations');
    else if (isKnown) this.classNames.set(box, className);
    else if (box.className === undefined) this.unchecked.set(box, 'it names no class, as "ann : Player" does');
    else if (COLLECTION.test(className)) this.unchecked.set(box, "it is of a library's class");
    else this.strangers.push(box);
    // With no class, a box may be any object that has its values and its links.
    if (!isKnown && box.className === undefined && !box.isSeveral) this.classNames.set(box, undefined);
  }

  private ofSlot(slot: Slot, box: Instance): Condition[] {
    const { name: field, value } = slot;
    const doubt = this.doubtAbout(slot, box);
    if (doubt !== undefined || value === undefined) {
      this.unchecked.set(slot, doubt ?? 'it gives no value');
      return [];
    }
    const common = { element: slot, box, text: `${field} = ${value}` };
    const held = this.design.objects.find(({ name, label }) => name === value || label === value);
    if (held && held !== box && this.classNames.has(held) && this.holdsObjects(field, box))
      return [{ kind: 'link', ...common, held, way: field }];
    return [{ kind: 'value', ...common, field, value }];
  }

  private doubtAbout({ name, value = '' }: Slot, box: Instance): string | undefined {
    const { code, drift, allowsExamples } = this.behaviour;
    if (!this.classNames.has(box)) return 'its object is not checked';
    const changes = this.changesTo(name, box);
    if (changes.length === 0) {
      const family = code.meantBy(this.classNames.get(box) ?? '').flatMap((each) => code.family(each.name));
      const isDeclared = family.flatMap(membersOf).some((member) => reads(member.name, name));
      const isLost = drift.lostMembers.some((member) => member.name === name);
      return isDeclared || isLost
        ? 'no object keeps it in a field, and a run does not show what a getter would say'
        : undefined;
    }
    const isUsed = changes.some(({ run, step, ...change }) => isDrawnValue(value, change.value, run, step) !== false);
    return allowsExamples && name === 'name' && !isUsed ? 'it is an example: no run has this name' : undefined;
  }

  private ofLink(link: ObjectLink): Condition[] {
    const [box, held] = [link.from, link.to].map((end) => this.design.objects.find(({ name }) => name === end));
    if (!box || !held || !this.classNames.has(box) || !this.classNames.has(held) || link.isOtherKind) {
      this.unchecked.set(link, link.isOtherKind ? 'only a solid line is a link' : 'one of its ends is not checked');
      return [];
    }
    const isEitherWay = link.arrowheads === 'none';
    const { field = '', place = '' } = WAY.exec(link.label ?? '')?.groups ?? {};
    // A label that is no field's name is a word for the reader, such as "owns".
    const isField = (isEitherWay ? [box, held] : [box]).some((each) => this.holdsObjects(field, each));
    const text = `${headingOf(box)} ${isEitherWay ? '—' : '→'} ${headingOf(held)}${link.label ? ` (${link.label})` : ''}`;
    const common = { kind: 'link', element: link, text } as const;
    return [
      { ...common, box, held, isEitherWay, way: isField ? bareName(field) + place : undefined },
      ...(link.arrowheads === 'both' ? [{ ...common, box: held, held: box }] : []),
    ];
  }

  private holdsObjects(field: string, box: Instance): boolean {
    const values = this.changesTo(field, box).map(({ value }) => value);
    return values.length > 0 && values.every((value) => value === undefined || typeof value === 'object');
  }

  /** Every value that any object of the box's class is given in a field. */
  private changesTo(field: string, box: Instance): (ReturnType<Heap['fieldChanges']>[number] & { run: Run })[] {
    return this.behaviour.runs.flatMap((run) =>
      candidatesFor(this.classNames.get(box), run, this.behaviour).flatMap((object) =>
        Heap.of(run)
          .fieldChanges(object.id, fieldNamed(field, object, run) ?? field)
          .map((change) => ({ ...change, run })),
      ),
    );
  }
}

export function candidatesFor(className: string | undefined, run: Run, { code }: Behaviour): RunObject[] {
  return instancesIn(run).filter((object) => className === undefined || code.isInstance(object, className));
}

/** The run's name for a drawn field, if the object has it at some time. */
export function fieldNamed(name: string, { id }: RunObject, run: Run): string | undefined {
  return [name, bareName(name)].find((each) => Heap.of(run).fieldChanges(id, each).length > 0);
}

export function headingOf({ label, className }: Instance): string {
  return [label, className].filter(Boolean).join(' : ');
}
