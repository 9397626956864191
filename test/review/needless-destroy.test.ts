import { describe, expect, test } from 'vitest';
import type { Call, Run } from '../../src/model/run.js';
import { review } from '../../src/review/review.js';
import { findingsOf, folderOf, subjectsOf } from './reviewing.js';

const rule = 'needless-destroy';

describe('from the diagrams alone', () => {
  test.each([
    ['was created in the scenario', 'Desk -> Loan ** : new; destroy Loan'],
    ['is told to end', 'Desk -> Loan !! : dispose()'],
    ['ends itself, and then replies', 'Desk -> Loan : pay(); Loan -> Loan : erase(); destroy Loan; Loan --> Desk'],
    ['is removed by its holder', 'Desk -> Loan : pay(); Desk -> Desk : remove(loan); destroy Loan'],
    ['is said to end in a note', 'Desk -> Loan : pay(); note over Loan : gone; destroy Loan'],
    ['is said to end in the title', 'title Paying destroys the loan; Desk -> Loan : pay(); destroy Loan'],
    ['ends in one branch only', 'alt paid; Desk -> Loan !! : close(); else; Desk -> Loan : renew(); end'],
  ])('an X passes on an object that %s', (_, sequence) => {
    expect(subjectsOf(rule, sequence)).toEqual([]);
  });

  test("an X passes when the object's state diagram has a final state", () => {
    const states = 'title Loan; [*] --> open; open --> [*] : pay';
    expect(subjectsOf(rule, states, 'Desk -> Loan : pay(); destroy Loan')).toEqual([]);
  });

  test('the destroyer is not taken for the destroyed', () => {
    const sequence = 'title The desk destroys the loan; Desk -> Loan : erase(); destroy Loan; destroy Desk';
    expect(subjectsOf(rule, sequence)).toEqual(['Desk']);
  });

  test('a later message disproves even an X with a reason', () => {
    const [finding] = findingsOf(rule, 'Desk -> Loan : erase(); destroy Loan; opt; Desk -> Loan : renew(); end');
    expect(finding).toMatchObject({ line: 3, message: expect.stringContaining('after it, on line 5') });
  });
});

describe('with runs', () => {
  const place = { file: 'loan.ts', line: 1 };
  const sequence = 'title A loan is closed; [-> Loan : close(); destroy Loan';

  /** Calls such as `0.close`, on two loans. `0.close>tidy` is a call during which the loan calls itself. */
  function reviewWith(script: string[], diagram = sequence) {
    let next = 0;
    const callOf = (receiver: number, [operation, ...inner]: string[]): Call => {
      const id = next++;
      const calls = inner.length > 0 ? [callOf(receiver, inner)] : [];
      return { ...place, id, kind: 'method', operation, receiver, arguments: [], calls };
    };
    const calls = script.map((line) => callOf(Number(line[0]), line.slice(2).split('>')));
    const objects = [0, 1].map((id) => ({ id, className: 'ShortLoan', ancestors: ['Loan'], declared: place }));
    const run: Run = { ...place, name: 'A busy day', objects, calls, states: [], stubs: [] };
    return review(folderOf(diagram), { runs: [run] });
  }

  test('an object that is still called after its X was not destroyed', () => {
    expect(reviewWith(['0.close', '0.renew'])).toMatchObject([
      { rule, message: expect.stringContaining('"A busy day"'), evidence: [{ label: 'design' }, { text: 'renew()' }] },
    ]);
  });

  test('a call by someone other than the drawn sender is no playing of the scenario', () => {
    expect(reviewWith(['0.close', '0.renew'], sequence.replace('[->', 'Desk ->'))).toEqual([]);
  });

  test('an object that falls silent only because the run stops does not bear the X out', () => {
    expect(reviewWith(['0.close', '0.renew', '1.close'])).toMatchObject([{ rule }]);
  });

  test.each([
    ['the run carries on without another such object', ['1.close', '0.close', '0.renew']],
    ['the later call goes to another object', ['0.close', '1.renew']],
    ['the later call is its own doing', ['0.close>tidy']],
    ['it is only asked whether it is gone', ['0.close', '0.isClosed']],
    ['one performance of the scenario is its last', ['0.close', '0.renew', '0.close']],
    ['no run plays the scenario', ['0.renew', '0.renew']],
  ])('the X stands when %s', (_, script) => {
    expect(reviewWith(script)).toEqual([]);
  });
});
