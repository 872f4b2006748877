export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.tools/', '<rootDir>/dist/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: {
          isolatedModules: true,
          esModuleInterop: true,
          rewriteRelativeImportExtensions: false,
          rootDir: '.',
        },
      },
    ],
  },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/setup.ts'],
  // Most of a test's time is spent waiting for Codex.
  maxWorkers: 3,
  testTimeout: 120_000,
}
