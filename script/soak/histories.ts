// Random histories of overlapping runs, careless agents, exports and reviews, through dist/ and the real Codex.
import * as fc from 'fast-check'
import fs from 'node:fs'
import path from 'node:path'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { exists, NOTES, summaryWith, tree, write } from '../../__tests__/support/files.ts'
import { aHistory, play, type Sloppiness, type Texts, type World } from '../../__tests__/support/histories.ts'
import type { Step } from '../../__tests__/support/job.ts'
import { CACHED, storeOf, workflowRuns } from '../../__tests__/support/runs.ts'
import { withoutNotes } from '../../src/memory/prompt/frame.ts'
import { printTable } from '../table.ts'

const EVENTS = 100

function commandOf({ keeps, harms, fails }: Sloppiness): string {
  const share = { all: 'cat', some: "sed -n '1~3p'", none: 'head -0' }[keeps]
  const harm = { nothing: 'true', deletes: `rm ${NOTES}/*`, edits: `sed -i s/FACT/spoilt/ ${NOTES}/*` }[harms]
  const start = fails ? 'Half written ' : summaryWith()
  return `facts=$(cat memory_summary.md ${NOTES}/* | grep -o 'FACT-[0-9]*' | sort -u | ${share}); printf '%s%s\\n' "${start}" "$facts" > memory_summary.md; ${harm}`
}

function mustWork<T extends Step>(step: T): T {
  if (step.code !== 0 || step.errors || step.warnings) throw new Error(`A step went wrong: ${step.stdout}`)
  return step
}

async function distWorld(): Promise<World> {
  const { newJob } = await workflowRuns()
  return async (checkout) => {
    const job = await newJob()
    const folder = path.join(job.workspace, 'memory')
    write(folder, checkout)
    write(job.workspace, { 'private/merger.md': 'The merger is PRIVATE.\nSo are its notes: PRIVATE' })
    const textsIn = (root: string): Texts => (exists(root) ? tree(root) : {})
    const main = mustWork(
      await job.guard({ ...CACHED, 'memories-from': 'private\nmemory', allow: 'job-error' }),
    )
    await job.exec()
    const notes = path.join(storeOf(main), NOTES)
    return {
      prompt: job.model.prompt,
      carried: Object.values(textsIn(storeOf(main)))
        .map((text) => withoutNotes(Buffer.from(text)))
        .join(' '),
      notes: () => textsIn(notes),
      change: (name, text) => (text ? write(notes, { [name]: text }) : fs.rmSync(path.join(notes, name))),
      shell: async (script) => {
        const { code, stderr } = await job.shell(`cd "$CODEX_HOME/memories_v2"; mkdir -p ${NOTES}; ${script}`)
        if (code !== 0) throw new Error(`${script} failed: ${stderr}`)
      },
      consolidate: async (sloppiness) => {
        job.model.hidden = { command: commandOf(sloppiness) }
        mustWork(await job.step('consolidate', {}))
      },
      export: async () => (mustWork(await job.step('export', {})), textsIn(folder)),
      save: async () => void mustWork(await main.post()),
    }
  }
}

/** Returns the number of faults. */
export async function soakHistories(count: number, seed: number): Promise<number> {
  let runs = 0
  let faults = 0
  for (const [index, history] of (await fc.sample(aHistory(EVENTS), { seed, numRuns: count })).entries()) {
    const result = await play(history, await distWorld()).finally(cleanUp)
    for (const fault of result.faults) console.error(`History ${index + 1} of seed ${seed}: ${fault}`)
    runs += result.runs
    faults += result.faults.length
  }
  printTable(['histories of memory', 'events', 'runs', 'faults'], [[count, count * EVENTS, runs, faults]])
  return faults
}
