import type { ClassDiagram } from '../model/class-diagram.js';
import { ClassIndex } from '../model/class-index.js';
import type { ComparedDiagram, Comparison } from '../model/comparison.js';
import { type Diagram, ofKind } from '../model/diagram.js';
import type { Finding } from '../model/finding.js';
import { distinctBy } from '../model/lists.js';
import { type Place, placeOf } from '../model/place.js';
import type { Run } from '../model/run.js';
import { type Behaviour, type JudgedDiagram, onePerCause } from './behaviour.js';
import { uncheckedNote } from './claims/result.js';
import { compareClasses } from './classes/compare-classes.js';
import { countAgreements, countClaims, elementsOf } from './counts.js';
import { NO_DRIFT } from './drift.js';
import { compareObjects } from './objects/compare-objects.js';
import { failureFinding, skippedFindings } from './run-findings.js';
import { compareSequence } from './sequences/compare-sequence.js';
import { indexerOf } from './sequences/run-index.js';
import { compareStates } from './states/compare-states.js';

interface Question {
  readonly design: readonly Diagram[];
  readonly code: ClassDiagram;
  /** Without any, sequences and states are reported as not checked. */
  readonly runs?: readonly Run[];
  /** Runs that only the claims about every run are held against: those of classes, and the guards of transitions. */
  readonly moreRuns?: readonly Run[];
  /** Whether what is undrawn or unexercised is an error, and not a warning. */
  readonly strict?: boolean;
  /** Whether it is only a warning when an actor in a sequence sends example values that no run has. */
  readonly allowsExamples?: boolean;
  /** The file through which the code is used. What it declares need not be drawn. */
  readonly facade?: string;
}

/** Holds a design against code: its classes against the code's, and its sequences, states and objects against what ran. */
export function compare(question: Question): Comparison {
  const { design, code, runs = [], moreRuns = [], strict = false, allowsExamples = false, facade } = question;
  if (design.every((diagram) => elementsOf(diagram).length === 0)) {
    return { diagrams: [], counts: countAgreements([]), findings: [emptyDesign(design[0] ?? code)] };
  }
  const index = new ClassIndex(code);
  const whole = runs.filter(({ stubs }) => stubs.length === 0);
  const cutShort =
    runs.find(({ stubs }) => stubs.length > 0) ?? runs.find(({ failure, isSkipped }) => failure ?? isSkipped);
  const [views, sequences] = [ofKind(design, 'class'), ofKind(design, 'sequence')];
  const recordings = question.runs && { runs: [...whole, ...moreRuns], isCutShort: cutShort !== undefined };
  const classes = views.length > 0 ? compareClasses(views, index, { strict, facade, recordings }) : undefined;
  const behaviour: Behaviour = {
    code: index,
    drift: classes?.drift ?? NO_DRIFT,
    runs: whole,
    moreRuns,
    indexesFor: indexerOf(whole, index, classes?.drift ?? NO_DRIFT),
    sequences,
    cutShort,
    strict,
    allowsExamples,
  };
  const judged = [
    ...sequences.map((diagram) => compareSequence(diagram, behaviour)),
    ...ofKind(design, 'state').map((diagram) => compareStates(diagram, behaviour)),
    ...ofKind(design, 'object').map((diagram) => compareObjects(diagram, behaviour)),
  ];
  const diagrams = [...(classes ? [classes.compared] : []), ...withFindings(judged)];
  // Where runs were asked for and none came to an end, a finding says so already.
  const results =
    whole.length > 0 || !question.runs ? [...(classes?.results ?? []), ...judged.flatMap((each) => each.results)] : [];
  return {
    diagrams,
    counts: countAgreements(diagrams.map(({ marked }) => marked)),
    findings: [
      ...failuresOf(runs),
      ...diagrams.flatMap(({ findings }) => findings),
      ...(views.length === 0 ? design.slice(0, 1).map(noClasses) : []),
      ...uncheckedNote(results),
    ],
  };
}

function withFindings(judged: readonly JudgedDiagram[]): ComparedDiagram[] {
  const shown = onePerCause(judged.flatMap(({ reports }) => reports));
  return judged.map(({ design, reports, results, ...rest }) => ({
    ...rest,
    designs: [design],
    counts: countAgreements([rest.marked]),
    claims: countClaims(rest.marked, results),
    findings: reports.flatMap((report) => shown.get(report) ?? []),
  }));
}

/** One line that stops several runs is one finding. */
function failuresOf(runs: readonly Run[]): Finding[] {
  const failures = runs.flatMap(({ failure, name }) => (failure ? failureFinding(failure, name) : []));
  return [...distinctBy(failures, ({ rule, file, line }) => `${rule} ${file}:${line}`), ...skippedFindings(runs)];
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

/** It has no evidence, since no line of the design is to blame. */
function noClasses(diagram: Diagram): Finding {
  const message = 'The design has no class diagram, so the classes of the code are not checked';
  return { rule: 'not-checked', severity: 'note', subject: 'classes', message, ...placeOf(diagram), evidence: [] };
}
