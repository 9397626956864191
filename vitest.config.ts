import { join, sep } from 'node:path';
import { defineConfig } from 'vitest/config';

// Vitest looks in the folder that it is run in. Inside your work, it runs your tests.
const isInWork = process.cwd().startsWith(join(import.meta.dirname, 'work') + sep);
// An editor's test button finds your tests from here too. `npm test` leaves them out.
const workTests = process.env.npm_lifecycle_event === 'test' ? [] : ['work/*/tests/**/*.test.ts'];

const ofTheTool = defineConfig({
  test: {
    include: ['test/**/*.test.ts', 'iterations/*/tests/**/*.test.ts', ...workTests],
    // A challenge's tests need its reference laid over the iteration's solution: `workbook verify` runs them.
    exclude: ['test/browser/**', 'test/install/**', 'test/**/fixtures/**'],
    globalSetup: 'test/global-setup.ts',
    // Test files share their worker, and so the compiler and PlantUML, which are slow to warm up.
    isolate: false,
    maxWorkers: '100%',
    // No test asserts a time; this only stops one that hangs.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});

export default isInWork ? defineConfig({ test: { include: ['**/*.test.ts'] } }) : ofTheTool;
