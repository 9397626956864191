import { defineConfig } from 'vitest/config';

const IN_EACH_BROWSER = {
  fileParallelism: false,
  // No test asserts a time; these only stop one that hangs.
  testTimeout: 600_000,
  hookTimeout: 600_000,
  expect: { poll: { timeout: 120_000 } },
};

// These tests need browsers, so `npm test` leaves them out.
export default defineConfig({
  test: {
    globalSetup: ['test/global-setup.ts', 'test/browser/drawn-course.ts'],
    projects: [
      {
        test: {
          ...IN_EACH_BROWSER,
          name: 'chromium',
          provide: { browser: 'chromium' },
          include: ['test/browser/*.test.ts'],
        },
      },
      {
        test: {
          ...IN_EACH_BROWSER,
          name: 'firefox',
          provide: { browser: 'firefox' },
          include: ['test/browser/{comparing,legibility,stepping}.test.ts'],
        },
      },
    ],
  },
});
