import { expect, test } from 'vitest';
import { callsTo, outline, runOf } from './recording.js';

test('a call into a literal is recorded with its receiver, however the member is written', async () => {
  const run = await runOf(`
    function twice(n: number) { return 2 * n; }
    const sums = { method() { return this.arrow(); }, arrow: () => 1, twice, get size() { return 3; }, data: 4 };
    sums.method(); sums['twice'](2); sums.size; twice(5);
    const { arrow } = sums; arrow();`);
  expect(outline(run)).toEqual([
    'sums.constructor()',
    'sums.method() = 1',
    '  sums.arrow() = 1',
    'sums.twice(2) = 4',
    'sums.size() = 3',
    'twice(5) = 10',
    'sums.arrow() = 1',
  ]);
});

test('the objects of one factory are told apart, also when one is called among the arguments of another', async () => {
  const run = await runOf(`
    const adder = (name: string, step: number) => ({ name, add: (n: number) => n + step });
    const [a, b] = [adder('a', 1), adder('b', 10)];
    a.add(b?.add(0)); b.add(1);`);
  expect(callsTo(run, 'add').map(({ receiver }) => run.objects[receiver].name)).toEqual(['b', 'a', 'b']);
});

test('recording leaves a literal, its functions and the wording of errors as they were', async () => {
  const run = await runOf(`
    import assert from 'node:assert';
    const listener = () => {};
    const entry = { listener, named() {}, arrow: () => {} };
    assert.equal(entry.listener, listener);
    assert.deepEqual([entry.named.name, entry.arrow.name, Object.keys(entry).length], ['named', 'arrow', 3]);
    let x; ({ x = listener } = {} as any);
    assert.equal(x, listener);
    const waited = await (async () => ({ value: await 1, get: () => 2 }))();
    assert.equal(waited.value + waited.get(), 3);
    assert.throws(() => { const { a } = entry.named() as any; }, /'entry.named\\(...\\)'/);`);
  expect(callsTo(run, 'get')).toHaveLength(1);
});

test('an arrow member is seen to get the arguments that it has no parameter for', async () => {
  const run = await runOf(`
    class Box { none = () => 0; one = async x => x; }
    const box: any = new Box(), literal: any = { some: (a = 1,) => a };
    box.none(1); box.one(2, 3); literal.some(4, 5);
    if (box.none.length + box.one.length !== 1) throw new Error('Its length has changed.');`);
  expect(['none', 'one', 'some'].map((name) => callsTo(run, name)[0].arguments)).toEqual([[1], [2, 3], [4, 5]]);
});
