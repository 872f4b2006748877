import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { execFileSync } from 'node:child_process'
import { commandLine, withHooks, withoutHooks, withTrust } from '../../src/codex/hook-config.ts'
import { entriesAt, valueAt } from '../../src/platform/toml.ts'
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

test('two handlers of one event are trusted by their own positions, and taken out with their trust', () => {
  const theirs = { hooks: { PostToolUse: [{ hooks: [{ type: 'command', command: 'theirs' }] }] } }
  const plain = { event: 'PostToolUse', command: 'ours', timeoutSeconds: 60 }
  const handlers = [plain, { ...plain, matcher: 'note' }]
  const config = withHooks(withTrust(theirs, '/config.toml', theirs, handlers), handlers)
  expect(entriesAt(config, 'hooks', 'state').map(([key]) => key)).toEqual([
    '/config.toml:post_tool_use:1:0',
    '/config.toml:post_tool_use:2:0',
  ])
  const cleared = withoutHooks(config, (command) => command === 'ours')
  expect(valueAt(cleared, 'hooks', 'PostToolUse')).toEqual(theirs.hooks.PostToolUse)
  expect(entriesAt(cleared, 'hooks', 'state')).toEqual([])
})
