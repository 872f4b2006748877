// Inputs, steps and providers that several rows use.
import { expect } from '@jest/globals'
import path from 'node:path'
import { DATABASES, NOTES, REPO, sql, summaryWith } from '../../support/files.ts'
import type { Job } from '../../support/job.ts'
import { json } from '../../support/server.ts'
import { setInput } from './row.ts'
import type { Outcome, PlayedStep } from './workflow.ts'

export const KEEP_ALIVE = { memories: 'v2', consolidation: 'keep-alive' }
export const UNMANAGED = { memories: 'v2', consolidation: 'unmanaged' }
export const FROM_FOLDER = { memories: 'v2', 'memories-from': 'memory' }
export const LATEST_CODEX = '0.177.4'
export const LOST_AGENT = /^(failed-agent|job-abandoned)$/
export const LOCK_OUT = setInput('consolidation: auto')

/** A repository with a summary, and a note that waits to be consolidated. */
export const WAITING_NOTE = {
  'memory/memory_summary.md': summaryWith(),
  [`memory/${NOTES}/a.md`]: 'FACT-a\n',
}

export function oldCodex(version: '0.128.0' | '0.136.0'): string {
  return path.join(REPO, `node_modules/codex-${version}`)
}

export function homeOf(job: Job): string {
  return job.env.CODEX_HOME ?? job.userHome
}

export function databaseOf(job: Job): string {
  return path.join(homeOf(job), DATABASES.v2)
}

export function agentFinished({ job }: Outcome): void {
  expect(job.model.hiddenFinishedAt).toHaveLength(1)
}

export function noteWasConsolidated({ reports }: Outcome): void {
  expect(reports.at(-1)?.summary).toContain('1 consolidated')
}

/** Keeps the session alive until Codex has begun its memory work, even where a lock then stops that. */
export function unhurried(job: Job): void {
  job.model.user = { delayMs: 300 }
}

interface SeenRequest {
  model: string
  key: string | undefined
  isHidden: boolean
}

/** Lets the stand-in answer with `status` to the requests that `isRefused` picks. */
export function refuse(job: Job, status: number, isRefused: (request: SeenRequest) => boolean): void {
  job.model.extra = ({ url, headers }, body, response) => {
    if (!url?.endsWith('/responses')) return false
    const request = {
      model: (JSON.parse(body) as { model: string }).model,
      key: headers.authorization?.replace('Bearer ', ''),
      isHidden: headers['x-openai-subagent'] === 'memory_consolidation',
    }
    if (!isRefused(request)) return false
    json(response, status, { error: { message: 'The stand-in refuses.' } })
    return true
  }
}

/** Lets the agent of the model "capable" do its work, and makes any other run `command`. */
export function weakModel(command: string | null): (job: Job) => void {
  return (job) => {
    job.model.extra = ({ headers }, body) => {
      if (headers['x-openai-subagent'])
        job.model.hidden = (JSON.parse(body) as { model: string }).model === 'capable' ? {} : { command }
      return false
    }
  }
}

export const AN_HOUR_PASSES: PlayedStep = {
  plays: 'an hour passes',
  run: (job) =>
    sql(databaseOf(job), 'UPDATE jobs SET retry_at = retry_at - 3601, lease_until = lease_until - 3601'),
}

/** A script that runs Codex through the SDK, with these options. */
export function sdk(options: string): string {
  return `node --input-type=module -e "
    import { Codex } from '${REPO}/node_modules/@openai/codex-sdk/dist/index.js'
    await new Codex(${options}).startThread({ skipGitRepoCheck: true }).run('Do the task.')"`
}
