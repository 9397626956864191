import type { Annotation, Element } from '../../model/element.js';
import { distinctBy } from '../../model/lists.js';
import { allMessages, type Message, type SequenceDiagram } from '../../model/sequence-diagram.js';
import { type Behaviour, type JudgedDiagram, type Report, undecided } from '../behaviour.js';
import { annotateClaims, falseClaim, NO_RUN_GETS_THERE } from '../claims/result.js';
import { annotateSequence, type Surprise } from './annotate-sequence.js';
import { type Claim, claimsOf } from './claims.js';
import { type Difference, differenceAt, goesToTwin } from './difference.js';
import { withGuardsAsFragments } from './guarded-messages.js';
import { matchDiagram } from './match-diagram.js';
import { Matcher } from './matcher.js';
import { isExcused, renamingIn, unknownClass, unknownOperation } from './obstacles.js';
import { matchesOf } from './progress.js';
import type { Attempt } from './search.js';
import { differenceReport, insteadInWords, unenteredReport } from './sequence-reports.js';
import { gaveUpReport, uncheckedReports, unusedExampleReport } from './unchecked-reports.js';
import { checkValues } from './values/check-values.js';
import { Names } from './values/names.js';

/** What to say and show about one dead end. */
interface Account {
  readonly message: Message;
  readonly mark: Annotation;
  readonly report?: Report;
  readonly surprise?: Surprise;
}

/** Holds one sequence diagram against the runs. */
export function compareSequence(design: SequenceDiagram, behaviour: Behaviour): JudgedDiagram {
  const indexes = behaviour.indexesFor(design);
  const byMessage = claimsOf(design, behaviour);
  const claims = [...byMessage.values()];
  const steps = withGuardsAsFragments(design.steps, byMessage);
  const matchers = indexes.map((index) => new Matcher(index, behaviour.code, steps));
  const matching = matchDiagram({
    steps,
    claims: byMessage,
    matchers,
    isHopeless: (claim) => Boolean(unknownClass(claim, behaviour) ?? unknownOperation(claim, behaviour)),
  });
  const diagram = { ...design, steps };
  const drawing = { diagram, claims: byMessage, names: new Names(diagram, claims), behaviour };
  const values = checkValues(drawing, matching.readings.length > 0 ? matchers : []);
  const { readings, unentered } = matching;
  const hasGivenUp = matching.hasGivenUp || values.hasGivenUp;
  const deadEnds = distinctBy(matching.deadEnds, ({ claim }) => claim);
  const isComplete = readings.length > 0 && deadEnds.length + unentered.length === 0;
  const doubt = !isComplete && (behaviour.cutShort || indexes.length === 0) ? undecided(design, behaviour) : undefined;

  const accounts = doubt
    ? []
    : deadEnds.map((deadEnd) => accountOf(differenceAt(deadEnd, claims, matchers), claims, behaviour));
  const met = new Set(
    [...readings, ...(doubt ? [] : deadEnds)].flatMap(({ progress }) => matchesOf(progress).map(({ claim }) => claim)),
  );
  const skipped = new Set(unentered.flatMap(({ branch }) => allMessages(branch.steps)));
  const whyUnchecked = (claim: Claim): string =>
    claim.unobservable ?? doubt?.detail ?? (skipped.has(claim.message) ? 'not exercised' : NO_RUN_GETS_THERE);
  const strays = doubt ? [] : unentered.flatMap(({ instead }) => (instead && goesToTwin(instead) ? instead : []));
  const annotations = new Map<Element, Annotation>([
    ...claims.map((claim): [Message, Annotation] => [
      claim.message,
      met.has(claim) ? annotationOfMet(claim) : { verdict: 'unchecked', detail: whyUnchecked(claim) },
    ]),
    ...strays.map(({ claim }): [Message, Annotation] => [
      claim.message,
      { verdict: 'different', detail: `code: another ${claim.receiver.name}` },
    ]),
    ...accounts.map(({ message, mark }): [Message, Annotation] => [message, mark]),
  ]);
  annotateClaims(annotations, values.results);
  const falsehoods = values.results.flatMap(falseClaim);

  const gaps = unentered.filter(
    ({ branch }) => !claims.some((claim) => branch.steps.includes(claim.message) && isExcused(claim, behaviour)),
  );
  const reports = [
    ...(doubt ? [doubt.report] : gaps.map((option) => unenteredReport(option, claims, behaviour))),
    ...accounts.flatMap(({ report }) => report ?? []),
    ...falsehoods.map((finding) => ({ finding })),
    ...(behaviour.allowsExamples ? values.unusedExamples.map(unusedExampleReport) : []),
    ...(hasGivenUp ? [gaveUpReport(design)] : []),
    ...uncheckedReports(design, claims, behaviour),
  ];
  const isAsDrawn =
    deadEnds.length + strays.length + falsehoods.length === 0 &&
    !hasGivenUp &&
    !doubt &&
    gaps.length === unentered.length;
  return {
    design,
    marked: annotateSequence(
      design,
      annotations,
      accounts.flatMap(({ surprise }) => surprise ?? []),
    ),
    holds: isAsDrawn && met.size > 0 && ![...met].some(renamingIn),
    reports,
    results: values.results,
    calls: values.calls,
    witness: witnessOf([...matching.deadEnds, ...(values.reading ? [values.reading] : []), ...readings]),
  };
}

function accountOf(difference: Difference, claims: readonly Claim[], behaviour: Behaviour): Account {
  const { claim, kind } = difference;
  const { message } = claim;
  const absent: Annotation = { verdict: 'only-in-design' };
  if (isExcused(claim, behaviour)) return { message, mark: { ...absent, detail: 'see the classes' } };

  // That the call goes to another object says more than that this one has no such operation.
  const obstacle =
    unknownClass(claim, behaviour) ?? (kind === 'other-receiver' ? undefined : unknownOperation(claim, behaviour));
  const found = obstacle ?? differenceReport(difference, behaviour);
  const prevents = found.awaits || kind === 'order' ? [] : claims.slice(claim.order).map(({ operation }) => operation);
  const report = { ...found, prevents };

  switch (difference.kind) {
    case 'never-called':
      return { message, report, mark: { ...absent, detail: 'never called' } };
    case 'not-sent':
      return { message, report, mark: absent };
    case 'order':
      return {
        message,
        report,
        mark: { verdict: 'different', detail: `code: ${insteadInWords(difference, difference.call)}` },
      };
    default:
      return { message, report, mark: absent, surprise: difference };
  }
}

function annotationOfMet(claim: Claim): Annotation {
  const renaming = renamingIn(claim);
  return renaming ? { verdict: 'different', detail: `code: ${renaming}` } : { verdict: 'both' };
}

function witnessOf(attempts: readonly Attempt[]): JudgedDiagram['witness'] {
  return attempts
    .map(({ matcher, progress }) => ({
      run: matcher.index.run.name,
      calls: matchesOf(progress).map(({ call }) => call.id),
    }))
    .find(({ calls }) => calls.length > 0);
}
