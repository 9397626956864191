import { defineConfig } from 'vitest/config';

// These tests fetch the dependencies from a registry, so `npm test` leaves them out.
export default defineConfig({
  test: { include: ['test/install/*.test.ts'], fileParallelism: false, testTimeout: 900_000, hookTimeout: 900_000 },
});
