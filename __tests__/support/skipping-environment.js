// jest cannot skip a test that has begun. This environment does, for a test that finds the machine lacking (needs.ts).
import { TestEnvironment } from 'jest-environment-node'

export default class SkippingEnvironment extends TestEnvironment {
  handleTestEvent({ name, test }) {
    if (name === 'test_start') this.global.unmetNeeds = new Set()
    if (name !== 'test_done' || this.global.unmetNeeds.size === 0) return

    const needs = [...this.global.unmetNeeds].join(' and ')
    if (process.env.CI) {
      test.errors.push(new Error(`This test needs ${needs}, and is never skipped in CI.`))
    } else {
      process.stderr.write(`*** SKIPPING "${test.name}", which needs ${needs}. ***\n`)
      test.errors = []
      test.status = 'skip'
    }
  }
}
