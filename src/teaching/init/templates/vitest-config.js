import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig } from 'vitest/config';

// The same files that `npm run check` takes for tests. The copies in earlier/ and in backups are not among them.
const TESTS = '**/*.{test,spec}.?(c|m)[jt]s?(x)';
const NOT_TESTS = ['**/node_modules/**', '**/.*/**', '**/earlier/**', 'work/backups/**'];

// Vitest looks in the folder that it is run in. Inside your work, it runs your tests.
const isInWork = process.cwd().startsWith(join(import.meta.dirname, 'work') + sep);
// An editor's test button finds your tests from here too. `npm test` leaves them out.
const workTests = process.env.npm_lifecycle_event === 'test' ? [] : [`work/${TESTS}`];

// In a handout, a chapter whose answer is withheld has no solution to test.
const iterations = join(import.meta.dirname, 'iterations');
const solved = readdirSync(iterations).filter((name) => {
  const manifest = join(iterations, name, 'chapter.json');
  return existsSync(manifest) && !readFileSync(manifest, 'utf8').includes('"withheld": true');
});
const chapterTests = solved.map((name) => `iterations/${name}/tests/${TESTS}`);

// `npm test` holds each chapter's own solution to its tests. Your work is judged by `npm run check`.
export default defineConfig({
  test: {
    include: isInWork ? [TESTS] : [...chapterTests, ...workTests],
    exclude: NOT_TESTS,
    globals: true,
    passWithNoTests: !isInWork,
    testTimeout: 60_000,
  },
});
