import type { Attribute, ClassDiagram, Classifier, Operation, Relation } from '../../../src/model/class-diagram.js';
import type { Diagram } from '../../../src/model/diagram.js';
import type {
  Branch,
  Fragment,
  Lifeline,
  Message,
  SequenceDiagram,
  Step,
} from '../../../src/model/sequence-diagram.js';
import type { State, StateDiagram, Transition } from '../../../src/model/state-diagram.js';
import { textOf, withHouseStyle } from '../../../src/plantuml/write/style.js';
import { sourceOf } from '../../../src/plantuml/write/write-diagram.js';
import { renderSvg } from '../../../src/render/renderer.js';

export const AT = { file: 'model.ts', line: 1 };

export const draw = (diagram: Diagram) => renderSvg(withHouseStyle(sourceOf(diagram)));

export function classDiagram(classes: Classifier[], relations: Relation[] = []): ClassDiagram {
  return { ...AT, kind: 'class', classes, relations };
}

export function box(name: string, rest: Partial<Classifier> = {}): Classifier {
  return { ...AT, name, kind: 'class', attributes: [], operations: [], literals: [], ...rest };
}

export function attribute(name: string, rest: Partial<Attribute> = {}): Attribute {
  return { ...AT, name, ...rest };
}

export function operation(name: string, rest: Partial<Operation> = {}): Operation {
  return { ...AT, name, parameters: [], ...rest };
}

export function relation(from: string, kind: Relation['kind'], to: string, rest: Partial<Relation> = {}): Relation {
  return { ...AT, kind, from, to, ...rest };
}

export function sequence(steps: Step[], lifelines = [lifeline('a'), lifeline('b')]): SequenceDiagram {
  return { ...AT, kind: 'sequence', lifelines, steps };
}

export function lifeline(id: string, rest: Partial<Lifeline> = {}): Lifeline {
  return { ...AT, id, label: id, className: id, ...rest };
}

export function message(from: string, to: string, label: string, rest: Partial<Message> = {}): Message {
  return { ...AT, kind: 'call', from, to, label, ...rest };
}

export function fragment(operator: Fragment['operator'], ...branches: Branch[]): Fragment {
  return { ...AT, kind: 'fragment', operator, branches };
}

export function branch(guard: string, steps: Step[], rest: Partial<Branch> = {}): Branch {
  return { ...AT, guard, steps, ...rest };
}

export function stateDiagram(states: State[], transitions: Transition[] = []): StateDiagram {
  return { ...AT, kind: 'state', states, transitions };
}

export function state(name: string, rest: Partial<State> = {}): State {
  return { ...AT, name, ...rest };
}

export function transition(from: string, to: string, event: string, rest: Partial<Transition> = {}): Transition {
  return { ...AT, from, to, event, ...rest };
}

/** A diagram as the text of a `.puml` file, with no house style. */
export function writeDiagram(diagram: Diagram) {
  return textOf(sourceOf(diagram));
}
