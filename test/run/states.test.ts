import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Run } from '../../src/model/run.js';
import { recordRuns } from '../../src/run/record-runs.js';
import { statesOf } from '../../src/views/states-of.js';
import { folderWith } from '../support/folder.js';
import { callsTo, record, runOf } from './recording.js';

const arrows = (runs: Run[], className: string) =>
  statesOf(runs, className).transitions.map(({ from, to, event }) => `${from} > ${to} : ${event}`);

test('a numeric enum is read by name, and the event is the outermost operation on the object', async () => {
  const runs = await record({
    'phase.ts': 'export enum Colour { Red, Green } export enum Phase { Shut, Open }',
    'script.ts': `import { Phase as P } from './phase';
      class Door {
        #phase = P.Shut;
        get state() { return this.#phase; }
        push() { this.swing(); }
        private swing() { this.#phase = P.Open; }
        knock() {}
      }
      class Gate extends Door {}
      class Porter { admit(door: Door) { door.knock(); door.push(); } }
      new Porter().admit(new Gate());`,
  });
  expect(arrows(runs, 'Door')).toEqual(['[*] > Shut : ', 'Shut > Open : push']);
  expect(runs[0].states[1]).toMatchObject({ from: 'Shut', to: 'Shut', event: 'knock' });
  expect(callsTo(runs[0], 'state')).toEqual([]);
});

test('a change made from outside the object falls to the outermost call of all', async () => {
  const run = await runOf(`
    class Door { state = 'open'; }
    class Wind { blow(door: Door) { this.slam(door); } slam(door: Door) { door.state = 'shut'; } }
    function main() { new Wind().blow(new Door()); }
    main();`);
  expect(arrows([run], 'Door')).toEqual(['[*] > open : ', 'open > shut : blow']);
});

test('a state that lasts while an operation waits is seen', async () => {
  const run = await runOf(`
    class Page { state = 'blank'; async load() { this.state = 'loading'; await null; this.state = 'shown'; } }
    await new Page().load();`);
  expect(arrows([run], 'Page')).toEqual(['[*] > blank : ', 'blank > loading : load', 'loading > shown : load']);
});

test('a reader at the foot of a plain script serves the whole script', async () => {
  const run = await runOf(`
    class Jar { count = 0; fill() { this.count++; } }
    new Jar().fill();
    export const states = { Jar: (jar: Jar) => (jar.count ? 'full' : 'empty') };`);
  expect(arrows([run], 'Jar')).toEqual(['[*] > empty : ', 'empty > full : fill']);
});

test("a later script's reader replaces an earlier one's, in the runs of both", async () => {
  const folder = folderWith({
    'code/jar.ts': 'export class Jar {}',
    'first.ts': `import { Jar } from './code/jar.js';
      export const states = { Jar: () => 'first' };
      export const scenarios = { one: { run: () => new Jar() } };`,
    'second.ts': `import { Jar } from './code/jar.js';
      export const states = { Jar: (jar: Jar) => (jar instanceof Jar ? 'second' : 'another class') };
      export const scenarios = {};`,
  });
  const runs = await recordRuns([join(folder, 'first.ts'), join(folder, 'second.ts')], { code: join(folder, 'code') });
  expect(arrows(runs, 'Jar')).toEqual(['[*] > second : ']);
});

test('a state that cannot be read is said aloud, and the run goes on', async () => {
  const run = await runOf(`
    class Draft { get state(): string { throw new Error('not implemented: Draft.state'); } }
    class Broken { get state(): string { throw new Error('oops'); } }
    class Plain {}
    new Draft(); new Broken(); new Plain();`);
  expect(run.stubs).toEqual([]);
  expect(run.unreadableStates).toMatchObject([
    { className: 'Draft', isStub: true, line: 2 },
    { className: 'Broken', message: 'Reading its state threw Error: oops', line: 3 },
  ]);
  expect(() => statesOf([run], 'Broken')).toThrow('oops');
  expect(() => statesOf([run], 'Plain')).toThrow('Plain has no state to read.');
  expect(() => statesOf([run], 'Ghost')).toThrow('No run has an object of class Ghost.');
});
