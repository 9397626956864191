import type { Diagram } from '../model/diagram.js';
import type { Finding } from '../model/finding.js';
import type { Place } from '../model/place.js';
import type { Run } from '../model/run.js';
import { designOf } from './design/design.js';
import { RULES } from './rules.js';
import { applySwitchOffs } from './switch-offs.js';

export interface ReviewOptions {
  /** Runs of the code that the diagrams describe. They show which objects live on. */
  readonly runs?: readonly Run[];
  readonly ignoreSwitchOffs?: boolean;
}

/** The notation mistakes in the diagrams of one folder, which are read together, by file and line. */
export function review(diagrams: readonly Diagram[], options: ReviewOptions = {}): Finding[] {
  const design = designOf(diagrams, options.runs ?? []);
  const findings = RULES.flatMap(({ name, severity, check }) =>
    check(design).map((found): Finding => ({ rule: name, severity, ...found })),
  );
  const switchOffs = options.ignoreSwitchOffs ? [] : diagrams.flatMap((diagram) => diagram.switchOffs ?? []);
  return applySwitchOffs(findings, switchOffs).sort(byPlace);
}

function byPlace(a: Place, b: Place): number {
  if (a.file === b.file) return a.line - b.line;
  return a.file < b.file ? -1 : 1;
}
