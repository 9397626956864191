import { basename } from 'node:path';
import type { Place } from '../../model/place.js';
import type { StubEntry } from '../../model/run.js';
import type { TestFailure, TestResult } from '../../model/test-result.js';
import { eventsOf, type JournalEvent, type TestFacts } from '../child/events.js';
import type { Catalogue } from '../instrument/catalogue.js';
import { faultIn, type Stretch } from '../sandbox.js';

/** The results of one test file, from its stretches of the journal. */
export function resultsOf(file: string, stretches: readonly Stretch[], catalogue: Catalogue): TestResult[] {
  if (stretches.length === 0) return [fileResult(file, { status: 'not-run' })];
  const byPart = new Map<string | undefined, JournalEvent[]>();
  for (const { part, events } of stretches) byPart.set(part, (byPart.get(part) ?? []).concat(events));
  const loading = byPart.get(undefined) ?? [];
  const tests = eventsOf('collected', loading)[0]?.tests ?? [];
  if (tests.length === 0) return [testlessResult(file, loading, catalogue)];
  return tests.map((test) => {
    const around = [undefined, ...test.groups].flatMap((part) => byPart.get(part) ?? []);
    return resultOf(test, file, byPart.get(test.id) ?? [], around, catalogue);
  });
}

/** A result that stands for a whole file. */
export function fileResult(file: string, outcome: Pick<TestResult, 'status'> & Partial<TestResult>): TestResult {
  return { name: basename(file), file, line: 1, stubs: [], assertions: 0, ranCode: false, ...outcome };
}

/** `around` is what happened while its file loaded and in the hooks of its groups. */
function resultOf(
  test: TestFacts,
  file: string,
  own: readonly JournalEvent[],
  around: readonly JournalEvent[],
  catalogue: Catalogue,
): TestResult {
  const place = catalogue.place(test.spot) ?? { file, line: 1 };
  const { ran = false, assertions = 0, ranCode = false } = eventsOf('tested', own)[0] ?? {};
  const failure = failureIn([...own, ...around], catalogue, place);
  const result = { name: test.name, ...place, assertions, ranCode };
  if (!ran && !failure) return { ...result, status: 'not-run', stubs: [] };
  const stubs = stubsIn([...own, ...around], catalogue);
  if (stubs.length > 0) return { ...result, status: 'not-started', stubs };
  return failure ? { ...result, status: 'failed', failure, stubs } : { ...result, status: 'passed', stubs };
}

function testlessResult(file: string, loading: readonly JournalEvent[], catalogue: Catalogue): TestResult {
  const stubs = stubsIn(loading, catalogue);
  if (stubs.length > 0) return fileResult(file, { status: 'not-started', stubs });
  const place = { file, line: 1 };
  const failure = failureIn(loading, catalogue, place) ?? {
    kind: 'threw',
    message: 'This file has no tests.',
    ...place,
  };
  return fileResult(file, {
    status: 'failed',
    failure: failure.kind === 'threw' ? { ...failure, kind: 'does-not-load' } : failure,
  });
}

function failureIn(events: readonly JournalEvent[], catalogue: Catalogue, fallback: Place): TestFailure | undefined {
  const fault = faultIn(events, catalogue, fallback);
  const [failed] = eventsOf('failed', events);
  if (fault || !failed) return fault;
  const { spot, ...failure } = failed.failure;
  return { ...failure, ...(catalogue.place(spot) ?? fallback) };
}

function stubsIn(events: readonly JournalEvent[], catalogue: Catalogue): StubEntry[] {
  return catalogue.stubs(eventsOf('stub', events).map(({ body }) => body));
}
