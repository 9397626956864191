import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { Evidence } from '../../model/finding.js';
import type { Call } from '../../model/run.js';
import { allMessages, allSteps, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { LIMITS } from '../../model/limits.js';
import { nameOf, type Behaviour, type Report } from '../behaviour.js';
import { CHANGE_ONE, finding, gapSeverity, inCode, inDesign } from '../findings.js';
import { arrowText, subjectOf, type Claim } from './claims.js';
import { goesToTwin, type Difference } from './difference.js';
import type { Gap } from './match-diagram.js';
import { matchesOf } from './progress.js';
import type { RunIndex } from './run-index.js';

const WHY_UNOBSERVABLE = {
  prose: ['its label names no operation', 'To have it checked, label it with an operation, as in "save(order)".'],
  'plain field': ['a plain field meets it, and reading or writing a field is not a call', undefined],
  'leaves the code': ['it goes to an actor or out of the diagram', undefined],
  'no class': ['no class implements its interface, and a run does not show calls to an object literal', undefined],
} as const;

/** Drawn this, the code did that. */
export function differenceReport(difference: Difference, { code }: Behaviour): Report {
  const { claim } = difference;
  const subject = subjectOf(claim);
  const drawn = inDesign(claim.message, arrowText(claim.message));
  const root = code.lineage(claim.receiver.className ?? '').at(-1)?.name ?? claim.receiver.name;
  if (difference.kind === 'never-called') {
    const message = `${subject} is never called in any run, so the sequence that starts with it does not hold`;
    const fix = 'Add a scenario that leads to this call, or make the code send it.';
    return {
      finding: finding('not-exercised', 'error', { subject, message, evidence: [drawn], fix }),
      cause: `never ${subject}`,
      awaits: [claim.operation],
    };
  }
  const evidence = [drawn, whatRan(difference)] as const;
  const action = claim.operation === CONSTRUCTOR ? `creates ${claim.receiver.name}` : `calls ${subject}`;
  const opening = `${claim.sender.name} ${action} in the design`;
  const senderRoot = code.lineage(claim.sender.className ?? '').at(-1)?.name;
  const cause = `call ${senderRoot} ${root}.${claim.operation}`;
  if (difference.kind === 'not-sent') {
    const message = `${opening}, but the code makes no such call there`;
    const fix = 'Make the call, or remove the message. If it happens only sometimes, add a scenario in which it does.';
    return { finding: finding('only-in-design', 'error', { subject, message, evidence, fix }), cause };
  }
  const message = `${opening}, but in the code ${insteadInWords(difference, difference.call)}`;
  const fix = goesToTwin(difference)
    ? `A lifeline is one object. Draw this message to a second ${claim.receiver.name} lifeline, or change the code.`
    : CHANGE_ONE;
  return { finding: finding('different', 'error', { subject, message, evidence, fix }), cause };
}

function whatRan(difference: Difference): Evidence {
  const { index } = difference.matcher;
  const inRun = `, in the run "${index.run.name}"`;
  if (difference.kind === 'not-sent' && difference.frame) {
    const { frame, call } = difference;
    const next = call ? `goes on to ${calledName(call, index)}` : 'makes no further call';
    return inCode(frame, `${calledName(frame, index)} ${next}${inRun}`);
  }
  if (difference.kind === 'not-sent' || difference.kind === 'never-called')
    return inCode(index.run, `no such call follows${inRun}`);
  const { call } = difference;
  const sender = index.senderOf(call)?.className ?? 'the script';
  return inCode(call.site ?? call, `${sender} calls ${calledName(call, index)}${inRun}`);
}

/** Finishes the sentence "In the code…". */
export function insteadInWords(difference: Difference, call: Call): string {
  const { kind, claim, progress, matcher } = difference;
  const { index } = matcher;
  const another = (className: string | undefined, expected: string): string =>
    className === expected ? `another ${className}` : (className ?? 'the script');
  const receiver = goesToTwin(difference) ? `another ${claim.receiver.name}` : index.receiverOf(call)?.className;
  if (kind === 'other-receiver')
    return call.kind === 'constructor' ? `it creates ${receiver}` : `the call goes to ${receiver}`;
  if (kind === 'other-operation') return `it calls ${call.operation} instead`;
  if (kind === 'other-sender') {
    const sender = index.senderOf(call);
    const isSameSender = sender !== undefined && matcher.canBe(claim.sender, sender, progress);
    return isSameSender
      ? 'the call is made inside another one'
      : `the call comes from ${another(sender?.className, claim.sender.name)}`;
  }
  const overtaken = matchesOf(progress).find((match) => match.call.id > call.id);
  return overtaken ? `that comes before ${subjectOf(overtaken.claim)}` : 'that comes only in the next pass of the loop';
}

export function unenteredReport(
  { fragment, branch, instead }: Gap,
  claims: readonly Claim[],
  behaviour: Behaviour,
): Report {
  if (instead && goesToTwin(instead)) return differenceReport(instead, behaviour);
  const messages = allMessages(branch.steps);
  const inside = claims.filter(({ message, unobservable }) => !unobservable && messages.includes(message));
  const keyword = branch === fragment.branches[0] ? fragment.operator : 'else';
  const heading = `${keyword} ${branch.guard}`.trim();
  const subject = inside[0] ? subjectOf(inside[0]) : heading;
  const redirected = instead?.kind === 'other-receiver' ? `: in the code ${insteadInWords(instead, instead.call)}` : '';
  const report = finding('not-exercised', gapSeverity(behaviour.strict), {
    subject,
    message: `No run enters "${heading}", so its call of ${subject} is not exercised${redirected}`,
    evidence: [inDesign(branch, heading), ...(instead ? [whatRan(instead)] : [])],
    fix: 'Add a scenario that takes this branch. If one should already, the code does not send its messages.',
  });
  return { finding: report, awaits: inside.map(({ operation }) => operation) };
}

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

function calledName(call: Call, index: RunIndex): string {
  return `${index.receiverOf(call)?.className}.${call.operation}`;
}
