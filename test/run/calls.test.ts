import { expect, test } from 'vitest';
import { ValueText } from '../../src/model/value-text.js';
import { callsTo, outline, record, runOf } from './recording.js';

test('one "new" is one call, with field initialisers and super constructors inside it', async () => {
  const run = await runOf(`
    class Wheel {}
    class Vehicle {
      wheel = new Wheel();
      constructor(readonly name: string) { this.check(); }
      protected check() {}
    }
    class Bike extends Vehicle { spare = new Wheel; }
    new Bike('Red');`);
  expect(outline(run)).toEqual([
    'Bike.constructor("Red")',
    '  Wheel.constructor()',
    '  Vehicle.check()',
    '  Wheel.constructor()',
  ]);
  expect(run.objects).toMatchObject([
    { className: 'Bike', ancestors: ['Vehicle'], name: 'Red', declared: { line: 8 } },
    {},
    {},
  ]);
  expect(callsTo(run, 'check')[0].receiver).toBe(0);
});

test('an object that a library creates is recorded once', async () => {
  const run = await runOf(`
    class A { constructor() { this.ready(); } ready() {} }
    class B extends A { constructor(n: number) { super(); } }
    Reflect.construct(B, [1]);`);
  expect(outline(run)).toEqual(['B.constructor(1)', '  A.ready()']);
  expect(run.objects).toHaveLength(1);
});

test('every kind of member is recorded', async () => {
  const run = await runOf(`
    class Base { greet() { return 'hi'; } }
    class Till extends Base {
      #cash = 0;
      static open() { return new Till(); }
      get cash() { return this.#cash; }
      set cash(amount) { this.#cash = this.#round(amount); }
      #round(amount: number) { return Math.round(amount); }
      add = (amount: number) => { this.cash += amount; };
      override greet() { return super.greet(); }
      refuse() { throw new RangeError('no'); }
    }
    const till = Till.open();
    [2.4].forEach((amount) => till.add(amount));
    till.greet();
    try { till.refuse(); } catch {}`);
  expect(outline(run)).toEqual([
    'Till.open() = a Till',
    '  Till.constructor()',
    'callback(2.4)',
    '  Till.add(2.4)',
    '    Till.cash() = 0',
    '    Till.cash(2.4)',
    '      Till.round(2.4) = 2',
    'Till.greet() = "hi"',
    '  super.Base.greet() = "hi"',
    'Till.refuse() throws RangeError: no',
  ]);
  expect(callsTo(run, 'cash').map(({ kind }) => kind)).toEqual(['getter', 'setter']);
  expect(run.objects[0]).toMatchObject({ className: 'Till', isClass: true });
});

test('calls keep their own parents while async operations take turns', async () => {
  const run = await runOf(`
    class Log { note(text: string) {} async fail() { throw new Error('late'); } }
    class Job {
      constructor(readonly name: string, private log: Log) {}
      async run() {
        await null;
        try { await this.log.fail(); } catch { this.log.note(this.name); }
        for await (const n of [1]) this.log.note(this.name + n);
        return this.later();
      }
      later() { return Promise.resolve(7).then((n) => { this.log.note('then'); return n; }); }
    }
    const log = new Log();
    await Promise.all([new Job('a', log).run(), new Job('b', log).run()]);`);
  const expected = (name: string) => [
    'Job.run() = 7',
    '  Log.fail() throws Error: late',
    `  Log.note("${name}")`,
    `  Log.note("${name}1")`,
    '  Job.later() = 7',
    '    callback(7) = 7',
    '      Log.note("then")',
  ];
  expect(outline(run, callsTo(run, 'run'))).toEqual([...expected('a'), ...expected('b')]);
  expect(callsTo(run, 'later')[0].isAsync).toBe(true);
});

test('a call knows the line that made it, even inside a long statement', async () => {
  const run = await runOf(`class A { one() { return this; } two(x: unknown) {} }
    const a = new A();
    a
      .one()
      .two(
        a.one(),
      );`);
  expect(run.calls.map(({ operation, site }) => `${operation} ${site?.line}`)).toEqual([
    'constructor 2',
    'one 4',
    'one 6',
    'two 5',
  ]);
});

test('describing values and fields runs none of the code', async () => {
  const run = await runOf(
    `class Trap { get name(): string { process.exit(1); } toString() { process.exit(1); } }
    class Box { #count = 0; put(...things: unknown[]) { this.#count++; } }
    const loop: unknown[] = []; loop.push(loop);
    new Box().put(new Trap(), { get x() { return process.exit(1); }, y: 1 }, new Proxy({}, { ownKeys: () => process.exit(1) }), loop, new Set([1]), 'x'.repeat(99));`,
  );
  const [text, [put]] = [new ValueText(run), callsTo(run, 'put')];
  expect(text.ofArguments(put)).toEqual(['a Trap', '{y: 1}', '{}', '[[1 item]]', 'a Set of 1', `"${'x'.repeat(39)}…"`]);
  const counts = [put.start, put.end].map((step) => text.ofFields(run.objects[put.receiver], step).get('count'));
  expect(counts).toEqual(['0', '1']);
});

