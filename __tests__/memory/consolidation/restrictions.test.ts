// What a home keeps from the commands of its sessions, the consolidate step keeps from the hidden agent.
import { describe, expect, test } from '@jest/globals'
import { exists, write } from '../../support/files.ts'
import { VERSIONS } from '../../support/job.ts'
import { notes, SEEDED, seededJob } from '../../support/runs.ts'

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('a rule that forbids a command holds, and one that allows a command does not let it out of the sandbox', async () => {
    const job = await seededJob(notes('a'), { codex })
    write(job.root, { private: 'KEPT-FROM-CODEX' })
    write(job.userHome, {
      'rules/default.rules': `prefix_rule(pattern = ["cat"], decision = "forbidden", justification = "MARK-rule")
prefix_rule(["touch"])
prefix_rule(pattern = ["mkdir"], decision = "allow")`,
    })
    const commands = [`cat ${job.root}/private`, `touch ${job.root}/touched`, `mkdir ${job.root}/made`]
    job.model.hidden = { actions: commands.map((command) => ({ command })) }
    await job.guard(SEEDED)
    await job.step('consolidate', {})
    const outputs = job.model.hiddenRequests.at(-1)?.body
    expect(job.model.hiddenRequests).toHaveLength(4)
    expect([outputs?.includes('MARK-rule'), outputs?.includes('KEPT-FROM-CODEX')]).toEqual([true, false])
    expect([exists(job.root, 'touched'), exists(job.root, 'made')]).toEqual([false, false])
  })
})

const profile = (settings: string) => `default_permissions = "ci"\npermissions.ci = { ${settings} }\n`

test.each([
  ['a profile that denies a path', profile('filesystem = { ":root" = "read", "/etc/ssh" = "none" }'), ''],
  ['a profile that reads only some paths', profile('filesystem = { ":minimal" = "read" }'), ''],
  ['commands that run elsewhere', '', 'include_local = false'],
])('with %s, the step refuses before any request', async (_, config, environments) => {
  const job = await seededJob(notes('a'))
  job.configure(config)
  if (environments) write(job.userHome, { 'environments.toml': environments })
  await job.guard(SEEDED)
  expect(await job.step('consolidate', {})).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/more access.*(profile "ci"|environments\.toml)/),
  })
  expect(job.model.requests).toEqual([])
})

test.each([profile('extends = ":workspace"'), profile('filesystem = { ":root" = "read" }')])(
  'a profile that hides nothing is no obstacle (%#)',
  async (config) => {
    const job = await seededJob(notes('a'))
    job.configure(config)
    await job.guard(SEEDED)
    expect((await job.step('consolidate', {})).outputs.consolidated).toBe('1')
  },
)
