import type { Examination } from '../../judge/evidence.js';
import type { ComparedDiagram } from '../../model/comparison.js';
import type { Diagram, DiagramSource } from '../../model/diagram.js';
import type { Finding } from '../../model/finding.js';
import type { Run } from '../../model/run.js';
import type { SequenceDiagram } from '../../model/sequence-diagram.js';
import type { Annotated } from '../../render/annotations/annotate.js';

/** A diagram to be written to a submission's pictures folder, as `<name>.puml` and `<name>.svg`. */
export interface Picture {
  readonly name: string;
  readonly role: 'analysis' | 'design' | 'faulty' | 'code';
  readonly title: string;
  /** In the house style, ready to render. Its place is the hand-written file, if there is one. */
  readonly source: DiagramSource;
  /** What it shows, when that is classes, a sequence or states. */
  readonly diagram?: Diagram;
}

/** One drawn diagram, its annotations, and the code's own diagram. It is written as `<name>.puml` and `<name>.svg`. */
export interface ComparisonView {
  readonly name: string;
  readonly design: Picture;
  readonly annotated: Annotated;
  /** Absent when no run gave anything to draw. */
  readonly code?: Picture;
  readonly compared: ComparedDiagram;
}

/** A recorded run and its sequence diagram, whose messages carry the ids of the run's calls. */
export interface DrawnRun {
  readonly run: Run;
  readonly picture: Picture & { readonly diagram: SequenceDiagram };
}

/** Every picture of one submission. */
export interface DiagramPlan {
  readonly examination: Examination;
  readonly pictures: readonly Picture[];
  readonly views: readonly ComparisonView[];
  readonly drawnRuns: readonly DrawnRun[];
  /** The classes, annotated with what changed since the submission's `before`. */
  readonly changes?: Picture;
  /** Why a picture that was asked for is not here, and lines that were not understood. */
  readonly findings: readonly Finding[];
}

/** A plan that has been rendered. */
export interface RenderedDiagrams extends DiagramPlan {
  /** The SVG of each picture and view, by its name. One that the engine could not draw is absent, and has a finding. */
  readonly svgs: ReadonlyMap<string, string>;
}
