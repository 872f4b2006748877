import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { execFileSync } from 'node:child_process'
import { commandLine } from '../../src/codex/hook-config.ts'
import { anyText } from '../support/arbitraries.ts'

test('any words reach the hook through a POSIX shell', async () => {
  await fc.assert(
    fc.property(
      fc.array(
        anyText.filter((word) => !word.includes('\0')),
        { minLength: 1 },
      ),
      (words) => {
        const output = execFileSync('sh', ['-c', commandLine(['printf', '%s\\0', ...words], 'linux')], {
          encoding: 'utf8',
        })
        expect(output.split('\0').slice(0, -1)).toEqual(words)
      },
    ),
    { numRuns: 50 },
  )
})
