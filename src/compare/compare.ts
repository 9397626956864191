import type { ClassDiagram } from '../model/class-diagram.js';
import type { ComparedDiagram, Comparison } from '../model/comparison.js';
import { ofKind, type Diagram } from '../model/diagram.js';
import type { Finding } from '../model/finding.js';
import { distinctBy } from '../model/group-by.js';
import { placeOf, type Place } from '../model/place.js';
import type { Run } from '../model/run.js';
import { onePerCause, type Behaviour } from './behaviour.js';
import { ClassIndex } from './class-index.js';
import { compareClasses } from './classes/compare-classes.js';
import { countMarks, elementsOf } from './counts.js';
import { NO_DRIFT } from './drift.js';
import { faultFinding } from './run-findings.js';
import { compareSequence } from './sequences/compare-sequence.js';
import { RunIndex } from './sequences/run-index.js';
import { compareStates } from './states/compare-states.js';

interface Question {
  readonly design: readonly Diagram[];
  readonly code: ClassDiagram;
  /** Without any, sequences and states are reported as not checked. */
  readonly runs?: readonly Run[];
  /** Whether what is undrawn or unexercised is an error, and not a warning. */
  readonly strict?: boolean;
  /** The file through which the code is used. What it declares need not be drawn. */
  readonly facade?: string;
}

/** Holds a design against code: its classes against the code's, and its sequences and states against what ran. */
export function compare({ design, code, runs = [], strict = false, facade }: Question): Comparison {
  if (design.every((diagram) => elementsOf(diagram).length === 0)) {
    return { diagrams: [], counts: countMarks([]), findings: [emptyDesign(design[0] ?? code)] };
  }
  const index = new ClassIndex(code);
  const views = ofKind(design, 'class');
  const classes = views.length > 0 ? compareClasses(views, index, { strict, facade }) : undefined;
  const diagrams = [
    ...(classes ? [classes.compared] : []),
    ...compareBehaviour(design, {
      code: index,
      drift: classes?.drift ?? NO_DRIFT,
      runs: runs.filter(({ stubs }) => stubs.length === 0),
      cutShort: runs.find(({ stubs }) => stubs.length > 0) ?? runs.find(({ fault }) => fault),
      strict,
    }),
  ];
  return {
    diagrams,
    counts: countMarks(diagrams.map(({ marked }) => marked)),
    findings: [...faultsOf(runs), ...diagrams.flatMap(({ findings }) => findings), ...caveats(design, runs)],
  };
}

function compareBehaviour(design: readonly Diagram[], behaviour: Behaviour): ComparedDiagram[] {
  const sequences = ofKind(design, 'sequence');
  const indexes = sequences.length > 0 ? behaviour.runs.map((run) => new RunIndex(run)) : [];
  const judged = [
    ...sequences.map((diagram) => compareSequence(diagram, indexes, behaviour)),
    ...ofKind(design, 'state').map((diagram) => compareStates(diagram, behaviour)),
  ];
  const shown = onePerCause(judged.flatMap(({ reports }) => reports));
  return judged.map(({ design: drawn, reports, ...rest }) => ({
    ...rest,
    designs: [drawn],
    counts: countMarks([rest.marked]),
    findings: reports.flatMap((report) => shown.get(report) ?? []),
  }));
}

/** One line that stops several runs is one finding. */
function faultsOf(runs: readonly Run[]): Finding[] {
  const faults = runs.flatMap(({ fault, name }) => (fault ? faultFinding(fault, name) : []));
  return distinctBy(faults, ({ rule, file, line }) => `${rule} ${file}:${line}`);
}

function emptyDesign(place: Place): Finding {
  return {
    rule: 'empty-design',
    severity: 'error',
    subject: 'design',
    message: 'The design has no class, message or state, so there is nothing to compare',
    file: place.file,
    line: place.line,
    fix: 'Draw a class, sequence or state diagram.',
  };
}

/** What the comparison leaves unchecked as a whole, each said once. */
function caveats(design: readonly Diagram[], runs: readonly Run[]): Finding[] {
  // A finding needs a place, but these have no evidence: no line of the design is at fault.
  const note = (diagram: Diagram | undefined, subject: string, message: string): Finding[] =>
    diagram ? [{ rule: 'not-checked', severity: 'note', subject, message, ...placeOf(diagram), evidence: [] }] : [];
  const hasConditions = (diagram: Diagram): boolean =>
    diagram.kind === 'sequence' ||
    (diagram.kind === 'state' && diagram.transitions.some((arrow) => arrow.guard || arrow.action || arrow.arguments));
  const withoutClasses = ofKind(design, 'class').length === 0 ? design[0] : undefined;
  return [
    ...note(withoutClasses, 'classes', 'The design has no class diagram, so the classes of the code are not checked'),
    ...note(
      runs.length > 0 ? design.find(hasConditions) : undefined,
      'arguments and guards',
      'Arguments, guards, replies and actions are not checked in any diagram: a comparison looks only at the calls and states',
    ),
  ];
}
