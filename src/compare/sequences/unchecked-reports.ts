import type { SequenceDiagram } from '../../model/sequence-diagram.js';
import { nameOf, type Behaviour, type Report } from '../behaviour.js';
import type { ClaimResult } from '../claims/result.js';
import { finding, gapSeverity, inDesign } from '../findings.js';
import { arrowText, subjectOf, type Claim } from './claims.js';

const WHY_UNOBSERVABLE = {
  prose: ['its label names no operation', 'To have it checked, label it with an operation, as in "save(order)".'],
  'plain field': ['a plain field meets it, and reading or writing a field is not a call', undefined],
  'leaves the code': ['it goes to an actor or out of the diagram', undefined],
  'no class': [
    'no run has an object of its type that the code made, as a class or as a literal with operations',
    undefined,
  ],
  'outside function': ['a function from outside the code meets it, and a run does not show such calls', undefined],
  library: ["it goes to a collection or to a library's class, and a run does not show such calls", undefined],
} as const;

/** An error, since a longer run must never be a way to pass. */
export function gaveUpReport(diagram: SequenceDiagram): Report {
  const subject = diagram.title ?? 'sequence diagram';
  const message = `${nameOf(diagram)} is not checked in full: the search reached its limit in one run`;
  const fix = 'Use a shorter scenario, or split the diagram.';
  return {
    finding: finding('not-checked', 'error', {
      subject,
      message,
      evidence: [inDesign(diagram, subject)],
      fix,
    }),
  };
}

/** The diagram may well be true of the values that it draws. Nobody has tried them. */
export function unusedExampleReport({ element, subject, text }: ClaimResult): Report {
  return {
    finding: finding('not-checked', 'warning', {
      subject,
      message: `No run that goes as drawn gives ${text} to ${subject}, so the values in this sequence are not checked`,
      evidence: [inDesign(element, text)],
      fix: 'Add a scenario with these values, or draw those of a scenario that you have.',
    }),
  };
}

/** A note on each thing in a diagram that no run can show, and a warning when there is nothing else. */
export function uncheckedReports(diagram: SequenceDiagram, claims: readonly Claim[], { strict }: Behaviour): Report[] {
  const messages = claims.flatMap((claim) => {
    if (!claim.unobservable) return [];
    const [why, fix] = WHY_UNOBSERVABLE[claim.unobservable];
    const subject = claim.message.operation ? subjectOf(claim) : claim.receiver.name;
    const text = arrowText(claim.message);
    return finding('not-checked', 'note', {
      subject,
      message: `The message "${claim.message.label || text}" is not checked: ${why}`,
      evidence: [inDesign(claim.message, text)],
      fix,
    });
  });
  const subject = diagram.title ?? 'sequence diagram';
  const nothing = finding('not-checked', gapSeverity(strict), {
    subject,
    message: `${nameOf(diagram)} has no message that a run could show, so it is not checked`,
    evidence: [inDesign(diagram, subject)],
    fix: 'Draw at least one call of an operation on an object.',
  });
  return [...messages, ...(messages.length === claims.length ? [nothing] : [])].map((each) => ({
    finding: each,
  }));
}
