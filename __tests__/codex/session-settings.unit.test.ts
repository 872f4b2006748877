import { expect, test } from '@jest/globals'
import { readsMemories } from '../../src/codex/session-settings.ts'
import { tempFolder } from '../support/cleanup.ts'
import { write } from '../support/files.ts'

test.each([
  ['', [], true],
  ['', ['--disable', 'hooks', 'Say why features.memories=false'], true],
  ['', ['-c', 'developer_instructions="memories=false"'], true],
  ['', ['-cfeatures.memories=false'], false],
  ['', ['--config=features.memory_tool = false'], false],
  ['memories.use_memories = false', [], false],
  ['memories.use_memories = false', ['-c', 'memories.use_memories=true'], true],
  ['projects."PROJECT".trust_level = "trusted"', [], false],
  ['projects."PROJECT".trust_level = "trusted"', ['--enable', 'memories'], true],
])('with the config %j and the flags %j, memories are read: %s', (config, args, expected) => {
  const home = tempFolder()
  const project = tempFolder()
  write(home, { 'config.toml': `features.memories = true\n${config.replace('PROJECT', project)}` })
  write(project, { '.codex/config.toml': 'features.memories = false' })
  expect(readsMemories(home, project, ['exec', ...args])).toBe(expected)
})
