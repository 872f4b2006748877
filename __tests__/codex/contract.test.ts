import { describe, expect, test } from '@jest/globals'
import { storesUsed } from '../support/contract.ts'
import { DATABASES, exists, sql } from '../support/files.ts'
import { Job, VERSIONS } from '../support/job.ts'

const ON = 'features.memories = true\n'

describe.each(VERSIONS)('plain Codex %s in a fresh home', (codex) => {
  test.each([
    ['defaults', '', [], 'none'],
    ['on', ON, [], 'v2'],
    ['on, with an empty memories/', ON, ['memories'], 'v1'],
    ['on, with both folders', ON, ['memories', 'memories_v2'], 'v1'],
    ['version v1', `${ON}memories.version = "v1"`, [], 'v1'],
    ['dual_write false', `${ON}memories.dual_write = false`, [], 'v1'],
    ['dual_write true', `${ON}memories.dual_write = true`, [], 'v2'],
    ['version v2, with an empty memories/', `${ON}memories.version = "v2"`, ['memories'], 'v2'],
    ['version "2"', `${ON}memories.version = "2"`, [], 'exit 1'],
    ['version 1', `${ON}memories.version = 1`, [], 'exit 1'],
    ['v1 with dual_write', `${ON}memories.version = "v1"\nmemories.dual_write = true`, [], 'v1+v2'],
    ['off, version v2', 'memories.version = "v2"', [], 'none'],
    ['the old alias', 'features.memories = false\nfeatures.memory_tool = true', [], 'v2'],
  ])('%s', async (_, toml, folders, expected) => {
    expect(await storesUsed(codex, toml, folders)).toBe(expected)
  })

  test('leaves empty databases when off, which the audit lets pass', async () => {
    const job = await Job.create({ codex })
    job.configure('memories.version = "v2"')
    await job.exec()
    for (const name of Object.values(DATABASES))
      expect(sql(`${job.userHome}/${name}`, 'SELECT * FROM jobs')).toEqual([])
    expect(exists(job.userHome, 'memories_v2')).toBe(false)
    expect(await job.audit({ memories: 'off' })).toMatchObject({ code: 0, codes: [] })
  })
})
