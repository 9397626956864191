import { join, sep } from 'node:path';
import { defineConfig } from 'vitest/config';

// The same files that `npm run check` takes for tests. The copies in earlier/ and in backups are not among them.
const TESTS = '**/*.{test,spec}.?(c|m)[jt]s?(x)';
const NOT_TESTS = ['**/node_modules/**', '**/.*/**', '**/earlier/**', 'work/backups/**'];
const yours = { globals: true, exclude: NOT_TESTS, testTimeout: 60_000 };

const ofTheTool = {
  name: 'workbook',
  // A challenge's tests need its reference laid over the iteration's solution: `workbook verify` runs them.
  include: ['test/**/*.test.ts', 'iterations/*/tests/**/*.test.ts'],
  exclude: ['test/browser/**', 'test/install/**', 'test/vscode/**', 'test/**/fixtures/**'],
  globalSetup: 'test/global-setup.ts',
  // Test files share their worker, and so the compiler and PlantUML, which are slow to warm up.
  isolate: false,
  tags: [{ name: 'slow', description: 'Stress cases and long journeys, which `npm run test:slow` runs.' }],
  // No test asserts a time; this only stops one that hangs.
  testTimeout: 600_000,
  hookTimeout: 600_000,
};

// Vitest looks in the folder that it is run in. Inside your work, it runs your tests.
const isInWork = process.cwd().startsWith(join(import.meta.dirname, 'work') + sep);
// An editor's test button finds your tests from here too. `npm test` leaves them out.
const projects = [{ test: ofTheTool }, { test: { ...yours, name: 'work', include: [`work/${TESTS}`] } }];

export default defineConfig({ test: isInWork ? { ...yours, include: [TESTS] } : { projects, maxWorkers: '100%' } });
