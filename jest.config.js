export default {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': '<rootDir>/__tests__/support/strip-types.js' },
  testEnvironment: '<rootDir>/__tests__/support/skipping-environment.js',
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/setup.ts'],
  // Most of a test's time is spent waiting for Codex.
  maxWorkers: 3,
  testTimeout: 120_000,
}
