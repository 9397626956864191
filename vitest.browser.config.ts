import { defineConfig, type TestProjectConfiguration } from 'vitest/config';

const inBrowser = (name: 'chromium' | 'firefox'): TestProjectConfiguration => ({
  test: {
    name,
    provide: { browser: name },
    include: ['test/browser/*.test.ts'],
    // It opens several hundred pages, to follow their links, which is the same in any browser.
    exclude: name === 'firefox' ? ['test/browser/every-page.test.ts'] : [],
    fileParallelism: false,
    // No test asserts a time; these only stop one that hangs.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 120_000 } },
  },
});

// These tests need browsers, so `npm test` leaves them out.
export default defineConfig({
  test: {
    globalSetup: ['test/global-setup.ts', 'test/browser/drawn-course.ts'],
    projects: [inBrowser('chromium'), inBrowser('firefox')],
  },
});
