import type { Diagram, DiagramSource, OtherDiagram } from './diagram.js';
import type { Finding } from './finding.js';

/** One diagram of a design: its PlantUML, and what that says. */
export interface ParsedDiagram {
  readonly source: DiagramSource;
  readonly diagram: Diagram | OtherDiagram;
  /** Whether it was read past a slip, so that its source is not as it was written. */
  readonly hasSlip?: boolean;
}

/** The diagrams in a file or folder. */
export interface Design {
  readonly diagrams: readonly ParsedDiagram[];
  /** An error for each file or diagram that could not be read, and a warning for each line not understood. */
  readonly findings: readonly Finding[];
  /** A word on each diagram that was passed over, which is no mistake in the design. */
  readonly passedOver: readonly Finding[];
  /** Every file that was read or looked for, includes too. */
  readonly files: readonly string[];
}

/** The diagrams that can be compared and reviewed. */
export function diagramsOf(design: Design): Diagram[] {
  return design.diagrams.filter(isComparable).map((parsed) => parsed.diagram);
}

/** A word on each diagram that is neither compared nor reviewed. */
export function notChecked(design: Design): Finding[] {
  const others = design.diagrams.flatMap(({ diagram }): Finding[] => {
    if (diagram.kind !== 'other') return [];
    const message = `This ${diagram.description} diagram was not checked: only classes, objects, sequences and states are.`;
    const { file, line, title = '' } = diagram;
    return [{ rule: 'not-checked', severity: 'note', subject: title, message, file, line }];
  });
  return [...others, ...design.passedOver];
}

export function isComparable(parsed: ParsedDiagram): parsed is ParsedDiagram & { diagram: Diagram } {
  return parsed.diagram.kind !== 'other';
}
