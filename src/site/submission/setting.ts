import type { Verdict } from '../../judge/stages/verdict.js';
import type { TutorReport } from '../../judge/tutor-report.js';
import type { Graphviz } from '../../render/engine/graphviz.js';
import type { RenderedDiagrams } from '../pictures/diagram-plan.js';
import type { Sources } from './sources.js';

/** What one page of a submission is made from. */
export interface Setting {
  readonly rendered: RenderedDiagrams;
  /** Only a student's work has one. */
  readonly verdict?: Verdict;
  /** Only a student's own code that compiles has one. */
  readonly tutor?: TutorReport;
  readonly sources: Sources;
  readonly graphviz: Graphviz;
}
