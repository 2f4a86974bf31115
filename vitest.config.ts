import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // Only a hang should reach this: no test measures speed.
    testTimeout: 120_000,
    coverage: { include: ['src/**/*.ts'], exclude: ['src/solvers/connect4/kernel/**'] },
  },
});
