import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../src/model/heap.js';
import { LIMITS } from '../../src/model/limits.js';
import type { Run } from '../../src/model/run.js';
import { ValueText } from '../../src/model/value-text.js';
import { callsTo, runOf } from './recording.js';

/** The fields of its receiver, as each call of `look` begins. */
function looks(run: Run) {
  const text = new ValueText(run);
  return callsTo(run, 'look').map(({ receiver, start }) =>
    Object.fromEntries(text.ofFields(run.objects[receiver], start)),
  );
}

test('values are real, and one object has one id wherever it is seen', async () => {
  const run = await runOf(`class Jar { put(...values: unknown[]) { return this; } }
    const jar = new Jar();
    jar.put(1.5, 'one', true, null, undefined, NaN, -Infinity, 7n, jar, new Proxy(jar, {}), new Jar());`);
  const [put] = callsTo(run, 'put');
  const jar = { object: put.receiver };
  expect(put.arguments).toEqual([1.5, 'one', true, null, undefined, NaN, -Infinity, 7n, jar, jar, { object: 1 }]);
  expect(put.outcome?.value).toEqual(jar);
});

test('the log has each change in its place among the calls', async () => {
  const run = await runOf(`class Bell { ring() {} }
    class Till { #cash = 0; bell = new Bell();
      sell() { this.#cash = 5; this.#cash = 7; this.bell.ring(); this.#cash++; } }
    new Till().sell();`);
  const { start, end } = callsTo(run, 'sell')[0];
  expect(run.log.slice(start, end + 1).map((event) => `${event.type} ${event.call?.operation ?? event.value}`)).toEqual(
    ['call sell', 'field 5', 'field 7', 'call ring', 'return ring', 'field 8', 'return sell'],
  );
});

test.each([
  ['an assignment from outside', 'box.size = 2', { size: '2' }],
  ['a swap by destructuring', '[box.list[0], box.list[1]] = [box.list[1], box.list[0]]', { list: '[2, 1]' }],
  ['a shorter length', 'box.list.length = 1', { list: '[1]' }],
  ['another name for the array', 'const other = box.list; other.push(3)', { list: '[1, 2, 3]' }],
  ['an optional chain', 'box?.list.pop()', { list: '[1]' }],
  ['a library', 'Array.prototype.reverse.call(box.list)', { list: '[2, 1]' }],
  ['a map', "box.map.set('a', 1).set('b', 2)", { map: 'a Map of 2' }],
  ['a set', 'box.set.add(1); box.set.add(1)', { set: 'a Set of 1' }],
  [
    'an object literal',
    "box.record.a = 1; Object.assign(box.record, { b: 2 }); delete box.record['a']",
    { record: '{b: 2}' },
  ],
])('a change by %s is seen', async (_, change, fields) => {
  const run =
    await runOf(`class Box { size = 1; list = [1, 2]; map = new Map(); set = new Set(); record = {}; look() {} }
    const box = new Box(); box.look(); ${change}; box.look();`);
  const [before, after] = looks(run);
  expect(before).toEqual({ size: '1', list: '[1, 2]', map: 'a Map of 0', set: 'a Set of 0', record: '{}' });
  expect(after).toEqual({ ...before, ...fields });
});

test('an item that is taken out is gone by the time that it is sent a message', async () => {
  const run = await runOf(`class Card { play() {} }
    class Deck { cards = [new Card(), new Card()]; deal() { this.cards.pop()!.play(); } }
    new Deck().deal();`);
  expect(new ValueText(run).ofFields(run.objects[0], callsTo(run, 'play')[0].start).get('cards')).toBe('[a Card]');
});

test('after any edits, an array at each step is what the program had at that step', async () => {
  const splice = fc.tuple(fc.nat(8), fc.nat(3), fc.array(fc.nat(3), { maxLength: 4 }));
  const [edits] = fc.sample(fc.array(splice, { minLength: 150, maxLength: 150 }), { seed: 7, numRuns: 1 });
  const run = await runOf(`class Row { items: number[] = []; show(copy: string) {} }
    const row = new Row();
    for (const [at, count, added] of ${JSON.stringify(edits)}) { row.items.splice(at, count, ...added); row.show(row.items.join()); }`);
  const array = run.objects.find(({ kind }) => kind === 'array');
  const shown = callsTo(run, 'show').toReversed();
  expect(shown.map(({ start }) => Heap.of(run).itemsAt(array.id, start).join())).toEqual(
    shown.map((call) => call.arguments[0]),
  );
  expect(shown).toHaveLength(150);
});

test('each call knows its pass, and each loop how many passes it made', async () => {
  const run = await runOf(`class Lamp { flash() {} }
    const lamp = new Lamp();
    for (let round = 0; round < 3; round++) { if (round === 1) [1, 2].forEach(() => lamp.flash()); }
    lamp.flash();`);
  const passes = ({ pass }) =>
    [pass?.outer, pass].flatMap((each) => (each ? `${each.number} of ${each.loop.passes}` : []));
  expect(callsTo(run, 'flash').map(passes)).toEqual([['2 of 3', '1 of 2'], ['2 of 3', '2 of 2'], []]);
});

test('past a limit, contents are unknown and never wrong, and calls are still recorded', async () => {
  const run = await runOf(`class Box { count = 0; list: number[] = []; look() {} }
    const box = new Box();
    for (let n = 0; n <= ${LIMITS.traceItems}; n++) box.list.push(n);
    box.look();
    while (box.count < ${LIMITS.traceChanges}) box.count++;
    box.look();`);
  expect(looks(run)).toEqual([{ count: '0', list: '[many items]' }, {}]);
});

test('a state getter is run only for a class whose states are asked for', async () => {
  const script = `class Tap { reads = 0; get state() { this.reads++; return 'off'; } look() {} } new Tap().look();`;
  expect(looks(await runOf(script, { stateGetters: undefined }))).toEqual([{ reads: '0' }]);
  expect((await runOf(script, { stateGetters: ['Sink'] })).states).toEqual([]);
  expect((await runOf(script, { stateGetters: ['Tap'] })).states[0]).toMatchObject({ to: 'off' });
});
