import { defineConfig } from 'vitest/config';

// `npm test` holds each chapter's own solution to its tests. Your work is judged by `npm run check`.
export default defineConfig({
  test: { include: ['iterations/*/tests/**/*.test.ts'], testTimeout: 60_000 },
});
