import { describe, expect, test } from 'vitest';
import { compare } from '../../src/compare/compare.js';
import { allMessages, type SequenceDiagram } from '../../src/model/sequence-diagram.js';
import { drawn, notes, problems, said } from './models.js';
import { check, sequence, shop } from './shop.js';

const SELL = 'Clerk -> till : sell(items, isGift)';
const POLL = 'Clerk -> till : poll()';

describe('a sequence holds', () => {
  test.each([
    ['with undrawn calls between', `${SELL}; till -> drawer : open(); till -> drawer : close()`],
    ['with replies and bars', `Clerk -> till ++ : sell(); till -> drawer ++ : open(); return; till --> Clerk --`],
    ['through a callback, a helper and a free function', `${SELL}; till -> item : scan(); till -> item : price()`],
    ['with a helper drawn', `${SELL}; till -> till : ring(item); till -> item : scan(); till -> drawer : close()`],
    ['for an object of a subclass, past a super call', `${SELL}; till -> item : price(); item -> scales : read()`],
    ['for two objects of one class', `${SELL}; till -> item : scan(); till -> other : scan()`],
    ['for a lifeline that names an interface', `${SELL}; till -> drawer : close(); drawer -> log : write()`],
    ['for a static call', `${SELL}; till -> Tax : rate()`],
    ['for a creation', `${SELL}; till -> Bill ** : create; Bill -> log : write()`],
    ['for an accessor', '[-> till : weigh(item); till -> item : getWeight()'],
    ['from a lifeline that receives nothing', 'till -> drawer : open(); till -> drawer : close()'],
    ['from the edge, when the caller is drawn', '[-> till : sell(); till -> drawer : close(); drawer -> log : write()'],
    ['over several calls of an actor', `Clerk -> till : weigh(); ${POLL}; till -> scales : zero()`],
    ['after an await', 'Clerk -> till : settle(); till -> drawer : lock()'],
    ['with a loop', `${SELL}; loop; till -> item : scan(); till -> item : price(); end; till -> drawer : close()`],
    ['with a lifeline that changes in a loop', `${SELL}; till -> item : price(); loop; till -> item : scan(); end`],
    ['with an opt inside a loop', `${POLL}; loop; till -> scales : read(); opt; till -> drawer : count(); end; end`],
    [
      'with a call before a loop that has it too',
      'Clerk -> till : prime(); loop; till -> scales : zero(); till -> scales : read(); end',
    ],
    ['with branches that different runs take', `[-> item : price(); alt; item -> scales : read(); else; end`],
    ['with a par in either order', `${SELL}; par; till -> drawer : close(); else; till -> drawer : open(); end`],
    ['with a group', `${SELL}; group start; till -> drawer : open(); end; till -> drawer : close()`],
    ['with a break, which skips the rest', `${SELL}; break; till -> item : wrap(); end; till -> drawer : open()`],
  ])('%s', (_, steps) => {
    const comparison = check(steps, { strict: true });
    expect(said(comparison)).toEqual([]);
    expect(comparison.diagrams[0]).toMatchObject({ holds: true, counts: { unchecked: 0 } });
  });
});

describe('the first difference is one error', () => {
  test.each([
    [
      'a swap',
      `${SELL}; till -> drawer : close(); till -> drawer : open()`,
      'The design has Drawer.close and then Drawer.open, but the code has them the other way round',
    ],
    [
      'a call that is not made',
      `${SELL}; till -> scales : zero()`,
      'Till calls Scales.zero in the design, but the code makes no such call there',
    ],
    [
      'another operation',
      `${SELL}; till -> drawer : lock()`,
      'Till calls Drawer.lock in the design, but in the code it calls open instead',
    ],
    [
      'another receiver',
      `${SELL}; till -> scales : open()`,
      'Till calls Scales.open in the design, but in the code the call goes to Drawer',
    ],
    [
      'another sender',
      `${SELL}; till -> drawer : close(); till -> log : write()`,
      'Till calls Log.write in the design, but in the code the call comes from Drawer',
    ],
    [
      'one object on two lifelines',
      `${SELL}; till -> item : wrap(); till -> other : wrap()`,
      'Till calls Item.wrap in the design, but the code makes no such call there',
    ],
    [
      'two objects on one lifeline',
      `${SELL}; till -> item : scan(); till -> item : scan()`,
      'Till calls Item.scan in the design, but in the code the call goes to another Item',
    ],
    [
      'a message outside the call that its sender received',
      `${SELL}; till -> drawer : open(); drawer -> log : write()`,
      'Drawer calls Log.write in the design, but the code makes no such call there',
    ],
    [
      'a message that is not inside the bar it is drawn on',
      `${SELL}; till -> till ++ : ring(); till -> Tax : rate(); deactivate till`,
      'Till calls Tax.rate in the design, but the code makes no such call there',
    ],
    [
      'an actor in the place of a drawn caller',
      `${SELL}; Clerk -> drawer : open()`,
      'Clerk calls Drawer.open in the design, but in the code the call comes from Till',
    ],
    [
      'a creation by the wrong object',
      `${SELL}; till -> drawer ** : create`,
      'Till creates Drawer in the design, but in the code it creates Bill',
    ],
    [
      'a misspelt operation',
      `${SELL}; till -> drawer : opne()`,
      'Drawer.opne is a message in the design but not an operation in the code, which spells it open',
    ],
    [
      'a misspelt class',
      `${SELL}; till -> Drawr : open()`,
      'Drawr is a lifeline in the design but not a class in the code, which spells it Drawer',
    ],
    [
      'a first message that no run sends',
      '[-> item : recall()',
      'Item.recall is never called in any run, so the sequence that starts with it does not hold',
    ],
  ])('%s', (_, steps, message) => {
    const comparison = check(steps);
    expect(said(comparison)).toEqual([`error: ${message}`]);
    expect(comparison.diagrams[0]?.holds).toBe(false);
  });

  test('it is that of the closest run, with the line of the code', () => {
    const comparison = check(`${SELL}; till -> item : wrap(); till -> drawer : open()`);
    expect(comparison.diagrams[0]?.witness?.run).toBe('gift');
    expect(problems(comparison)[0]?.evidence).toMatchObject([
      { label: 'design', line: 12, text: 'till -> drawer : open()' },
      { label: 'code', line: 31, text: 'Till calls Drawer.open, in the run "gift"' },
    ]);
  });
});

