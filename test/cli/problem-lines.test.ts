import { join } from 'node:path';
import { expect, test } from 'vitest';
import { problemLines } from '../../src/cli/print/problem-lines.js';

const pattern = {
  regexp: /^(\S.*?):(\d+): (error|warning|info): (.*) \[([\w-]+)\]$/,
  file: 1,
  line: 2,
  severity: 3,
  message: 4,
  code: 5,
};
const background = { beginsPattern: '^Problems, for the editor:$', endsPattern: '^End of problems\\.$' };
const at = (name: string, line: number) => ({ file: join(process.cwd(), 'my work', name), line });

test("an editor's problem matcher reads a difference as a problem in the design and another in the code", () => {
  const evidence = [at('a.puml', 4), at('a.ts', 9)].map((place) => ({ ...place, label: '', text: '' }));
  const lines = problemLines([
    {
      rule: 'different',
      severity: 'error',
      subject: '',
      message: 'A has [2]\nof x:1',
      fix: 'Change one.',
      ...evidence[0],
      evidence,
    },
    { rule: 'not-checked', severity: 'note', subject: '', message: 'Not run.', ...at('b.puml', 1) },
    { rule: 'goal', severity: 'error', subject: '', message: 'A folder has no line.', ...at('code', 1) },
  ]);
  expect(lines[0]).toMatch(new RegExp(background.beginsPattern));
  expect(lines.at(-1)).toMatch(new RegExp(background.endsPattern));
  const read = (line: string) =>
    ['file', 'line', 'severity', 'message', 'code'].map((key) => new RegExp(pattern.regexp).exec(line)[pattern[key]]);
  expect(lines.slice(1, -1).map(read)).toEqual([
    ['my work/a.puml', '4', 'error', 'A has [2] of x:1. Change one.', 'different'],
    ['my work/a.ts', '9', 'error', 'A has [2] of x:1. Change one.', 'different'],
    ['my work/b.puml', '1', 'info', 'Not run.', 'not-checked'],
  ]);
});
