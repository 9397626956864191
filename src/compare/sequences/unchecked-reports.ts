import { LIMITS } from '../../model/limits.js';
import { allSteps, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { nameOf, type Behaviour, type Report } from '../behaviour.js';
import { finding, gapSeverity, inDesign } from '../findings.js';
import { arrowText, subjectOf, type Claim } from './claims.js';

const WHY_UNOBSERVABLE = {
  prose: ['its label names no operation', 'To have it checked, label it with an operation, as in "save(order)".'],
  'plain field': ['a plain field meets it, and reading or writing a field is not a call', undefined],
  'leaves the code': ['it goes to an actor or out of the diagram', undefined],
  'no class': ['no class implements its interface, and a run does not show calls to an object literal', undefined],
} as const;

export function gaveUpReport(diagram: SequenceDiagram, { strict }: Behaviour): Report {
  const subject = diagram.title ?? 'sequence diagram';
  const message = `${nameOf(diagram)} is not checked in full: the search reached its limit of ${LIMITS.matchingSteps} steps in one run`;
  const fix = 'Use a shorter scenario, or split the diagram.';
  return {
    finding: finding('not-checked', gapSeverity(strict), {
      subject,
      message,
      evidence: [inDesign(diagram, subject)],
      fix,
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
  const references = allSteps(diagram.steps).flatMap((step) =>
    step.kind === 'ref'
      ? finding('not-checked', 'note', {
          subject: step.text,
          message: `What "ref ${step.text}" stands for is not checked here`,
          evidence: [inDesign(step, step.text)],
        })
      : [],
  );
  const subject = diagram.title ?? 'sequence diagram';
  const nothing = finding('not-checked', gapSeverity(strict), {
    subject,
    message: `${nameOf(diagram)} has no message that a run could show, so it is not checked`,
    evidence: [inDesign(diagram, subject)],
    fix: 'Draw at least one call of an operation on an object.',
  });
  return [...messages, ...references, ...(messages.length === claims.length ? [nothing] : [])].map((each) => ({
    finding: each,
  }));
}
