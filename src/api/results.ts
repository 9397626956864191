// Programs tell the three kinds of `Diagram` apart, and take what is left for the last. So object diagrams, a fourth
// kind, are published beside them and not among them.
import type { ClassDiagram } from '../model/class-diagram.js';
import type { ComparedDiagram as Compared, Comparison as WholeComparison } from '../model/comparison.js';
import type { Finding } from '../model/finding.js';
import type { ObjectDiagram } from '../model/object-diagram.js';
import type { SequenceDiagram } from '../model/sequence-diagram.js';
import type { StateDiagram } from '../model/state-diagram.js';

/** A diagram of classes, of a sequence or of states. */
export type Diagram = ClassDiagram | SequenceDiagram | StateDiagram;

/** A design beside what the code gives. The class diagrams of one design are compared as one. */
export interface ComparedDiagram extends Compared<Diagram> {}

/** An object diagram beside the moment of a run that looks most like it. */
export interface ComparedObjects extends Compared<ObjectDiagram> {}

/** Where a design and its code agree, and where they part. */
export interface Comparison extends WholeComparison {
  readonly diagrams: readonly ComparedDiagram[];
  /** Absent when the design has no object diagram. Their counts and findings are among the others. */
  readonly objectDiagrams?: readonly ComparedObjects[];
}

/** What some PlantUML files say. */
export interface DesignReading {
  readonly diagrams: readonly Diagram[];
  /** Absent when there are none. */
  readonly objectDiagrams?: readonly ObjectDiagram[];
  /** One for each file, diagram or line that is left out. */
  readonly findings: readonly Finding[];
}

/** What some TypeScript declares. */
export interface CodeReading {
  readonly diagram: ClassDiagram;
  /** The compiler's errors. The diagram holds whatever could be read in spite of them. */
  readonly findings: readonly Finding[];
}
