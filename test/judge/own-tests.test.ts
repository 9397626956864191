import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/binary.js';
import { writeFiles } from '../support/folder.js';
import { runProgram } from '../support/program.js';
import { turnstileCourse } from '../support/turnstile.js';

const PASSES = "test('it', () => { expect(1).toBe(1); });";
const FAILS = PASSES.replace('toBe(1)', 'toBe(2)');

test.for(['vitest.config.ts', 'src/teaching/init/templates/vitest-config.js'])(
  'with %s, Vitest in a folder of work runs the tests that check runs, with the same results',
  async (config) => {
    const course = turnstileCourse();
    await course.run('begin', 'turnstile');
    writeFiles(course.root, { 'vitest.config.js': readFileSync(join(ROOT, config)), 'work/other/a.test.ts': FAILS });
    writeFiles(course.path('work/turnstile'), {
      'tests/no-imports.test.ts': PASSES,
      'tests/other-ending.spec.ts': FAILS,
      'code/beside.test.ts': FAILS,
      'top.test.mts': PASSES,
      'earlier/tests/old.test.ts': FAILS,
      '.before/code/beside.test.ts': FAILS,
    });
    const command = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--reporter=json'];
    const { stdout } = await runProgram(process.execPath, command, course.path('work/turnstile'));
    const resultOf = (file: string, status: string) => `${file.split('turnstile/').at(-1)} ${status}`;
    const expected = [
      'code/beside.test.ts failed',
      'tests/no-imports.test.ts passed',
      'tests/other-ending.spec.ts failed',
      'top.test.mts passed',
    ];
    expect(
      JSON.parse(stdout)
        .testResults.map(({ name, status }) => resultOf(name, status))
        .sort(),
    ).toEqual(expected);
    expect((await course.check()).tests.own.map(({ file, status }) => resultOf(file, status))).toEqual(expected);
  },
);
