import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startWorkbook } from '../support/binary.js';
import { courseWith } from '../support/course.js';

const WORK = 'work/monopoly-1-moves';

async function answersSaves(...flags: string[]) {
  const course = courseWith(['monopoly-1-moves'], {}, { withDiagrams: true });
  await course.run('begin', '1');
  const { child, output } = startWorkbook(['watch', ...flags], { cwd: course.root });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  const shows = (pattern: RegExp) =>
    vi.waitFor(() => expect(output.stdout).toMatch(pattern), { timeout: 200_000, interval: 100 });
  await shows(/structure +passed[^]*is still a stub/);

  const file = course.path(`${WORK}/code/die.ts`);
  writeFileSync(`${file}.tmp`, course.read(`${WORK}/code/die.ts`).replace('getFaceValue()', 'getFaceValu()'));
  renameSync(`${file}.tmp`, file);
  await shows(/structure +failing[^]*getFaceValu\b/);
  expect(course.read(`${WORK}/diagrams/code-class.svg`)).toMatch(/getFaceValu\b/);

  course.edit(`${WORK}/code/die.ts`, /(?<=^export class Die \{)/m, ' static { for (;;); }');
  await shows(/Running the code…\s+✗ [^\n]*This loop had not ended/);
  expect(output.stderr).toBe('');
}

test('watch answers a save that is made by renaming, and shows an endless loop before the verdict', () =>
  answersSaves());
test('watch --poll does the same', { tags: ['slow'] }, () => answersSaves('--poll'));
