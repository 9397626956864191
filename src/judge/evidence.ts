// All that is known of a submission, as plain data. gather/ reads and runs to get it, and stages/ judge it with no I/O.
import { join } from 'node:path';
import type { Bulk } from '../code/bulk.js';
import type { Dispatch } from '../code/dispatch.js';
import type { CodeModel } from '../code/extract/extract-classes.js';
import type { TestOutline } from '../code/test-titles.js';
import { mergeViews } from '../compare/classes/merge-views.js';
import { pairClasses } from '../compare/classes/pair-classes.js';
import { compare } from '../compare/compare.js';
import type { Hint } from '../course/hints.js';
import type { Submission } from '../course/submission.js';
import type { ClassDiagram, Classifier } from '../model/class-diagram.js';
import { ClassIndex } from '../model/class-index.js';
import type { Comparison } from '../model/comparison.js';
import { type Design, diagramsOf } from '../model/design.js';
import { type Diagram, ofKind } from '../model/diagram.js';
import type { Finding } from '../model/finding.js';
import { keeping } from '../model/forms.js';
import type { Mutation, Trial } from '../model/mutation.js';
import { FACADE } from '../model/names.js';
import type { Run } from '../model/run.js';
import type { TestResult } from '../model/test-result.js';

/** What can be told of a submission without running it. */
export interface Reading {
  readonly submission: Submission;
  readonly design: Design;
  readonly code: Omit<CodeModel, 'compiled'>;
}

/** A submission read, its scenarios run, and the two compared. That is enough for its pictures. */
export interface Examination extends Reading {
  readonly runs: readonly Run[];
  readonly comparison: Comparison;
}

/** A file of the chapter's unit tests. */
export interface SuppliedFile extends TestOutline {
  readonly file: string;
}

export interface Evidence extends Examination {
  /** The mistakes of notation in the design. */
  readonly review: readonly Finding[];
  /** The results of the tests in the submission's folder, and of the chapter's. */
  readonly own: readonly TestResult[];
  readonly acceptance: readonly TestResult[];
  /** How much code the chapter's tests ran in each of the student's operations. */
  readonly bulks: readonly Bulk[];
  /** The same, for the tests that the student wrote. */
  readonly ownBulks: readonly Bulk[];
  /** The lines that they have written in decisions.md. */
  readonly decisions: readonly { readonly text: string; readonly line: number }[];
  /** Which of those operations only pass calls on, and which choose by kind. */
  readonly dispatch: readonly Dispatch[];
  /** The chapter's unit tests, which never count as the student's own. */
  readonly chapterTests: readonly SuppliedFile[];
  /** The unit tests that the student was given, and must keep or replace. */
  readonly givenTests: readonly SuppliedFile[];
  readonly hints: readonly Hint[];
  /** Where the design is to be changed: what it began from, unless that has been lost. */
  readonly before?: { readonly design: readonly Diagram[]; readonly code: ClassDiagram };
  /** Where the design is to be fixed: the chapter's two versions of it. */
  readonly clinic?: { readonly faulty: readonly Diagram[]; readonly correct: readonly Diagram[] };
}

/** The second round of evidence: what the tests made of mutations of the code. */
export interface Trials {
  readonly mutations: readonly Mutation[];
  /** Emptied operations, against the chapter's tests. Absent if they were not tried. One that is not here is not known to matter. */
  readonly ofOperations?: readonly Trial[];
  /** Slips, against the student's own tests. Absent if they were not tried. */
  readonly ofSlips?: readonly Trial[];
}

/** The code's classes, with those of its literals, aliases and modules that the class diagrams draw. */
export function drawnCode({ design, code }: Pick<Reading, 'design' | 'code'>): ClassDiagram {
  return keeping(code.diagram, drawnIn(design, code.diagram));
}

/** Tells which of the code's boxes a design draws. */
export function drawnIn(design: Design, code: ClassDiagram): (box: Classifier) => boolean {
  const drawn = new ClassIndex(mergeViews(ofKind(diagramsOf(design), 'class')));
  const paired = new Set([...pairClasses(drawn, new ClassIndex(code)).values()].map(({ name }) => name));
  return ({ name }) => paired.has(name);
}

/** A student may leave details undrawn. The chapter's own design, and one that is to be fixed, must be whole. */
export function compareWith(
  { submission, code }: Reading,
  design: readonly Diagram[],
  runs: readonly Run[] = [],
  moreRuns: readonly Run[] = [],
): Comparison {
  const strict = submission.side === 'reference' || submission.chapter.rules.design === 'fixed';
  const facade = join(submission.code, FACADE);
  return compare({ design, code: code.diagram, runs, moreRuns, strict, allowsExamples: !strict, facade });
}
