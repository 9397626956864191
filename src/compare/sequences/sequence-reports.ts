import { CONSTRUCTOR } from '../../model/class-diagram.js';
import type { EvidenceLine } from '../../model/finding.js';
import { placeOf } from '../../model/place.js';
import type { Call } from '../../model/run.js';
import { allMessages } from '../../model/sequence-diagram.js';
import type { Behaviour, Report } from '../behaviour.js';
import { atCall } from '../claims/result.js';
import { CHANGE_ONE, finding, gapSeverity, inCode, inDesign } from '../findings.js';
import { arrowText, type Claim, subjectOf } from './claims.js';
import { type Difference, goesToTwin } from './difference.js';
import type { Gap } from './match-diagram.js';
import { laterPass } from './passes.js';
import { matchesOf } from './progress.js';
import type { RunIndex } from './run-index.js';

/** Drawn this, the code did that. */
export function differenceReport(difference: Difference, { code }: Behaviour): Report {
  const { claim } = difference;
  const subject = subjectOf(claim);
  const drawn = inDesign(claim.message, arrowText(claim.message));
  const root = code.lineage(claim.receiver.className ?? '').at(-1)?.name ?? claim.receiver.name;
  if (difference.kind === 'never-called') {
    const message = `${subject} is never called in any run, so the sequence that starts with it does not hold`;
    const fix = 'Make the code send it. If it does already, add a scenario that leads to this call.';
    const evidence = [drawn, ...declarationOf(claim, code)] as const;
    return {
      finding: finding('not-exercised', 'error', { subject, message, evidence, fix }),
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
  const overtaken = difference.kind === 'order' && overtakenBy(difference.call, difference);
  const message = overtaken
    ? `The design has ${subjectOf(overtaken)} and then ${subject}, but the code has them the other way round`
    : `${opening}, but in the code ${insteadInWords(difference, difference.call)}`;
  const fix = goesToTwin(difference)
    ? `A lifeline is one object. Draw this message to a second ${claim.receiver.name} lifeline, or change the code.`
    : CHANGE_ONE;
  return { finding: finding('different', 'error', { subject, message, evidence, fix }), cause };
}

function declarationOf({ receiver, codeName }: Claim, code: Behaviour['code']): EvidenceLine[] {
  const declarations = code
    .meantBy(receiver.className ?? '')
    .flatMap(({ name }) => code.family(name))
    .flatMap((owner) =>
      owner.operations
        .filter(({ name }) => name === codeName)
        .map((found) => inCode(found, `${owner.name}.${codeName}`)),
    );
  return declarations.slice(0, 1);
}

function whatRan(difference: Difference): EvidenceLine {
  const { index } = difference.matcher;
  const inRun = `, in the run "${index.run.name}"`;
  if (difference.kind === 'not-sent' && difference.frame) {
    const { frame, call, claim } = difference;
    const elsewhere = frame.calls.find(({ kind, operation }) => kind === 'function' && operation === claim.codeName);
    const further = call ? `goes on to ${calledName(call, index)}` : 'makes no further call';
    const next = elsewhere ? `calls ${elsewhere.subject}, which has no lifeline` : further;
    return { ...atCall(frame, index.run, `${calledName(frame, index)} ${next}${inRun}`), ...placeOf(frame) };
  }
  if (difference.kind === 'not-sent' || difference.kind === 'never-called')
    return inCode(index.run, `no such call follows${inRun}`);
  const { call } = difference;
  const sender = index.senderOf(call)?.className ?? 'the script';
  return atCall(call, index.run, `${sender} calls ${calledName(call, index)}${inRun}`);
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
  const overtaken = overtakenBy(call, difference);
  if (overtaken) return `that comes before ${subjectOf(overtaken)}`;
  const previous = progress.pass.findLast((match) => match.claim.sender === claim.sender);
  return previous && !laterPass(previous.call, call, index)
    ? `that is not in the same loop as ${subjectOf(previous.claim)}`
    : 'that comes only in the next pass of the loop';
}

/** The first message that is drawn above this call's, and that the code sends after it. */
function overtakenBy(call: Call, { progress }: Difference): Claim | undefined {
  return matchesOf(progress).find((match) => match.call.id > call.id)?.claim;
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
    fix: redirected
      ? 'If the code is right, draw the call as it goes there. If that is another branch, add a scenario that takes this one.'
      : 'Add a scenario that takes this branch. If one should already, the code does not send its messages.',
  });
  return { finding: report, awaits: inside.map(({ operation }) => operation) };
}

function calledName(call: Call, index: RunIndex): string {
  return `${index.receiverOf(call)?.className}.${call.operation}`;
}
