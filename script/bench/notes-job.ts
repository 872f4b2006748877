// A pull request's job, with a memory of given notes.
import fs from 'node:fs'
import path from 'node:path'
import { read, write } from '../../__tests__/support/files.ts'
import type { Guard, Job } from '../../__tests__/support/job.ts'
import { datedNotes } from '../../__tests__/support/notes.ts'
import { start, type Exit } from '../../__tests__/support/process.ts'
import { SEEDED, storeOf, workflowRuns } from '../../__tests__/support/runs.ts'
import { hookFolderIn } from '../../src/guard/keep-alive/hook-files.ts'
import { officialJob } from './official-job.ts'

export interface NotesJob {
  job: Job
  main: Guard
  /** With the notes that are beside it. */
  summary: string
  /** Runs the hook as Codex does for a new session. Undefined if the guard installed none. */
  hook: ((prompt: string) => Promise<Exit>) | undefined
}

export interface NotesJobOptions {
  /** The repository that the workspace is a checkout of. */
  gitDir?: string
  budget?: number
}

export async function jobWithNotes(
  notes: string[],
  pullRequest: object,
  { gitDir, budget = 20_000 }: NotesJobOptions = {},
): Promise<NotesJob> {
  const job = await officialJob({ launcher: false, env: { GITHUB_EVENT_NAME: 'pull_request' } })
  job.env.GITHUB_EVENT_PATH = path.join(job.root, 'event.json')
  write(job.root, { 'event.json': JSON.stringify({ pull_request: pullRequest }) })
  write(path.join(job.workspace, 'memory'), datedNotes(notes))
  if (gitDir) write(job.workspace, { '.git': `gitdir: ${gitDir}\n` })
  const main = await job.guard({ ...SEEDED, 'notes-budget': `${budget}` })
  return notesJobOf(job, main)
}

/** A job that cannot write notes, which it reads from the cache. */
export async function readOnlyJobWithNotes(notes: string[]): Promise<NotesJob> {
  const { save, open } = await workflowRuns()
  await save(datedNotes(notes))
  const { job, main } = await open({}, { cache: 'read-only' })
  return notesJobOf(job, main)
}

function notesJobOf(job: Job, main: Guard): NotesJob {
  if (main.code !== 0) throw new Error(`The main step failed: ${main.stdout}${main.stderr}`)

  const [program] = fs.globSync(`.agents/**/${hookFolderIn('')}/hook.js`, { cwd: job.temp })
  const hook = (prompt: string): Promise<Exit> => {
    const call = {
      hook_event_name: 'UserPromptSubmit',
      session_id: crypto.randomUUID(),
      transcript_path: null,
    }
    const input = JSON.stringify({ ...call, cwd: job.workspace, prompt })
    return start([job.node, path.join(job.temp, program ?? '')], { env: job.env, input })
  }
  return { job, main, summary: read(storeOf(main), 'memory_summary.md'), hook: program ? hook : undefined }
}
