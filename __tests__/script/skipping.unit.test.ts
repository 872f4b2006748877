// Runs jest itself on tests that reach for something missing, as no test can watch its own skipping.
import { expect, test } from '@jest/globals'
import { tempFolder } from '../support/cleanup.ts'
import { REPO, write } from '../support/files.ts'
import { start } from '../support/process.ts'

const TESTS = `
import { expect, test } from '@jest/globals'
import { needProgram } from '${REPO}/__tests__/support/needs.ts'

test('lacks a program', () => needProgram('no-such-program'))
test('swallows the error', () => expect(() => needProgram('no-such-program')).toThrow())
test('has its program', () => needProgram('sh'))
test('is wrong', () => expect(1).toBe(2))`

async function runTests(env: NodeJS.ProcessEnv) {
  const folder = tempFolder()
  write(folder, { 'sample.test.ts': TESTS })
  const jest = [process.execPath, '--experimental-vm-modules', 'node_modules/jest/bin/jest.js']
  const { stdout, stderr } = await start(
    [...jest, '--json', `--roots=${folder}`, `--cacheDirectory=${folder}/cache`],
    { cwd: REPO, env },
  )
  const [{ assertionResults }] = JSON.parse(stdout).testResults
  return { stderr, statuses: assertionResults.map(({ status }: { status: string }) => status) }
}

test('a test that lacks a program is skipped loudly, and the others run as usual', async () => {
  const { statuses, stderr } = await runTests({})
  expect(statuses).toEqual(['pending', 'pending', 'passed', 'failed'])
  expect(stderr).toContain('*** SKIPPING "lacks a program", which needs no-such-program. ***')
})

test('in CI it fails instead', async () => {
  const { statuses, stderr } = await runTests({ CI: 'true' })
  expect(statuses).toEqual(['failed', 'failed', 'passed', 'failed'])
  expect(stderr).toContain('is never skipped in CI')
})
