/**
 * Hold a PlantUML design against TypeScript code, from a program or a test of your own.
 * A relative path starts from the current folder.
 *
 * @module
 */
export { assertNoProblems } from './assert-no-problems.js';
export { compare, critique, readCode, readDesign, review } from './operations.js';
export type { CodeReading, DesignReading } from './operations.js';

export type { Project, Review } from '../judge/any-project.js';
export type { ComparedDiagram, Comparison } from '../model/comparison.js';
export type { Diagram } from '../model/diagram.js';
export type { Critique, Measures, Observation, Principle } from '../model/critique.js';
export type { EvidenceLine as Evidence, Finding, Severity } from '../model/finding.js';
export type { Place } from '../model/place.js';

export type { Agreement, Change, DiagramBase, Element, Annotation as Mark, SwitchOff } from '../model/element.js';
export type {
  Attribute,
  ClassDiagram,
  Classifier,
  ClassKind,
  Literal,
  Member,
  Operation,
  Parameter,
  Relation,
  RelationKind,
  Visibility,
} from '../model/class-diagram.js';
export type {
  Branch,
  Fragment,
  Lifeline,
  LifelineEvent,
  Message,
  Remark,
  SequenceDiagram,
  Step,
} from '../model/sequence-diagram.js';
export type { Instance, ObjectDiagram, ObjectLink, Slot } from '../model/object-diagram.js';
export type { State, StateDiagram, Transition } from '../model/state-diagram.js';
