// A fault never raises a mark, and what was given earns nothing.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findChapter, openCourse } from '../../src/course/course.js';
import { referenceSubmission } from '../../src/course/submission.js';
import { compareWith } from '../../src/judge/evidence.js';
import { gather } from '../../src/judge/gather/gather.js';
import { Pipeline } from '../../src/judge/gather/pipeline.js';
import { stagesOf, verdictOf } from '../../src/judge/stages/verdict.js';
import { shortfallsOf, withWhatMatters } from '../../src/judge/stages/what-matters.js';
import { STAGES } from '../../src/model/stage.js';
import { marksFor } from '../../src/teaching/marking/marks.js';
import { ROOT } from '../support/binary.js';

const bowling = findChapter(openCourse(ROOT), 'bowling');
const GOALS = ['stated', 'classes', 'polymorphism'];

const fault = fc.record({
  stage: fc.constantFrom(...STAGES),
  goal: fc.option(fc.record({ subject: fc.constantFrom(...GOALS), reached: fc.integer({ min: 0, max: 10 }) })),
});

function markWith(faults, given = 0) {
  const stages = STAGES.map((name) => {
    const own = faults.filter(({ stage }) => stage === name);
    const findings = own.map(({ goal }) => ({
      severity: 'error',
      ...(goal && { ...goal, reached: goal.reached / 10 }),
    }));
    return { name, status: own[0] ? 'failing' : 'passed', findings, counts: { right: 12 - own.length, total: 12 } };
  });
  return marksFor(bowling, false, stages, given);
}

test('one more fault never raises the mark, and the stages add up to it', () => {
  const law = fc.property(fc.array(fault, { maxLength: 10 }), fault, fc.nat(90), (faults, more, given) => {
    const [before, after] = [markWith(faults, given), markWith([...faults, more], given)];
    // Each of six stages is rounded to a hundredth.
    expect(after.mark).toBeLessThanOrEqual(before.mark + 0.03);
    expect(after.stages.reduce((sum, { mark }) => sum + mark, 0)).toBeCloseTo(after.mark);
    expect(after.stages.filter(({ mark, outOf }) => mark < 0 || mark > outOf)).toEqual([]);
  });
  fc.assert(law, { seed: 7, numRuns: 500 });
});

test('work that is no better than what was given gets 0, and perfect work gets 100', () => {
  const law = fc.property(fc.array(fault, { minLength: 1, maxLength: 10 }), (faults) => {
    const given = markWith(faults).mark;
    expect([markWith(faults, given).mark, markWith([], given).mark]).toEqual([0, 100]);
  });
  fc.assert(law, { seed: 7, numRuns: 200 });
});

const without = (list, at) => list.filter((_, index) => index !== at % list.length);
const inClasses = (change) => (diagram, at) => (diagram.kind === 'class' ? change(diagram, at) : diagram);
const nth = (list, at, change) => list.map((each, index) => (index === at % list.length ? change(each) : each));

/** Each deletes or blurs something true, in one diagram. */
const SAYING_LESS = [
  inClasses((diagram, at) => ({ ...diagram, relations: without(diagram.relations, at) })),
  inClasses((diagram, at) => ({
    ...diagram,
    relations: nth(diagram.relations, at, (line) => ({ ...line, multiplicity: undefined })),
  })),
  inClasses((diagram, at) => ({
    ...diagram,
    classes: nth(diagram.classes, at, (box) => ({ ...box, operations: [] })),
  })),
  (diagram, at) =>
    diagram.kind === 'state'
      ? { ...diagram, transitions: nth(diagram.transitions, at, (arrow) => ({ ...arrow, guard: 'maybe so' })) }
      : diagram,
  (diagram) => (diagram.kind === 'class' ? diagram : undefined),
];

test('in real work, with or without a slip, saying less never raises the mark', async () => {
  const course = openCourse(ROOT);
  const moves = findChapter(course, 'moves');
  const found = await gather(new Pipeline(), referenceSubmission(course, moves));
  const good = { ...found, submission: { ...found.submission, side: 'work' as const } };
  const markOf = (read, failures) => {
    const failure = { kind: 'assertion', message: '', file: 'a.ts', line: 1 };
    const acceptance = good.acceptance.map((each, at) =>
      at < failures ? { ...each, status: 'failed', failure } : each,
    );
    const comparison = compareWith(
      good,
      read.map(({ diagram }) => diagram),
      good.runs,
    );
    const evidence = { ...good, design: { ...good.design, diagrams: read }, comparison, acceptance };
    const stages = withWhatMatters(stagesOf(evidence), shortfallsOf(evidence, { mutations: [] }), []);
    return marksFor(moves, false, verdictOf(evidence, stages).stages).mark;
  };
  const edit = fc.record({ change: fc.constantFrom(...SAYING_LESS), file: fc.nat(20), at: fc.nat(20) });
  const seen = new Set();
  const law = fc.property(fc.array(edit, { minLength: 8, maxLength: 16 }), fc.nat(2), (edits, failures) => {
    let [read, mark] = [good.design.diagrams, markOf(good.design.diagrams, 0)];
    expect(mark).toBe(100);
    for (const { change, file, at } of edits) {
      read = nth(read, file, (each) => ({ ...each, diagram: change(each.diagram, at) })).filter((each) => each.diagram);
      const next = markOf(read, failures);
      expect(next).toBeLessThanOrEqual(mark);
      seen.add((mark = next));
    }
  });
  fc.assert(law, { seed: 7, numRuns: 8 });
  expect(seen.size).toBeGreaterThan(3);
});