test('a catch cannot hide a stub', async () => {
  const run = await runOf(`class Lamp {
      light() { throw new Error('not implemented: Lamp.light'); }
    }
    try { new Lamp().light(); } catch {}`);
  expect(run.stubs).toMatchObject([{ subject: 'Lamp.light', line: 2 }]);
  expect(callsTo(run, 'light')[0].isStub).toBe(true);
});

test('instrumented code does what it did before', async () => {
  const run = await runOf(`
    import { deepStrictEqual as same, throws } from 'node:assert'
    const order: unknown[] = []
    const see = <T>(x: T) => (order.push(x), x)
    class P { early = see('field'); f = () => 1; constructor(public x = see('default')) { see('body') } }
    class Q extends P { constructor(private y: number) { super(); see(this.y) } static self = Q }
    const q = new Q(1)
    same(order.splice(0), ['field', 'default', 'body', 1])
    same([Q.name, q.f.name, Object.keys(q).sort()], ['Q', 'f', ['early', 'f', 'x', 'y']])

    function count(this: unknown, { a }: { a?: 1 }, ..._: unknown[]) { return[this, arguments.length] }
    same(count.call(5, {}, 2,
      ...[3, 4],
    ), [5, 4])
    function early() { 'use strict'; return
      1 }
    same(early(), undefined)
    function* talk(): Generator<unknown> { try { const heard = yield; yield* [heard] } finally { see('closed') } }
    const talker = talk(); talker.next()
    same([talker.next('x').value, talker.return(0).done, order.splice(0)], ['x', true, ['closed']])

    outer: for (const i of [1, 2]) inner: for (;;) { if (i == 1) continue outer; else break inner }
    first: second: for (const i of [1, 2]) { see(i); continue first }
    same(order.splice(0), [1, 2])
    class Named { plain = (() => 1); typed = (() => 1) as () => number }
    same([new Named().plain.name, new Named().typed.name], ['plain', 'typed'])
    see(Object.create(Map.prototype)); order.pop()
    new Proxy(new P(), { getPrototypeOf() { throw new Error('a trap ran') } }).f(); order.length = 0
    const maybe = undefined as undefined | { list: number[] }
    same([maybe?.list.push(1), maybe?.list?.push(1), delete maybe?.list], [undefined, undefined, true])
    let n = 0
    do n++; while (n < 3) n++
    while (n++ < 5);
    switch (n) { case 6: see('six'); default: see('on') }
    if (n) for (var v of [1]) see(v); else see('never')
    same(order.splice(0), ['six', 'on', 1])

    const slow = async () => { see('a'); await(null); see('c') }
    const done = slow(); Promise.resolve().then(() => see('d')); see('b'); await done
    same(order, ['a', 'b', 'c', 'd'])
    const nothing = undefined as undefined | { f(): void }
    same(nothing
      ?.f(), undefined)
    throws(() => (q as never as { gone(): void })
      .gone(), /q.gone is not a function/)
    namespace N { export const enum E { A = 2 } export type T = 1 }
    class One { static only?: One; constructor() { return (One.only ??= this) } }
    same([N.E.A, new One() === new One(), (() => ({ a: 1 }))(), import.meta.url.endsWith('/script.ts')], [2, true, { a: 1 }, true])
    see('end')`);
  expect(run.calls.at(-1)?.arguments).toEqual(['end']);
});

test('a number goes by its name where the declared type is an enum', async () => {
  const [run] = await record({
    'size.ts': 'export enum Size { Small, Large }',
    'script.ts': `import { Size as Fit } from './size.js';
        class Coat {
          #spare = Fit.Small;
          buttons = 1;
          constructor(private size: Fit) {}
          alter(size: Fit | undefined, times: number): Fit[] { return [this.#spare, this.size]; }
          async measure(): Promise<Fit> { return this.size; }
        }
        const coat = new Coat(Fit.Large);
        coat.alter(Fit.Small, 1);
        await coat.measure();`,
  });
  expect(outline(run)).toEqual([
    'Coat.constructor(Large)',
    'Coat.alter(Small, 1) = [Small, Large]',
    'Coat.measure() = Large',
  ]);
  expect(Object.fromEntries(new ValueText(run).ofFields(run.objects[0], run.calls[1].end))).toEqual({
    spare: 'Small',
    buttons: '1',
    size: 'Large',
  });
});
