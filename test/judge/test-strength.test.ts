// The report on a student's tests. The expected mutations are worked out from the rules in docs/what-matters.md.
import { expect, test } from 'vitest';
import { smallCourse } from '../site/small-course.js';

const LAMP = `/** Gives light. */
export class Lamp {
  private presses = 0;

  /** Turns it the other way. */
  press(): void {
    this.presses++;
  }

  /** Odd presses leave it lit. */
  isOn(): boolean {
    return this.presses % 2 === 1;
  }
}
`;
const MAIN = `import { Lamp } from './lamp.js';
import { Meter } from './meter.js';

export function light(presses: number): [boolean, number] {
  const lamp = new Lamp();
  Array.from({ length: presses }).forEach(() => lamp.press());
  return [lamp.isOn(), new Meter().cost(presses)];
}
`;
const METER = `/** Sells power. */
export class Meter {
  /** In pence. */
  cost(presses: number): number {
    return presses + presses;
  }
}
`;

function lampsTestedBy(body: string) {
  const code = { 'lamp.ts': LAMP, 'meter.ts': METER, 'main.ts': MAIN };
  return smallCourse(
    {
      ...Object.fromEntries(Object.entries(code).map(([name, text]) => [`work/lamps/code/${name}`, text])),
      'work/lamps/design/classes.puml':
        '@startuml\ntitle Lamps\nclass Lamp\nclass Meter\nMeter -[hidden]- Lamp\n@enduml',
      'work/lamps/tests/lamp.test.ts': `import { expect, test } from 'vitest';
        import { Lamp } from '../code/lamp.js';
        test('a lamp', () => { const lamp = new Lamp(); ${body} });`,
      'iterations/lamps/scenarios.ts': `import { light } from './solution/main.js';
        export const scenarios = { 'Press once': { run: () => light(1) } };`,
      'iterations/lamps/tests/acceptance/light.test.ts': `import { expect, test } from 'vitest';
        import { light } from '../../solution/main.js';
        test('one press lights it', () => expect(light(1)).toEqual([true, 2]));`,
    },
    { given: ['main.ts'] },
  );
}

test('the faults are counted, the unreached class is named, and the misses shown are real mistakes', async () => {
  const course = lampsTestedBy('lamp.press(); lamp.press(); expect(lamp.isOn()).toBe(false);');
  const { tests } = JSON.parse((await course.run('critique', 'lamps', '--json')).stdout);
  // Caught: a start at 1, and !== for ===. With % 3, two presses still leave it dark, and one press still lights it.
  expect(tests).toMatchObject({ planted: 8, caught: 2, crashed: 0, unreachedClasses: ['Meter'] });
  expect(tests.missed.map(({ after }) => after).sort()).toEqual([
    '',
    '',
    'return presses - presses;',
    'return this.presses % 2 === 2;',
    'return this.presses % 3 === 1;',
    'return this.presses * 2 === 1;',
  ]);
  expect(tests.telling.map(({ after }) => after)).toEqual([
    'return this.presses * 2 === 1;',
    '',
    'return presses - presses;',
  ]);

  const { stdout } = await course.run('check');
  expect(stdout).toMatch(/Every stage passes[^]*They caught 2 of 8 faults planted in your code. 6 went unnoticed./);
  expect(stdout).toContain('No test reaches Meter.');
  expect(stdout).toMatch(/lamp.ts:7\n +- this.presses\+\+;\n +\+ \/\/ left out\n/);
  expect(stdout).not.toContain('% 3');
  expect((await course.run('critique', 'lamps', '--all')).stdout).toContain('+ return this.presses % 3 === 1;');
});

test('tests that fail are not judged, and critique says what it waits for', async () => {
  const course = lampsTestedBy('expect(lamp.isOn()).toBe(true);');
  const { stdout } = await course.run('critique', 'lamps');
  expect(stdout).not.toContain('They caught');
  expect(stdout).toContain('Once you have tests of your own that all pass');
});
