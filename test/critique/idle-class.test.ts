import { expect, test } from 'vitest';
import { idleClass } from '../../src/critique/rules/idle-class.js';
import { smallCourse } from '../site/small-course.js';
import { critiqueOfText, examplesOf } from './reading.js';

test("the manual's bad example is idle under the test that it names, and its good one is not", async () => {
  const observed = async (code: string) => {
    const course = smallCourse({
      'work/lamps/code/main.ts': code,
      'iterations/lamps/tests/acceptance/light.test.ts': `import { expect, test } from 'vitest';
        import { fare } from '../../solution/main.js';
        test('a child pays half', () => expect(fare(10)).toBe(5));`,
    });
    return JSON.parse((await course.run('critique', 'lamps', '--json')).stdout);
  };
  const [bad, good] = examplesOf('idle-class');
  expect((await observed(bad)).findings).toMatchObject([
    {
      rule: 'idle-class',
      subject: 'ChildDiscount',
      message: expect.stringContaining('nothing in ChildDiscount.apply'),
    },
  ]);
  expect(await observed(good)).toMatchObject({ isWorking: true, findings: [] });
});

const FAMILY = `abstract class Phase { abstract after(pins: number): Phase | void; isLast(): boolean { return true; } }
  class Open extends Phase { after(pins: number) { return pins > 9 ? new Open() : this; } }`;
const kind = (name: string, body: string) => `class ${name} extends Phase { after(pins: number) { ${body} } }`;
const messagesOn = (code: string, ...idle: string[]) =>
  critiqueOfText(`${FAMILY} ${code}`, [idleClass(new Set(idle))]).findings.map(({ message }) => message);

test.each(['', 'return this;', "throw new Error('Over.');"])('one kind whose body is {%s} is left alone', (body) => {
  expect(messagesOn(kind('Done', body), 'Done.after')).toEqual([]);
});

test('an override that answers false is left alone, though no test can tell that from no answer', () => {
  const code =
    'class Half extends Open { override isLast() { return false; } override after() { return new Open(); } }';
  expect(messagesOn(code, 'Half.isLast')).toEqual([]);
});

test('several empty kinds are one observation', () => {
  expect(messagesOn(kind('Won', '') + kind('Lost', ''), 'Won.after', 'Lost.after')).toEqual([
    "Won and Lost make no difference: the chapter's tests pass with nothing in Won.after and Lost.after.",
  ]);
});

test('an override whose work nothing needs is named', () => {
  const code = `class Half extends Open { override isLast() { return Math.random() > 2; }
    override after() { return new Open(); } }`;
  expect(messagesOn(code, 'Half.isLast')).toEqual([expect.stringMatching(/^The override Half.isLast makes no/)]);
});
