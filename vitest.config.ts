import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts', 'iterations/*/tests/**/*.test.ts'],
    // A challenge's tests need its reference laid over the iteration's solution: `workbook verify` runs them.
    exclude: ['test/browser/**', 'test/install/**', 'test/**/fixtures/**'],
    globalSetup: 'test/global-setup.ts',
    // Many tests start the real binary. No test asserts a time; this only stops one that hangs.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
