import { defineConfig } from 'vitest/config';

const SCREEN_TESTS = ['test/ui/**/*.test.ts', 'test/games/*/ui/*.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/support/seed-properties.ts'],
    // Only a hang should reach this: no test measures speed.
    testTimeout: 120_000,
    maxWorkers: '100%',
    coverage: { include: ['src/**/*.ts'], exclude: ['src/games/connect4/solver/kernel/**'] },
    projects: [
      // Loading and warming up the whole ui for each file would double their time.
      { extends: true, test: { name: 'screens', include: SCREEN_TESTS, isolate: false } },
      { extends: true, test: { name: 'rest', include: ['test/**/*.test.ts'], exclude: SCREEN_TESTS } },
    ],
  },
});
