// The line of code that a drawn part stands for. It is only a place to look: the verdict is the comparison's.
import type { Examination } from '../../judge/evidence.js';
import {
  type ClassDiagram,
  type Classifier,
  isGeneralization,
  type Relation,
  simpleName,
  supertypesOf,
} from '../../model/class-diagram.js';
import { looseName, reads, writes } from '../../model/names.js';
import type { ObjectDiagram } from '../../model/object-diagram.js';
import { type AnyElement, isLink, type Part } from '../../model/parts.js';
import type { Place } from '../../model/place.js';
import { allMessages, type SequenceDiagram } from '../../model/sequence-diagram.js';
import type { StateDiagram } from '../../model/state-diagram.js';
import type { ComparisonView } from '../pictures/diagram-plan.js';

export function counterpartOf(part: Part, view: ComparisonView, { code }: Examination): Place | undefined {
  const { callouts, design } = view.annotated;
  const callout = callouts.find(({ parts }) => parts.includes(part));
  const evidence = callout?.findings.flatMap((finding) => finding.evidence ?? []);
  const told = evidence?.find(({ label }) => label === 'code') ?? callout?.additions[0];
  if (told) return told;
  const ran = view.code?.diagram;
  if (design.kind === 'sequence')
    return inSequence(part, design, ran?.kind === 'sequence' ? ran : undefined, code.diagram);
  if (design.kind === 'object') return inObjects(part, design, code.diagram);
  return ran?.kind === 'state' ? inStates(part.element, ran) : inClasses(part, code.diagram);
}

function classNamed(name: string | undefined, { classes }: ClassDiagram): Classifier | undefined {
  return (
    classes.find((each) => each.name === name) ??
    classes.find((each) => simpleName(each.name) === simpleName(name ?? ''))
  );
}

function inClasses({ element, owner }: Part, code: ClassDiagram): Place | undefined {
  if (isLink(element)) return relationIn(element, code);
  const home = classNamed((owner?.element ?? element).name, code);
  return (home && owner && memberIn(home, element.name ?? '', code, element.parameters !== undefined)) || home;
}

function inObjects({ element, owner }: Part, { objects }: ObjectDiagram, code: ClassDiagram): Place | undefined {
  const box = objects.find(({ name }) => name === (element.from ?? (owner?.element ?? element).name));
  const home = classNamed(box?.className ?? box?.label, code);
  const field = owner ? element.name : isLink(element) ? element.label?.replace(/[[.].*/, '') : undefined;
  return (home && field && memberIn(home, field, code, false)) || home;
}

function memberIn(home: Classifier, name: string, code: ClassDiagram, isOperation: boolean): Place | undefined {
  const lineage = [home, ...supertypesOf(home.name, code.relations).flatMap((each) => classNamed(each, code) ?? [])];
  const members = lineage.flatMap(({ literals, attributes, operations }) =>
    isOperation ? [...operations, ...attributes] : [...literals, ...attributes, ...operations],
  );
  const accesses = (one: string, other: string): boolean => reads(one, other) || writes(one, other);
  return (
    members.find((member) => member.name === name) ??
    members.find((member) => accesses(name, member.name) || accesses(member.name, name))
  );
}

function relationIn(drawn: AnyElement, code: ClassDiagram): Place | undefined {
  const [from, to] = [classNamed(drawn.from, code), classNamed(drawn.to, code)];
  const between = (one?: Classifier, other?: Classifier): Relation[] =>
    code.relations.filter((each) => each.from === one?.name && each.to === other?.name);
  const found = [...between(from, to), ...between(to, from)];
  const alike = found.filter((each) => isGeneralization(each) === isGeneralization(drawn as Relation));
  return alike.find(({ role }) => role && role === drawn.role) ?? alike[0] ?? found[0] ?? from;
}

/** The line that sent a message, if the run's picture has it, and otherwise the method that would answer it. */
function inSequence(
  { element }: Part,
  design: SequenceDiagram,
  ran: SequenceDiagram | undefined,
  code: ClassDiagram,
): Place | undefined {
  const classIn = ({ lifelines }: SequenceDiagram, id: string | undefined): string =>
    lifelines.find((each) => each.id === id)?.className ?? '';
  const lifeline = design.lifelines.find((each) => each === element);
  if (lifeline) return classNamed(lifeline.className, code);
  const drawn = allMessages(design.steps);
  const position = drawn.findIndex((each) => each === element);
  // A reply goes back to the line that sent its call.
  const call =
    element.kind === 'reply'
      ? drawn.slice(0, position).findLast((each) => each.to === element.from && each.kind !== 'reply')
      : drawn[position];
  if (!call) return undefined;
  const [name, receiver] = [call.kind === 'create' ? 'constructor' : (call.operation ?? ''), classIn(design, call.to)];
  const isKindOf = (className: string): boolean =>
    [className, ...supertypesOf(className, code.relations)].includes(receiver);
  const sent = allMessages(ran?.steps ?? []).filter(
    (each) =>
      ran &&
      isKindOf(classIn(ran, each.to)) &&
      (reads(name, each.operation ?? '') || writes(name, each.operation ?? '')),
  );
  const earlier = drawn
    .slice(0, drawn.indexOf(call))
    .filter((each) => each.operation === call.operation && classIn(design, each.to) === receiver);
  const home = classNamed(receiver, code);
  return sent[earlier.length] ?? sent.at(-1) ?? (home && (memberIn(home, name, code, true) ?? home));
}

function inStates({ name, from, to, event }: AnyElement, ran: StateDiagram): Place {
  const isLike = (one: string | undefined, other: string): boolean =>
    one !== undefined && looseName(one) === looseName(other);
  const arriving = ran.transitions.filter((each) => isLike(to ?? name, each.to));
  const leaving = arriving.filter((each) => isLike(from, each.from));
  return leaving.find((each) => isLike(event, each.event)) ?? leaving[0] ?? arriving[0] ?? ran;
}