describe('skipping a fragment proves nothing about it', () => {
  test.each([
    ['a swap in a loop', `${SELL}; loop; till -> item : price(); till -> item : scan(); end`, 'Item.scan'],
    [
      'a swap that the next pass would hide',
      `${POLL}; loop; till -> scales : read(); till -> scales : zero(); end`,
      'Scales.zero',
    ],
    [
      'a swap with an opt that the next pass would hide',
      `${POLL}; loop; opt; till -> drawer : count(); end; till -> scales : zero(); end`,
      'Scales.zero',
    ],
    [
      'a dropped call that the next pass would supply',
      `${POLL}; loop; till -> scales : zero(); till -> scales : read(); till -> scales : zero(); end`,
      'Scales.zero',
    ],
    ['a dropped first message', `${SELL}; opt; till -> item : recall(); till -> item : wrap(); end`, 'Item.recall'],
    ['a dropped last message', `${SELL}; opt; till -> item : wrap(); till -> item : recall(); end`, 'Item.recall'],
    [
      'a redirected message',
      `${SELL}; loop; till -> item : scan(); till -> other : price(); till -> item : price(); end`,
      'Item.price',
    ],
    ['a branch that is too late', `${SELL}; till -> drawer : close(); opt; till -> item : wrap(); end`, 'Item.wrap'],
    ['a branch that is too early', `${SELL}; opt; till -> item : wrap(); end; till -> drawer : open()`, 'Drawer.open'],
    [
      'two fragments in the wrong order',
      `${SELL}; opt; till -> item : wrap(); end; loop; till -> other : scan(); end`,
      'Item.scan',
    ],
    ['an operation that does not exist', `${SELL}; opt; till -> item : juggle(); end`, 'Item.juggle'],
    [
      'a wrong second branch',
      `${SELL}; alt; till -> drawer : open(); else; till -> item : wrap(); till -> drawer : lock(); end`,
      'Drawer.lock',
    ],
    [
      'a wrong branch under a later call of the actor',
      `Clerk -> till : weigh(); ${POLL}; loop; till -> scales : zero(); till -> drawer : lock(); end`,
      'Drawer.lock',
    ],
  ])('%s is one error', (_, steps, subject) => {
    expect(problems(check(steps))).toMatchObject([{ severity: 'error', subject }]);
  });

  test('a branch that no run enters is one warning, whatever is nested in it, and an error when strict', () => {
    const steps = `${SELL}; opt a gift; till -> item : wrap(); loop; till -> log : write(); end; end`;
    const message = 'No run enters "opt a gift", so its call of Item.wrap is not exercised';
    expect(said(check(steps, { runs: ['plain'] }))).toEqual([`warning: ${message}`]);
    expect(said(check(steps, { runs: ['plain'], strict: true }))).toEqual([`error: ${message}`]);
    expect(said(check(steps))).toEqual([]);
  });

  test('a call that one branch accounts for does not enter another that shares it', () => {
    const steps = `${SELL}; alt; till -> drawer : open(); till -> drawer : close(); else; till -> drawer : open(); till -> drawer : lock(); end`;
    expect(problems(check(steps))).toMatchObject([{ severity: 'warning', rule: 'not-exercised' }]);
  });
});

