/**
 * Hold a PlantUML design against TypeScript code, from a program or a test of your own.
 * A relative path starts from the current folder.
 *
 * @module
 */
export { assertNoProblems } from './assert-no-problems.js';
export { compare, critique, readCode, readDesign, review } from './operations.js';
export type { CodeReading, ComparedDiagram, ComparedObjects, Comparison, DesignReading, Diagram } from './results.js';

export type { Project } from '../project/compare-project.js';
export type { Review } from '../project/review-project.js';
export type { Critique, Measures, Observation, Principle } from '../model/critique.js';
export type { Evidence, Finding, Severity } from '../model/finding.js';
export type { Place } from '../model/place.js';

export type { Agreement, Change, DiagramBase, Element, Mark, SwitchOff } from '../model/element.js';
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
