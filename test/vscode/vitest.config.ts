import { defineConfig } from 'vitest/config';

// It needs code-server and Chromium, so `npm test` leaves it out.
export default defineConfig({
  test: {
    include: ['test/vscode/*.test.ts'],
    globalSetup: ['test/global-setup.ts'],
    // No test asserts a time; these only stop one that hangs.
    testTimeout: 600_000,
    expect: { poll: { timeout: 120_000 } },
  },
});
