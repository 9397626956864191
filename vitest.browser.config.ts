import { defineConfig } from 'vitest/config';

// These tests need Chromium, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['test/browser/*.test.ts'],
    globalSetup: ['test/global-setup.ts', 'test/browser/drawn-course.ts'],
    fileParallelism: false,
    // No test asserts a time; these only stop one that hangs.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 120_000 } },
  },
});
