import type { Mark } from '../../model/element.js';
import {
  allMessages,
  allSteps,
  isMessage,
  type Branch,
  type Message,
  type SequenceDiagram,
} from '../../model/sequence-diagram.js';
import { undecided, type Behaviour, type JudgedDiagram, type Report } from '../behaviour.js';
import { distinctBy } from '../lists.js';
import { claimsOf, type Claim } from './claims.js';
import { differenceAt } from './difference.js';
import { markSequence, type Surprise } from './mark-sequence.js';
import { matchDiagram, type Matching } from './match-diagram.js';
import { Matcher } from './matcher.js';
import { isExcused, obstacleTo, renamingIn } from './obstacles.js';
import { matchesOf } from './progress.js';
import type { RunIndex } from './run-index.js';
import type { DeadEnd } from './search.js';
import {
  differenceReport,
  gaveUpReport,
  insteadInWords,
  uncheckedReports,
  unenteredReport,
} from './sequence-reports.js';

/** What to say and show about one dead end. */
interface Account {
  readonly message: Message;
  readonly mark: Mark;
  readonly report?: Report;
  readonly surprise?: Surprise;
}

/** Holds one sequence diagram against the runs. */
export function compareSequence(
  design: SequenceDiagram,
  indexes: readonly RunIndex[],
  behaviour: Behaviour,
): JudgedDiagram {
  const byMessage = claimsOf(design, behaviour);
  const claims = [...byMessage.values()];
  const branches = branchesOf(design);
  const matching = matchDiagram({
    steps: design.steps,
    claims: byMessage,
    matchers: indexes.map((index) => new Matcher(index, behaviour.code, branches)),
    isHopeless: (claim) => obstacleTo(claim, behaviour) !== undefined,
  });
  const { readings, unentered, hasGivenUp } = matching;
  const deadEnds = distinctBy(matching.deadEnds, ({ claim }) => claim);
  const isComplete = readings.length > 0 && deadEnds.length + unentered.length === 0;
  const doubt = !isComplete && (behaviour.cutShort || indexes.length === 0) ? undecided(design, behaviour) : undefined;

  const accounts = doubt ? [] : deadEnds.map((deadEnd) => accountOf(deadEnd, claims, behaviour));
  const met = new Set(
    [...readings, ...(doubt ? [] : deadEnds)].flatMap(({ progress }) => matchesOf(progress).map(({ claim }) => claim)),
  );
  const skipped = new Set(unentered.flatMap(({ branch }) => allMessages(branch.steps)));
  const whyUnchecked = (claim: Claim): string =>
    claim.unobservable ?? doubt?.detail ?? (skipped.has(claim.message) ? 'not exercised' : 'not reached');
  const marks = new Map([
    ...claims.map((claim): [Message, Mark] => [
      claim.message,
      met.has(claim) ? markOfMet(claim) : { verdict: 'unchecked', detail: whyUnchecked(claim) },
    ]),
    ...accounts.map(({ message, mark }): [Message, Mark] => [message, mark]),
  ]);

  const gaps = unentered.filter(
    ({ branch }) => !claims.some((claim) => branch.steps.includes(claim.message) && isExcused(claim, behaviour)),
  );
  const reports = [
    ...(doubt ? [doubt.report] : gaps.map((option) => unenteredReport(option, claims, behaviour))),
    ...accounts.flatMap(({ report }) => report ?? []),
    ...(hasGivenUp ? [gaveUpReport(design, behaviour)] : []),
    ...uncheckedReports(design, claims, behaviour),
  ];
  const isAsDrawn = deadEnds.length === 0 && !hasGivenUp && !doubt && gaps.length === unentered.length;
  return {
    design,
    marked: markSequence(
      design,
      marks,
      accounts.flatMap(({ surprise }) => surprise ?? []),
    ),
    holds: isAsDrawn && met.size > 0 && ![...met].some(renamingIn),
    reports,
    witness: witnessOf(matching),
  };
}

function accountOf(deadEnd: DeadEnd, claims: readonly Claim[], behaviour: Behaviour): Account {
  const { claim } = deadEnd;
  const { message } = claim;
  if (isExcused(claim, behaviour)) return { message, mark: { verdict: 'only-in-design', detail: 'see the classes' } };

  const difference = differenceAt(deadEnd, claims);
  const obstacle = obstacleTo(claim, behaviour);
  // That the call goes to another object says more than that this one has no such operation.
  const isRedirected = difference.kind === 'other-receiver' && !obstacle?.cause?.startsWith('class');
  const found = obstacle && !isRedirected ? obstacle : differenceReport(deadEnd, difference, behaviour);
  const prevents =
    found.awaits || difference.kind === 'order' ? [] : claims.slice(claim.order).map(({ operation }) => operation);
  const report = { ...found, prevents };

  if (difference.kind === 'never-called' && !obstacle)
    return { message, report, mark: { verdict: 'only-in-design', detail: 'never called' } };
  if (difference.kind === 'never-called' || difference.kind === 'not-sent')
    return { message, report, mark: { verdict: 'only-in-design' } };
  if (difference.kind !== 'order')
    return { message, report, mark: { verdict: 'only-in-design' }, surprise: { deadEnd, call: difference.call } };
  return {
    message,
    report,
    mark: { verdict: 'different', detail: `code: ${insteadInWords(deadEnd, 'order', difference.call)}` },
  };
}

function markOfMet(claim: Claim): Mark {
  const renaming = renamingIn(claim);
  return renaming ? { verdict: 'different', detail: `code: ${renaming}` } : { verdict: 'both' };
}

function branchesOf({ steps }: SequenceDiagram): Map<Message, Branch> {
  const branches = allSteps(steps).flatMap((step) => (step.kind === 'fragment' ? step.branches : []));
  return new Map(branches.flatMap((branch) => branch.steps.filter(isMessage).map((message) => [message, branch])));
}

function witnessOf({ readings, deadEnds }: Matching): JudgedDiagram['witness'] {
  const [witness] = [...deadEnds, ...readings].flatMap(({ matcher, progress }) =>
    matchesOf(progress)
      .slice(0, 1)
      .map(({ call }) => ({ run: matcher.index.run.name, call: call.id })),
  );
  return witness;
}