describe('what cannot be checked is said aloud', () => {
  test.each([
    ['[-> till : weigh(); till -> item : getLabel()', 'a plain field meets it'],
    [`${SELL}; till -> drawer : put the money away; drawer -> log : write()`, 'its label names no operation'],
    [`${SELL}; till -> Clerk : beep()`, 'it goes to an actor'],
  ])('%s', (steps, why) => {
    const comparison = check(steps);
    expect(said(comparison)).toEqual([]);
    expect(notes(comparison)).toContainEqual(expect.stringContaining(why));
    expect(comparison.counts.unchecked).toBe(1);
  });

  test('a diagram that is all prose does not hold', () => {
    const comparison = check('Clerk -> till : rings up the sale');
    expect(said(comparison)).toEqual(['warning: "Sale" has no message that a run could show, so it is not checked']);
    expect(comparison.diagrams[0]?.holds).toBe(false);
  });

  test('with no runs it is a warning, and an error when strict', () => {
    expect(said(check(SELL, { runs: [] }))).toEqual(['warning: "Sale" is not checked, because no code was run']);
    expect(problems(check(SELL, { runs: [], strict: true }))).toMatchObject([{ severity: 'error' }]);
  });

  test('a run that reached a stub is neither a pass nor a mistake', () => {
    const comparison = check('Clerk -> till : refund()', { runs: ['plain', 'stub'], strict: true });
    expect(comparison.diagrams[0]).toMatchObject({
      holds: false,
      counts: { both: 0, unchecked: 1 },
      findings: [{ rule: 'not-started', severity: 'note', subject: 'Till.refund' }],
    });
  });

  test('a line that stops two runs is one error, and the diagram that it cuts short is not blamed', () => {
    const comparison = check('Clerk -> till : jam(); till -> drawer : lock()', { runs: ['jam', 'jamAgain'] });
    expect(problems(comparison)).toMatchObject([
      { rule: 'threw', line: 58, message: expect.stringContaining('jammed') },
    ]);
    expect(comparison.diagrams[0]?.holds).toBe(false);
  });
});

describe('one cause gives one finding', () => {
  test('a drift that two diagrams show has the places of both', () => {
    const [found, ...others] = problems(
      check([`${SELL}; till -> scales : zero()`, `${SELL}; till -> scales : zero()`]),
    );
    expect(others).toEqual([]);
    expect(found?.evidence?.map(({ label }) => label)).toEqual(['design', 'code', 'design']);
  });

  test('a diagram that starts with a call that another found to be missing is not reported as never run', () => {
    expect(problems(check([`${SELL}; till -> item : recall()`, '[-> item : recall()']))).toHaveLength(1);
  });

  test.each([
    ['renamed operation', 'class Drawer {\nopne()\n}', 'till -> drawer : opne()', 'Drawer.opne'],
    ['removed operation', 'class Drawer {\nkick(a, b)\n}', 'till -> drawer : kick()', 'Drawer.kick'],
    ['renamed class', 'class Drawr', 'till -> Drawr : open()', 'Drawr'],
    ['missing class', 'class Safe {\nguard()\n}', 'till -> Safe : guard()', 'Safe'],
  ])('a %s is reported on the classes alone, and the sequence does not hold', (_, classes, step, subject) => {
    const { findings, diagrams } = compare({
      code: shop.code,
      runs: shop.runs.slice(0, 3),
      design: drawn(classes, sequence(`${SELL}; ${step}`)),
    });
    expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
      { subject, file: expect.stringContaining('1.puml') },
    ]);
    expect(diagrams[1]).toMatchObject({ holds: false, counts: { both: 1 } });
  });
});

test('what the code did instead goes to a drawn lifeline, if there is one for it', () => {
  const { steps } = check(`${SELL}; till -> scales : open()`).diagrams[0]!.marked as SequenceDiagram;
  expect(allMessages(steps)[1]).toMatchObject({ from: 'till', to: 'drawer', mark: { verdict: 'only-in-code' } });
});

test('the picture marks each drawn message, and shows what the code did instead', () => {
  const { diagrams, counts } = check(`${SELL}; till -> scales : rate(); till -> drawer : close()`);
  const { steps, lifelines } = diagrams[0]!.marked as SequenceDiagram;
  const classOf = (id: string) => lifelines.find((lifeline) => lifeline.id === id)?.className;
  expect(allMessages(steps).map(({ to, operation, mark }) => `${classOf(to)}.${operation} ${mark?.verdict}`)).toEqual([
    'Till.sell both',
    'Tax.rate only-in-code',
    'Scales.rate only-in-design',
    'Drawer.close unchecked',
  ]);
  expect(counts).toEqual({ both: 1, 'only-in-design': 1, 'only-in-code': 1, different: 0, unchecked: 1 });
});
