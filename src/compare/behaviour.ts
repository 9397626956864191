import type { ClassIndex } from '../model/class-index.js';
import type { ComparedDiagram } from '../model/comparison.js';
import type { Diagram } from '../model/diagram.js';
import type { Finding } from '../model/finding.js';
import { distinctBy, groupBy } from '../model/lists.js';
import type { Run } from '../model/run.js';
import type { SequenceDiagram } from '../model/sequence-diagram.js';
import type { ClaimResult } from './claims/result.js';
import type { Drift } from './drift.js';
import { finding, gapSeverity, inCode, inDesign } from './findings.js';
import type { RunIndex } from './sequences/run-index.js';

/** What a sequence, a state diagram or an object diagram is held against. */
export interface Behaviour {
  readonly code: ClassIndex;
  readonly drift: Drift;
  /** The runs that reached no stub. */
  readonly runs: readonly Run[];
  /** Further runs, in which a guard must be true too. What else they do need not be drawn. */
  readonly moreRuns: readonly Run[];
  /** A run that a stub or a failure cut short. While there is one, that something never happened proves nothing. */
  readonly cutShort: Run | undefined;
  readonly strict: boolean;
  /** Whether an actor in a sequence may send example values that no run has. */
  readonly allowsExamples: boolean;
  /** The runs as one sequence sees them. */
  readonly indexesFor: (diagram: SequenceDiagram) => readonly RunIndex[];
  /** Every sequence of the design, for a `ref` to name. */
  readonly sequences: readonly SequenceDiagram[];
}

/** A finding, with what it takes to tell whether another diagram has found the same thing. */
export interface Report {
  readonly finding: Finding;
  /** The same text for findings with the same cause. */
  readonly cause?: string;
  /** The operations that this difference may have kept from being called. */
  readonly prevents?: readonly string[];
  /** For something that never happened: the operations that it would have begun with. */
  readonly awaits?: readonly string[];
}

export interface JudgedDiagram extends Pick<ComparedDiagram, 'witness' | 'moment' | 'subject' | 'calls'> {
  readonly design: Diagram;
  readonly marked: Diagram;
  readonly holds: boolean;
  readonly reports: readonly Report[];
  readonly results: readonly ClaimResult[];
}

export function nameOf({ title, kind }: Diagram): string {
  return title ? `"${title}"` : `The ${kind} diagram`;
}

/** Why a diagram has no verdict: nothing was run, or a run was cut short. With the few words that annotate it. */
export function undecided(diagram: Diagram, { cutShort, strict }: Behaviour): { report: Report; detail: string } {
  const subject = diagram.title ?? `${diagram.kind} diagram`;
  const drawn = inDesign(diagram, subject);
  const stub = cutShort?.stubs[0];
  if (stub) {
    const note = finding('not-started', 'note', {
      subject: stub.subject,
      message: `${nameOf(diagram)} is not started: the run "${cutShort.name}" reached ${stub.subject}, which is a stub`,
      evidence: [drawn, inCode(stub, `${stub.subject} is a stub`)],
      fix: `Write the body of ${stub.subject}.`,
    });
    return { report: { finding: note }, detail: 'not started' };
  }
  if (cutShort) {
    const message = `${nameOf(diagram)} is not checked in full, because the run "${cutShort.name}" stopped early`;
    return {
      report: { finding: finding('not-checked', 'note', { subject, message, evidence: [drawn] }) },
      detail: 'a run stopped early',
    };
  }
  const warning = finding('not-checked', gapSeverity(strict), {
    subject,
    message: `${nameOf(diagram)} is not checked, because no code was run`,
    evidence: [drawn],
    fix: 'Write a scenario that runs the code. For compare, name its script with --run.',
  });
  return { report: { finding: warning }, detail: 'not run' };
}

/**
 * The finding to show for each report that does not merely repeat another. The first report of a cause stands for
 * the rest, and gains their places in the design.
 */
export function onePerCause(reports: readonly Report[]): Map<Report, Finding> {
  const prevented = new Set(reports.flatMap(({ prevents = [] }) => prevents));
  const own = reports.filter(({ awaits = [] }) => !awaits.some((operation) => prevented.has(operation)));
  const groups = [...groupBy(own, (report) => report.cause ?? report).values()];
  return new Map(
    groups.map(([first, ...repeats]) => {
      const places = repeats.flatMap(
        (report) => report.finding.evidence?.filter(({ label }) => label === 'design') ?? [],
      );
      const evidence = distinctBy(
        [...(first.finding.evidence ?? []), ...places],
        ({ file, line, text }) => `${file}:${line}:${text}`,
      );
      return [first, { ...first.finding, evidence }];
    }),
  );
}
