import { describe } from '@jest/globals'

/** Skips a group of tests, loudly, where what it needs is missing. In CI it fails instead. */
export function describeIf(available: boolean, needs: string): typeof describe | typeof describe.skip {
  if (available) return describe
  if (process.env.CI) throw new Error(`These tests need ${needs}, and are never skipped in CI.`)
  process.stderr.write(`\n*** SKIPPING the tests that need ${needs}. ***\n\n`)
  return describe.skip
}
