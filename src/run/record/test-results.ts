import { basename } from 'node:path';
import type { Place } from '../../model/place.js';
import type { TestFailure, TestResult } from '../../model/test-result.js';
import { eventsOf, type JournalEvent, type Segment, type TestFacts } from '../child/events.js';
import type { Catalogue } from '../instrument/catalogue.js';

/** What bears on one test: its own segments, its groups', its file's, and the failures that Vitest gave it or a group. */
type TestEvents = Readonly<Record<'own' | 'inHooks' | 'loading' | 'failed', readonly JournalEvent[]>>;

/** The results of one test file, from its segments of the journal. */
export function resultsOf(file: string, segments: readonly Segment[], catalogue: Catalogue): TestResult[] {
  const eventsIn = (part: string | undefined): JournalEvent[] =>
    segments.flatMap((segment) => (segment.part === part ? segment.events : []));
  const loading = eventsIn(undefined);
  const tests = eventsOf('collected', loading)[0]?.tests ?? [];
  if (tests.length === 0) return [testlessResult(file, loading, catalogue)];
  const reported = eventsOf(
    'test-failed',
    segments.flatMap(({ events }) => events),
  );
  return tests.map((test) => {
    const failed = [test.id, ...test.groups].flatMap((id) => reported.filter(({ task }) => task === id));
    return resultOf(
      test,
      file,
      { own: eventsDuring(test, segments), inHooks: test.groups.flatMap(eventsIn), loading, failed },
      catalogue,
    );
  });
}

/** From a test's beginning to its end. Concurrent tests overlap, and share what happens meanwhile. */
function eventsDuring({ id }: TestFacts, segments: readonly Segment[]): readonly JournalEvent[] {
  const start = segments.findIndex(({ part }) => part === id);
  const end = segments.findIndex(({ events }) => eventsOf('tested', events).some(({ test }) => test === id));
  return start < 0 ? [] : segments.slice(start, Math.max(start, end) + 1).flatMap(({ events }) => events);
}

/** A result that stands for a whole file. */
export function fileResult(file: string, outcome: Pick<TestResult, 'status'> & Partial<TestResult>): TestResult {
  return { name: basename(file), file, line: 1, stubs: [], assertions: 0, ranCode: false, ...outcome };
}

function resultOf(
  test: TestFacts,
  file: string,
  { own, inHooks, loading, failed }: TestEvents,
  catalogue: Catalogue,
): TestResult {
  const place = catalogue.place(test.location) ?? { file, line: 1 };
  const {
    ran = false,
    assertions = 0,
    statements = [],
  } = eventsOf('tested', own).find((each) => each.test === test.id) ?? {};
  const events = [...own, ...inHooks, ...loading].filter(
    (event) => event.type !== 'test-failed' || event.task === undefined,
  );
  const failure = testFailureIn([...events, ...failed], catalogue, place);
  const result = {
    name: test.name,
    ...place,
    assertions,
    ranCode: eventsOf('entered', [...own, ...inHooks]).length > 0,
    statements: statements.map((location) => catalogue.statement(location)),
  };
  if (!ran && !failure) return { ...result, status: 'not-run', stubs: [] };
  const stubs = catalogue.stubsIn(events);
  if (stubs.length > 0) return { ...result, status: 'not-started', stubs };
  return failure ? { ...result, status: statusAfter(failure), failure, stubs } : { ...result, status: 'passed', stubs };
}

function testlessResult(file: string, loading: readonly JournalEvent[], catalogue: Catalogue): TestResult {
  const stubs = catalogue.stubsIn(loading);
  if (stubs.length > 0) return fileResult(file, { status: 'not-started', stubs });
  const place = { file, line: 1 };
  const failure: TestFailure = testFailureIn(loading, catalogue, place) ?? {
    kind: 'threw',
    message: 'This file has no tests.',
    ...place,
  };
  return fileResult(file, {
    status: statusAfter(failure),
    failure: failure.kind === 'threw' ? { ...failure, kind: 'does-not-load' } : failure,
  });
}

/** A test that was cut short might yet have passed, so it is not said to fail. */
function statusAfter({ isRepeat }: TestFailure): TestResult['status'] {
  return isRepeat ? 'not-run' : 'failed';
}

function testFailureIn(
  events: readonly JournalEvent[],
  catalogue: Catalogue,
  fallback: Place,
): TestFailure | undefined {
  const stop = catalogue.failureIn(events, fallback);
  const [failed] = eventsOf('test-failed', events);
  if (stop || !failed) return stop;
  const { location, ...failure } = failed.failure;
  return { ...failure, ...(catalogue.place(location) ?? fallback) };
}
